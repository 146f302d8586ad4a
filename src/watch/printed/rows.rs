//! Tells the lines that could be rows of a grid from those that are words.

use std::collections::BTreeSet;

const WORDS_FOR_CELLS: [&str; 6] = ["true", "false", "inf", "infinity", "none", "null"];
const SEPARATORS: &str = ",|[]{}'\"";
/// What a line between two grids is drawn with.
const RULE_CHARACTERS: &str = "-=_~+*";

#[derive(Clone)]
pub struct Row<'a> {
    pub cells: Vec<&'a str>,
    pub is_spaced: bool,
}

impl<'a> Row<'a> {
    /// `0 1 0`, `[0, 1, 0]` or `010`.
    pub fn read(line: &'a str) -> Option<Self> {
        let is_separator = |c: char| c.is_whitespace() || SEPARATORS.contains(c);
        let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
        match words[..] {
            [] => None,
            [word] if word.chars().any(is_prose) => None,
            [word] => Some(Self { cells: word.split_inclusive(|_| true).collect(), is_spaced: false }),
            _ => words.iter().copied().all(is_cell).then_some(Self { cells: words, is_spaced: true }),
        }
    }

    /// A whole grid on one line, as Python and `Arrays.deepToString` print it.
    pub fn read_nested(line: &'a str) -> Option<Vec<Self>> {
        let inside = line.get(line.find("[[")?..line.rfind("]]")?)?;
        let rows: Vec<Self> = inside.split(']').map(Self::read).collect::<Option<_>>()?;
        rows.iter().all(|row| row.cells.len() == rows[0].cells.len()).then_some(rows)
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.cells.len() == other.cells.len() && self.is_spaced == other.is_spaced
    }

    /// Such as `turn2`.
    fn could_be_word(&self) -> bool {
        let letters = self.cells.iter().filter(|cell| cell.chars().all(char::is_lowercase));
        !self.is_spaced && letters.collect::<BTreeSet<_>>().len() >= 3
    }

    /// Such as `-----`.
    fn could_be_rule(&self) -> bool {
        self.cells.iter().all(|cell| cell.chars().all(|c| RULE_CHARACTERS.contains(c)))
            && self.cells.iter().all(|&cell| cell == self.cells[0])
    }
}

fn is_prose(character: char) -> bool {
    ":=()".contains(character) || ('가'..='힣').contains(&character)
}

fn is_cell(word: &str) -> bool {
    let is_short = word.chars().count() <= 2 && !word.chars().any(is_prose) && word != "->";
    is_short || word.parse::<f64>().is_ok() || WORDS_FOR_CELLS.contains(&&*word.to_lowercase())
}

/// Each line as a row, if it is one. A word or a rule is a row only among rows that are like it.
pub fn read_all<'a>(lines: &[&'a str]) -> Vec<Option<Row<'a>>> {
    let mut rows: Vec<Option<Row>> = lines.iter().map(|line| Row::read(line)).collect();
    let found = || rows.iter().flatten();
    let words = found().filter(|row| row.could_be_word()).count();
    let are_words_rows = 2 * words > found().count();
    let cells_in_use = found().filter(|row| !row.could_be_rule()).flat_map(|row| {
        let rule_cells = row.cells.iter().filter(|cell| RULE_CHARACTERS.contains(**cell));
        rule_cells.map(|&cell| (cell, row.cells.len()))
    });
    let cells_in_use: BTreeSet<(&str, usize)> = cells_in_use.collect();

    for row in &mut rows {
        row.take_if(|row| {
            let is_rule = row.could_be_rule() && !cells_in_use.contains(&(row.cells[0], row.cells.len()));
            is_rule || (row.could_be_word() && !are_words_rows)
        });
    }
    rows
}
