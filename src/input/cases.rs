//! Walks the lines, finding cases and skipping what lies between them.

use super::alphabet::Spelling;
use super::error::Fault;
use super::line::{Hint, LexedText, Line};
use super::{Expect, phrases};
use crate::base::grid::Size;
use crate::base::text::{Text, say};
use crate::model::problem::Problem;

/// A case whose rows have been checked, but not yet copied into a grid.
pub struct Found {
    pub problem: &'static Problem,
    pub size: Size,
    pub range: u32,
    /// Together they hold exactly its cells.
    pub rows: Vec<Line>,
    pub spelling: Spelling,
    pub headless: bool,
    pub posted: Option<String>,
}

/// The lines that were passed over.
#[derive(Clone, Copy, Default)]
pub struct Skipped {
    count: u32,
    first: u32,
    last: u32,
}

impl Skipped {
    pub fn add(&mut self, line: &Line) {
        self.merge(Self { count: 1, first: line.number, last: line.number });
    }

    fn merge(&mut self, later: Self) {
        if self.count == 0 {
            *self = later;
        } else if later.count > 0 {
            self.count += later.count - u32::from(later.first == self.last);
            self.last = later.last;
        }
    }
}

/// A case, and where the text goes on after it.
pub struct Taken {
    pub found: Found,
    pub next: usize,
    pub skipped: Skipped,
}

/// Every case, and notes on the text as a whole.
pub type Findings = (Vec<Found>, Vec<Text>);

pub struct Finder<'a> {
    pub lexed: &'a LexedText<'a>,
    pub lines: &'a [Line],
    pub expect: Expect<'a>,
}

impl<'a> Finder<'a> {
    pub fn new(lexed: &'a LexedText<'a>, expect: Expect<'a>) -> Self {
        Self { lexed, lines: &lexed.lines, expect }
    }

    /// `None` if the text has no grid.
    pub fn find(mut self) -> Result<Option<Findings>, Fault> {
        let (mut cases, mut skipped, mut count) = (Vec::<Found>::new(), Skipped::default(), None);
        // What to fall back on if no case turns up: a lone row, or a header's complaint.
        let (mut lone_row, mut complaint) = (None, None);
        let mut at = 0;
        while let Some(line) = self.lines.get(at) {
            let taken = match self.headed(at) {
                Some(Ok(taken)) => Some(taken),
                Some(Err(fault)) if self.is_meant_as_header(at) => return Err(fault),
                failed => {
                    complaint = complaint
                        .or(failed.and_then(Result::err).filter(|_| line.words > 1 && !line.is_row()));
                    // Another output under the posted one is no case.
                    let is_output = line.hint == Hint::Answer && !cases.is_empty();
                    (!is_output && self.starts_block(at)).then(|| self.headless(at)).transpose()?
                }
            };
            if let Some(taken) = taken {
                self.expect.preferred = Some(taken.found.problem);
                skipped.merge(taken.skipped);
                cases.push(taken.found);
                at = taken.next;
                continue;
            }
            match self.lexed.leading_numbers(line)[..] {
                [(number, _)]
                    if line.words == 1 && cases.is_empty() && self.starts_case(self.past_prose(at + 1)) =>
                {
                    count = Some(number)
                }
                _ => skipped.add(line),
            }
            if line.is_row()
                && (line.width > 1 || self.lines.len() == 1)
                && lone_row.is_none_or(|other: usize| self.lines[other].width < line.width)
            {
                lone_row = Some(at);
            }
            at += 1;
        }
        if cases.is_empty() {
            let Some(at) = complaint.map_or(Ok(lone_row), Err)? else { return Ok(None) };
            let taken = self.headless(at)?;
            skipped = Skipped::default();
            self.lines[..at].iter().chain(&self.lines[taken.next..]).for_each(|line| skipped.add(line));
            cases.push(taken.found);
        }
        let notes = self.notes(cases.len(), count, skipped);
        Ok(Some((cases, notes)))
    }

    fn notes(&self, n: usize, count: Option<u64>, skipped: Skipped) -> Vec<Text> {
        let cases = match count {
            Some(count) if count == n as u64 => Some(say!(phrases::COUNTED, n)),
            Some(count) => Some(say!(phrases::MISCOUNTED, count, n)),
            None => (n > 1).then(|| say!(phrases::CASES, n)),
        };
        let lines = (skipped.count > 0)
            .then(|| say!(phrases::SKIPPED, n = skipped.count, first = skipped.first.to_string()));
        [cases, lines, self.lexed.decorated.then(|| say!(phrases::DECORATED))].into_iter().flatten().collect()
    }

    /// The first line from `at` that is not prose.
    pub fn past_prose(&self, at: usize) -> usize {
        at + self.lines[at.min(self.lines.len())..].iter().take_while(|line| line.prose).count()
    }

    /// Whether a line of numbers that fails as a header is an error, rather than a row or a stray.
    fn is_meant_as_header(&self, at: usize) -> bool {
        let (line, numbers) = (&self.lines[at], self.lexed.leading_numbers(&self.lines[at]));
        let next = self.lines.get(at + 1);
        if numbers.len() < 2 {
            false
        } else if line.is_row() {
            line.words <= 3
                && numbers[0].0 > 0
                && numbers[1].0 > 0
                && next.is_some_and(|next| next.is_row() && next.words != line.words)
        } else if line.words as usize > numbers.len().min(3) {
            let neighbours = [at.checked_sub(1).map(|before| &self.lines[before]), next];
            !line.prose
                && line.width > 5
                && !neighbours
                    .into_iter()
                    .flatten()
                    .any(|other| other.is_digits() && other.words == line.words)
        } else {
            let body = self
                .lines
                .get(self.past_prose(at + 1))
                .filter(|body| body.hint != Hint::Input || line.hint == Hint::Input);
            let nearly_row = |next: &Line| {
                next.width > 2
                    && self.lexed.alphabet.spellings().any(|spelling| self.lexed.mostly(next, spelling))
            };
            (body.is_some_and(Line::is_row) || next.is_some_and(nearly_row))
                && !self.starts_case(self.past_prose(at + 1))
        }
    }
}
