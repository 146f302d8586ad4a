//! The text once its decoration is gone: lines of words, with one space between them.

use std::ops::Range;

use super::alphabet::{Alphabet, DIGITS, Kinds, Spelling};

pub struct LexedText<'a> {
    pub alphabet: &'a Alphabet,
    /// Every line's words, one byte a character.
    pub folded: Vec<u8>,
    /// The lines that have any words.
    pub lines: Vec<Line>,
    /// Whether labels, comments, code or a frame were dropped.
    pub decorated: bool,
}

/// What the nearest label above says.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Hint {
    #[default]
    None,
    Input,
    Answer,
}

#[derive(Clone, Copy, Default)]
pub struct Line {
    /// Its stretch of [`LexedText::folded`].
    pub start: u32,
    pub end: u32,
    /// The line of the original text, from 1. A nested list is many lines with one number.
    pub number: u32,
    /// Whether a blank line comes before it.
    pub gap: bool,
    pub hint: Hint,
    /// Whether a name stood before it, as in `date: 2024`.
    pub labelled: bool,
    /// Whether it has a word that is neither cells nor a number.
    pub prose: bool,
    pub kinds: Kinds,
    pub words: u32,
    /// How many symbols it has.
    pub width: u32,
    pub longest_word: u32,
}

impl Line {
    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn is_digits(&self) -> bool {
        self.kinds & DIGITS != 0
    }

    /// Whether it is all cells, in some spelling.
    pub fn is_row(&self) -> bool {
        self.kinds & !DIGITS != 0
    }

    pub fn is_in(&self, spelling: Spelling) -> bool {
        self.kinds & spelling.bit != 0
    }
}

impl LexedText<'_> {
    /// The words in `range`, as a line in the place of `like`.
    pub fn line(&self, like: &Line, range: Range<usize>) -> Line {
        let mut line = Line { prose: false, kinds: Kinds::MAX, words: 0, width: 0, longest_word: 0, ..*like };
        (line.start, line.end) = (range.start as u32, range.start as u32);
        for word in self.words_in(range) {
            let kinds = self.alphabet.kinds(&self.folded[word.clone()]);
            if line.words == 0 {
                line.start = word.start as u32;
            }
            line.end = word.end as u32;
            line.prose |= kinds == 0;
            line.kinds &= kinds;
            line.words += 1;
            line.width += word.len() as u32;
            line.longest_word = line.longest_word.max(word.len() as u32);
        }
        line
    }

    pub fn words_in(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let mut start = range.start;
        self.folded[range].split(|&byte| byte == b' ').filter_map(move |word| {
            start += word.len() + 1;
            (!word.is_empty()).then(|| start - 1 - word.len()..start - 1)
        })
    }

    pub fn words(&self, line: &Line) -> impl Iterator<Item = Range<usize>> + use<'_> {
        self.words_in(line.range())
    }

    pub fn symbols(&self, line: &Line) -> impl Iterator<Item = u8> + use<'_> {
        self.folded[line.range()].iter().copied().filter(|&byte| byte != b' ')
    }

    /// Where each symbol is.
    pub fn places(&self, line: &Line) -> impl Iterator<Item = usize> + use<'_> {
        line.range().filter(|&at| self.folded[at] != b' ')
    }

    pub fn kinds(&self, range: Range<usize>) -> Kinds {
        self.alphabet.kinds(&self.folded[range])
    }

    /// The word as a number. `007` is none: it can only be cells.
    pub fn number(&self, word: Range<usize>) -> Option<u64> {
        let digits = &self.folded[word];
        (digits.iter().all(u8::is_ascii_digit) && (digits.len() == 1 || digits[0] != b'0')).then(|| {
            digits
                .iter()
                .fold(0_u64, |sum, digit| sum.saturating_mul(10).saturating_add((digit - b'0').into()))
        })
    }

    /// The numbers that a line starts with, up to four, and where they are.
    pub fn leading_numbers(&self, line: &Line) -> Vec<(u64, Range<usize>)> {
        self.words(line).take(4).map_while(|word| Some((self.number(word.clone())?, word))).collect()
    }

    /// Whether a line is spaced cells with a word or two of something else among them.
    pub fn mostly_words(&self, line: &Line, spelling: Spelling) -> bool {
        let cells =
            self.words(line).filter(|word| word.len() == 1 && self.kinds(word.clone()) & spelling.bit != 0);
        line.prose && 3 * cells.count() >= 2 * line.words as usize
    }

    /// Whether most of a line's symbols are cells of `spelling`.
    pub fn mostly(&self, line: &Line, spelling: Spelling) -> bool {
        2 * self.symbols(line).filter(|symbol| spelling.symbols.as_bytes().contains(symbol)).count()
            > line.width as usize
    }
}
