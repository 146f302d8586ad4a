//! Which characters can be cells, among the problems that a text may hold.

use crate::model::problem::Problem;
use crate::model::puzzle::OUTSIDE;

/// What a stretch of symbols could be: a bit for each [`Spelling`], and [`DIGITS`].
pub type Kinds = u32;

pub const DIGITS: Kinds = 1;

/// One ASCII way to write cells. Other glyphs are folded to the judge's letters.
#[derive(Clone, Copy)]
pub struct Spelling {
    pub symbols: &'static str,
    pub bit: Kinds,
}

pub struct Alphabet {
    spellings: Vec<Spelling>,
    kinds: [Kinds; 256],
    glyphs: Vec<(char, u8)>,
}

impl Alphabet {
    pub fn new(problems: &[&'static Problem]) -> Self {
        let mut alphabet = Self { spellings: Vec::new(), kinds: [0; 256], glyphs: Vec::new() };
        alphabet.kinds[usize::from(b'0')..=usize::from(b'9')].fill(DIGITS);
        for problem in problems {
            for &symbols in problem.spellings {
                if !symbols.is_ascii() {
                    alphabet.glyphs.extend(symbols.chars().zip(problem.symbols().iter().copied()));
                } else if !alphabet.spellings.iter().any(|known| known.symbols == symbols) {
                    let bit = 2 << alphabet.spellings.len();
                    alphabet.spellings.push(Spelling { symbols, bit });
                    symbols.bytes().for_each(|symbol| alphabet.kinds[usize::from(symbol)] |= bit);
                }
            }
        }
        alphabet
    }

    /// One upper-case ASCII byte for any character: `?` if it is neither ASCII nor a cell.
    #[inline]
    pub fn fold(&self, c: char) -> u8 {
        match c.is_ascii() {
            true => c.to_ascii_uppercase() as u8,
            false => self.glyphs.iter().find(|&&(glyph, _)| glyph == c).map_or(b'?', |&(_, symbol)| symbol),
        }
    }

    #[inline]
    pub fn kinds(&self, symbols: &[u8]) -> Kinds {
        symbols.iter().fold(Kinds::MAX, |kinds, &symbol| kinds & self.kinds[usize::from(symbol)])
    }

    pub fn spellings(&self) -> impl Iterator<Item = Spelling> {
        self.spellings.iter().copied()
    }

    pub fn spellings_of(&self, problem: &Problem) -> impl Iterator<Item = Spelling> {
        self.spellings().filter(|spelling| problem.spellings.contains(&spelling.symbols))
    }
}

/// Each symbol's cell value; [`OUTSIDE`] for any other byte.
pub fn values(symbols: &str) -> [u8; 256] {
    let mut values = [OUTSIDE; 256];
    for (symbol, value) in symbols.bytes().zip(0..) {
        values[usize::from(symbol)] = value;
    }
    values
}
