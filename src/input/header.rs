//! The numbers that start a case.

use std::ops::Range;

use super::cases::{Finder, Taken};
use super::error::{Edit, Fault};
use super::line::Line;
use super::phrases;
use crate::base::grid::Size;
use crate::base::text::say;
use crate::model::problem::Problem;

pub struct Header {
    pub problem: &'static Problem,
    pub size: Size,
    pub range: u32,
    /// Where the numbers of rows and of columns are.
    pub places: [Range<usize>; 2],
    /// The cells that follow it on its own line.
    pub rest: Option<Line>,
    /// The line after it.
    pub next: usize,
}

impl Finder<'_> {
    /// `None` if no header starts at `at`; else the first reading that works, or the likeliest error.
    pub fn headed(&self, at: usize) -> Option<Result<Taken, Fault>> {
        self.try_headers(at, &|header| self.claim_posted(self.body(header, true)?, Some(header)))
    }

    /// Whether a header and all its rows start at `at`, whatever comes after them.
    pub fn starts_case(&self, at: usize) -> bool {
        matches!(self.try_headers(at, &|header| self.body(header, false)), Some(Ok(_)))
    }

    fn try_headers(
        &self,
        at: usize,
        read: &dyn Fn(&Header) -> Result<Taken, Fault>,
    ) -> Option<Result<Taken, Fault>> {
        let line = *self.lines.get(at).filter(|_| self.may_be_header(at))?;
        let mut first_fault = None;
        for start in [Some(line), self.without_count(&line)].into_iter().flatten() {
            for problem in self.likeliest_problems(at) {
                match self.header(&start, at, problem).and_then(|header| read(&header)) {
                    Ok(mut taken) => {
                        if start.start > line.start {
                            taken.skipped.add(&line);
                        }
                        return Some(Ok(taken));
                    }
                    Err(fault) => first_fault = first_fault.or(Some(fault)),
                }
            }
        }
        first_fault.map(Err)
    }

    fn may_be_header(&self, at: usize) -> bool {
        let line = &self.lines[at];
        // `1 1 0` among other lines is a row, though alone it is a whole 1×1 case.
        let plain_row = line.is_row() && line.longest_word == 1 && line.words > 2 && self.lines.len() > 1;
        match self.lexed.leading_numbers(line).len() {
            0 => false,
            1 => line.words == 1 && self.row_after(at).is_some(),
            _ => !plain_row,
        }
    }

    fn row_after(&self, at: usize) -> Option<&Line> {
        self.lines[at + 1..].iter().take(4).find(|line| line.is_row())
    }

    /// A count, or the number of a sample, may stand before a case that is all on one line.
    fn without_count(&self, line: &Line) -> Option<Line> {
        let (count, place) =
            self.lexed.leading_numbers(line).into_iter().next().filter(|_| line.words > 4)?;
        let rest = self.lexed.line(line, place.end..line.range().end);
        // Among single digits, a larger first number is too easily a castle's number of rows.
        (!rest.is_row() && (!rest.is_digits() || rest.longest_word > 2 || count < 3)).then_some(rest)
    }

    /// The problems: first those whose cells follow, then those whose header looks like this one.
    fn likeliest_problems(&self, at: usize) -> Vec<&'static Problem> {
        let line = &self.lines[at];
        let one_line = line.words > 3 || !line.is_digits();
        let kinds = match one_line {
            true => self.lexed.kinds(line.range().end - 1..line.range().end),
            false => self.row_after(at).map_or(0, |row| row.kinds),
        };
        let rank = |problem: &'static Problem| {
            let cells = self.lexed.alphabet.spellings_of(problem).any(|spelling| spelling.bit & kinds != 0);
            let looks = if one_line {
                problem.spaced == (line.longest_word < 3)
            } else {
                problem.header_len() == line.words as usize
            };
            (cells, looks, self.expect.preferred == Some(problem))
        };
        let mut problems: Vec<&'static Problem> = Vec::new();
        for &problem in self.expect.problems {
            problems.insert(problems.partition_point(|&other| rank(other) >= rank(problem)), problem);
        }
        problems
    }

    /// The numbers that `line` starts with and, if they are too few, those that follow one to a line.
    fn numbers(&self, line: &Line, wanted: usize, next: &mut usize) -> Vec<(u64, Range<usize>)> {
        let mut numbers = self.lexed.leading_numbers(line);
        let only_numbers = numbers.len() == line.words as usize;
        while only_numbers
            && numbers.len() < wanted
            && let Some(more) = self.lines.get(*next).filter(|more| more.words == 1 && more.width < 5)
            && !(more.is_row() && numbers.get(1).is_some_and(|(cols, _)| *cols == u64::from(more.width)))
            && let Some(number) = self.lexed.number(more.range())
        {
            numbers.push((number, more.range()));
            *next += 1;
        }
        numbers
    }

    fn header(&self, line: &Line, at: usize, problem: &'static Problem) -> Result<Header, Fault> {
        let (wanted, mut next) = (problem.header_len(), at + 1);
        let numbers = self.numbers(line, wanted, &mut next);
        let [(rows, rows_place), (cols, cols_place), ..] = &numbers[..] else {
            return Err(Fault::at(line.range(), say!(phrases::SHORT_HEADER)));
        };
        let size_place = rows_place.start..cols_place.end;
        let Some((last, last_place)) = numbers.get(wanted - 1) else {
            let edit = Edit::After(cols_place.end - 1, " 1".into());
            return Err(Fault::at(size_place, say!(phrases::NO_RANGE)).fix(say!(phrases::ADD_RANGE), edit));
        };
        if let Some((_, spare)) =
            numbers.get(wanted).filter(|_| line.words as usize == wanted + 1 && next < self.lines.len())
        {
            let fault = Fault::at(spare.clone(), say!(phrases::LONG_HEADER, wanted));
            return Err(fault.fix(say!(phrases::REMOVE), Edit::Between(last_place.end - 1, spare.end - 1)));
        }
        let rest = last_place.end..line.range().end;
        Ok(Header {
            problem,
            size: problem.admit(*rows, *cols).map_err(|cause| Fault::at(size_place, cause))?,
            range: u32::try_from(*last).unwrap_or(u32::MAX),
            places: [rows_place.clone(), cols_place.clone()],
            rest: (!rest.is_empty()).then(|| self.lexed.line(&Line { labelled: false, ..*line }, rest)),
            next,
        })
    }
}
