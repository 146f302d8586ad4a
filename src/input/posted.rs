//! What follows a complete case: its posted answer, one row too many, or something else.

use super::cases::{Finder, Found, Taken};
use super::error::Fault;
use super::header::Header;
use super::line::{Hint, Line};
use crate::model::problem::Output;

impl Finder<'_> {
    pub fn claim_posted(&self, mut taken: Taken, header: Option<&Header>) -> Result<Taken, Fault> {
        let (found, next) = (&taken.found, taken.next);
        let at = self.past_prose(next);
        let labels = &self.lines[next..at];
        let candidate = self.lines.get(at).filter(|line| line.hint != Hint::Input || !line.is_row());
        let answer = candidate
            .filter(|line| (labels.len() <= 2 || line.hint == Hint::Answer) && !self.starts_case(at));
        let apart = |line: &Line| line.gap || at > next;
        let length = answer.map_or(0, |line| match found.problem.output {
            Output::Number => {
                usize::from(line.is_digits() && line.words == 1 && (apart(line) || !is_row_of(line, found)))
            }
            Output::Digits => self.digit_block(at, found, apart(line)),
        });
        if length > 0 {
            labels.iter().for_each(|label| taken.skipped.add(label));
            let rows =
                self.lines[at..at + length].iter().flat_map(|&line| match (found.problem.output, length) {
                    (Output::Digits, 1) => self.unpack(line, found.size),
                    _ => vec![line],
                });
            let text = rows.flat_map(|row| self.lexed.symbols(&row).chain([b'\n'])).map(char::from).collect();
            (taken.found.posted, taken.next) = (Some(text), at + length);
        } else if let Some(header) = header.filter(|_| self.is_extra_row(next, found)) {
            let extra = self.lines[next..].iter().take_while(|line| is_row_of(line, found)).count();
            return Err(match extra {
                0 => self.ragged(&self.lines[next], found.size.cols as u32, found.spelling),
                _ => self.wrong_height(header, found.size.rows as usize + extra, Some(&self.lines[next])),
            });
        } else if let Some(line) = self.lines.get(next).filter(|line| {
            !line.gap && line.prose && self.is_damaged(line, found.size.cols as u32, found.spelling)
        }) {
            return Err(self.stray(line, found.spelling));
        } else if found.problem.output == Output::Number {
            taken.found.posted = labels.iter().take(2).find_map(|label| self.answer_in_label(label));
        }
        Ok(taken)
    }

    /// How many lines from `at` are a grid of digits that can only be the answer; else 0.
    fn digit_block(&self, at: usize, found: &Found, apart: bool) -> usize {
        let (first, rows, cols) = (&self.lines[at], found.size.rows as usize, found.size.cols as u32);
        let double = found.rows.get(1).is_some_and(|second| second.gap);
        let belongs = |&(line, index): &(&Line, usize)| {
            let follows = !line.gap || double && index < at + rows;
            line.is_digits()
                && (index == at || follows && (line.words == first.words || !self.starts_case(index)))
        };
        let length = self.lines[at..].iter().zip(at..).take_while(belongs).count();
        let block = &self.lines[at..at + length];
        let shaped = length == rows && block.iter().all(|line| line.width == cols)
            || length == 1 && first.width as usize == found.size.cells();
        let beyond_cells = block.iter().any(|line| !line.is_row());
        let answer = if shaped {
            apart || beyond_cells
        } else {
            first.hint == Hint::Answer || apart && length > 1 && beyond_cells && first.words == 1
        };
        if answer { length } else { 0 }
    }

    /// A line of cells that touches the grid is a row, and so is a lone one as wide as the grid.
    fn is_extra_row(&self, at: usize, found: &Found) -> bool {
        let Some(line) =
            self.lines.get(at).filter(|line| line.is_in(found.spelling) && line.hint == Hint::None)
        else {
            return false;
        };
        let double = found.rows.get(1).is_some_and(|second| second.gap);
        let row = match line.gap {
            false => is_row_of(line, found) || line.width > 1 && !self.is_rule(line),
            true => is_row_of(line, found) && !self.is_rule(line) && (double || !self.starts_block(at)),
        };
        row && !self.starts_case(at)
    }

    /// The 9 of "the answer is 9".
    fn answer_in_label(&self, label: &Line) -> Option<String> {
        let number =
            self.lexed.number(self.lexed.words(label).last()?).filter(|_| label.hint == Hint::Answer)?;
        Some(format!("{number}\n"))
    }
}

fn is_row_of(line: &Line, found: &Found) -> bool {
    line.is_in(found.spelling) && line.width == found.size.cols as u32
}
