//! A case that starts with its header.

use std::ops::Range;

use super::alphabet::Spelling;
use super::cases::{Finder, Found, Skipped, Taken};
use super::error::{Edit, Fault};
use super::line::{Hint, Line};
use super::phrases;
use crate::base::grid::Size;
use crate::base::text::say;
use crate::model::problem::Problem;

pub struct Header {
    pub size: Size,
    range: u32,
    /// Where its numbers are.
    pub places: Vec<Range<usize>>,
    /// The cells that follow it on its own line.
    rest: Option<Line>,
    next: usize,
}

impl Finder<'_> {
    /// `None` if no header starts at `at`; else the first reading that works, or the likeliest error.
    pub fn headed(&self, at: usize) -> Option<Result<Taken, Fault>> {
        self.read_headed(at, true)
    }

    /// Whether a header and all its rows start at `at`, whatever comes after them.
    pub fn starts_case(&self, at: usize) -> bool {
        matches!(self.read_headed(at, false), Some(Ok(_)))
    }

    fn read_headed(&self, at: usize, look_after: bool) -> Option<Result<Taken, Fault>> {
        let line = self.lines.get(at)?;
        let numbers = self.sheet.leading_numbers(line);
        // `1 1 0` among other lines is a row, though alone it is a whole 1×1 case.
        let plain_row = line.is_row() && line.longest_word == 1 && line.words > 2 && self.lines.len() > 1;
        if numbers.is_empty() || plain_row || line.prose && numbers.len() < 2 {
            return None;
        }
        // A count, or the number of a sample, may stand before a case that is all on one line.
        let counted = (line.words > 4).then(|| self.sheet.line(line, numbers[0].1.end..line.range().end));
        let counted = counted.filter(|rest| {
            !rest.is_row() && (!rest.is_digits() || rest.longest_word > 2 || numbers[0].0 < 3)
        });
        let mut first_fault = None;
        for line in [Some(*line), counted].into_iter().flatten() {
            for problem in self.likeliest_problems(at) {
                let taken = self.header(&line, at, problem).and_then(|header| {
                    let taken = self.body(&header, problem, look_after)?;
                    if look_after { self.finish(taken, Some(&header)) } else { Ok(taken) }
                });
                match taken {
                    Ok(taken) => return Some(Ok(taken)),
                    Err(fault) => first_fault = first_fault.or(Some(fault)),
                }
            }
        }
        first_fault.map(Err)
    }

    /// The problems, first those whose cells follow, then those whose header is as long.
    fn likeliest_problems(&self, at: usize) -> Vec<&'static Problem> {
        let line = &self.lines[at];
        let own = (line.words > 2)
            .then(|| self.sheet.kinds(line.range().end - 1..line.range().end))
            .filter(|_| !line.is_digits() || line.words > 3);
        let kinds = own.unwrap_or_else(|| {
            self.lines[at + 1..].iter().take(4).find(|next| next.is_row()).map_or(0, |next| next.kinds)
        });
        let rank = |problem: &'static Problem| {
            let cells = self.sheet.alphabet.spellings_of(problem).any(|spelling| spelling.bit & kinds != 0);
            let length = problem.header_len() == line.words as usize
                || line.words > 3 && problem.spaced == (line.longest_word < 3);
            (cells, length, self.expect.preferred == Some(problem))
        };
        let mut problems: Vec<&'static Problem> = Vec::new();
        for &problem in self.expect.problems {
            problems.insert(problems.partition_point(|&other| rank(other) >= rank(problem)), problem);
        }
        problems
    }

    fn header(&self, line: &Line, at: usize, problem: &'static Problem) -> Result<Header, Fault> {
        let (mut numbers, wanted, mut next) =
            (self.sheet.leading_numbers(line), problem.header_len(), at + 1);
        let on_line = numbers.len();
        // The numbers may stand one to a line.
        while numbers.len() < wanted && line.words as usize == on_line {
            let Some(more) = self.lines.get(next).filter(|more| more.words == 1 && more.width < 5) else {
                break;
            };
            let is_first_row =
                more.is_row() && numbers.get(1).is_some_and(|(cols, _)| *cols == u64::from(more.width));
            let Some(number) = self.sheet.leading_numbers(more).pop().filter(|_| !is_first_row) else {
                break;
            };
            numbers.push(number);
            next += 1;
        }
        let (place, found) = (
            line.range().start..numbers.last().map_or(line.range().end, |(_, word)| word.end),
            numbers.len(),
        );
        if found < wanted {
            let fault = Fault::at(
                place.clone(),
                say!(*if found == 2 { &phrases::NO_RANGE } else { &phrases::SHORT_HEADER }),
            );
            return Err(fault.fix(say!(phrases::ADD_RANGE), Edit::After(place.end - 1, " 1".into())));
        }
        let header_end = numbers[wanted - 1].1.end;
        if found == line.words as usize && found == wanted + 1 && next < self.lines.len() {
            let fault =
                Fault::at(numbers[wanted].1.clone(), say!(phrases::LONG_HEADER, wanted, name = problem.name));
            return Err(fault.fix(say!(phrases::REMOVE), Edit::Between(header_end - 1, place.end - 1)));
        }
        let size = problem
            .admit(numbers[0].0, numbers[1].0)
            .map_err(|cause| Fault::at(place.start..numbers[1].1.end, cause))?;
        let range =
            numbers[..wanted].get(2).map_or(0, |(range, _)| u32::try_from(*range).unwrap_or(u32::MAX));
        let rest =
            (header_end < line.range().end).then(|| self.sheet.line(line, header_end..line.range().end));
        Ok(Header {
            size,
            range,
            places: numbers.into_iter().take(wanted).map(|(_, word)| word).collect(),
            rest,
            next,
        })
    }

    /// The rows in a line that holds them all, or else the line itself.
    pub fn unpack(&self, line: Line, size: Size) -> Vec<Line> {
        let (cols, whole) = (size.cols as usize, line.width as usize == size.cells());
        let ranges: Vec<Range<usize>> = match line.words {
            _ if line.width as usize <= cols || size.rows == 1 => return vec![line],
            1 if whole => line.range().step_by(cols).map(|start| start..start + cols).collect(),
            _ if line.longest_word == 1 && (whole || line.width as usize >= 2 * cols) => line
                .range()
                .step_by(2 * cols)
                .map(|start| start..line.range().end.min(start + 2 * cols))
                .collect(),
            2.. if line.longest_word as usize >= cols && !line.prose => {
                self.sheet.words(&line).take(2 * size.rows as usize).collect()
            }
            _ => return vec![line],
        };
        ranges.into_iter().map(|range| self.sheet.line(&Line { gap: false, ..line }, range)).collect()
    }

    fn body(&self, header: &Header, problem: &'static Problem, look_after: bool) -> Result<Taken, Fault> {
        let (size, cols) = (header.size, header.size.cols as u32);
        let (mut rows, mut next, mut skipped) = (Vec::<Line>::new(), header.next, Skipped::default());
        let (mut spelling, mut suspect) = (None, None);
        let mut unpacked = header.rest.map_or(Vec::new(), |rest| self.unpack(rest, size)).into_iter();
        let column = self
            .lines
            .get(next..next + size.cells())
            .filter(|lines| cols > 1 && lines.iter().all(|line| line.width == 1));
        let (wanted, width) = if column.is_some() && header.rest.is_none() {
            (size.cells(), 1)
        } else {
            (size.rows as usize, cols)
        };
        while rows.len() < wanted {
            let line = match (unpacked.next(), self.lines.get(next)) {
                (Some(line), _) => line,
                (None, Some(&line))
                    if line.width > cols && rows.is_empty() && line.words > 1 && line.is_row()
                        || line.width as usize == size.cells() && rows.is_empty() && line.is_row() =>
                {
                    unpacked = self.unpack(line, size).into_iter();
                    next += 1;
                    continue;
                }
                (None, Some(&line)) => {
                    next += 1;
                    line
                }
                (None, None) => break,
            };
            let likeliest = spelling.unwrap_or_else(|| self.likeliest_spelling(&line, problem));
            if line.is_in(likeliest) && line.width == width {
                self.check_spacing(&line, problem)?;
                spelling = Some(likeliest);
                rows.push(line);
            } else if !rows.is_empty()
                && (line.hint != Hint::None || look_after && line.words > 1 && self.starts_case(next - 1))
            {
                break;
            } else if line.is_in(likeliest)
                && (line.is_digits() || spelling.is_some() || !self.is_rule(&line))
            {
                return Err(self.wrong_width(&line, header, rows.len(), next, likeliest));
            } else if self.sheet.mostly(&line, likeliest)
                && line.width + 1 >= width
                && line.width <= width + 1
                || line.width == width
                    && (!line.prose
                        || !rows.is_empty() && !line.gap && !self.sheet.folded[line.range()].contains(&b'?'))
            {
                return Err(self.stray(&line, likeliest));
            } else if line.prose || line.is_row() {
                suspect = suspect.or((line.width == width).then_some((line, likeliest)));
                skipped.add(&line);
            } else {
                break;
            }
        }
        let (Some(spelling), true) = (spelling, rows.len() == wanted) else {
            return Err(suspect.map_or_else(
                || self.wrong_height(header, rows.len(), rows.last()),
                |(line, spelling)| self.stray(&line, spelling),
            ));
        };
        if let Some(extra) = unpacked.next() {
            return Err(self.wrong_height(header, wanted + 1 + unpacked.len(), Some(&extra)));
        }
        let notes = self.spelling_note(problem, spelling).into_iter().collect();
        Ok(Taken {
            found: Found { problem, size, range: header.range, rows, spelling, notes, posted: None },
            next,
            skipped,
        })
    }

    fn likeliest_spelling(&self, line: &Line, problem: &Problem) -> Spelling {
        let spellings = || self.sheet.alphabet.spellings_of(problem);
        let fitting = spellings().find(|&spelling| line.is_in(spelling));
        (fitting
            .or_else(|| spellings().find(|&spelling| self.sheet.mostly(line, spelling)))
            .or_else(|| spellings().next()))
        .expect("the judge's spelling is ASCII")
    }

    /// Where the judge spaces its cells, `0 10 1` has a 10 in it rather than four cells.
    fn check_spacing(&self, line: &Line, problem: &Problem) -> Result<(), Fault> {
        let mixed = problem.spaced
            && line.words > 1
            && line.longest_word > 1
            && self.sheet.words(line).any(|word| word.len() == 1);
        match self.sheet.words(line).find(|word| mixed && word.len() > 1) {
            Some(word) => {
                Err(Fault::at(word, say!(phrases::STRAY, cells = phrases::list(problem.spellings[0]))))
            }
            None => Ok(()),
        }
    }

    /// A row of the wrong width, which is the header's fault if all rows agree with it.
    fn wrong_width(
        &self,
        line: &Line,
        header: &Header,
        before: usize,
        next: usize,
        spelling: Spelling,
    ) -> Fault {
        let alike = self.lines[next..].iter().take_while(|other| other.is_in(spelling));
        let (count, all_alike) =
            alike.fold((1, true), |(count, all), other| (count + 1, all && other.width == line.width));
        if before > 0 || !all_alike || header.rest.is_some() {
            return self.ragged(line, header.size.cols as u32, spelling);
        }
        let (size, place) = (format!("{count} {}", line.width), header.places[0].start..header.places[1].end);
        let cause = say!(phrases::WRONG_COLUMNS, cols = header.size.cols as u32, n = line.width);
        Fault::at(line.range(), cause)
            .fix(say!(phrases::CHANGE_HEADER, size = size.clone()), Edit::Replace(place, size))
    }

    /// `n` rows were found, and `culprit` is the last of too few or the first too many.
    pub fn wrong_height(&self, header: &Header, n: usize, culprit: Option<&Line>) -> Fault {
        let place =
            culprit.filter(|_| n > header.size.rows as usize).map_or(header.places[0].clone(), Line::range);
        let fault = Fault::at(place, say!(phrases::WRONG_ROWS, rows = header.size.rows as u32, n));
        let label = say!(phrases::CHANGE_HEADER, size = format!("{n} {}", header.size.cols));
        if n == 0 { fault } else { fault.fix(label, Edit::Replace(header.places[0].clone(), n.to_string())) }
    }
}
