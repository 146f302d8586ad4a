//! The rows under a header.

use std::ops::Range;

use super::alphabet::Spelling;
use super::cases::{Finder, Found, Skipped, Taken};
use super::error::Fault;
use super::header::Header;
use super::line::{Hint, Line};
use super::phrases;
use crate::base::grid::Size;
use crate::base::text::say;
use crate::model::problem::Problem;

/// What a line is, where a row is wanted.
enum Role {
    Row,
    WrongWidth,
    /// A row with something in it that is no cell.
    Damaged,
    /// Text to pass over.
    Remark,
    /// The start of something else.
    End,
}

impl Finder<'_> {
    /// With `look_ahead`, another case may cut the rows short. Looking ahead must not itself do so.
    pub fn body(&self, header: &Header, look_ahead: bool) -> Result<Taken, Fault> {
        let Header { problem, size, range, .. } = *header;
        let (wanted, width) = self.layout(header);
        let (mut rows, mut next, mut skipped) = (Vec::new(), header.next, Skipped::default());
        // A remark as wide as the grid takes the blame if a row turns out to be missing.
        let (mut spelling, mut suspect) = (None, None);
        let mut pending = header.rest.map_or(Vec::new(), |rest| self.unpack(rest, size)).into_iter();
        while rows.len() < wanted {
            let Some(line) = pending.next().or_else(|| {
                let line = *self.lines.get(next)?;
                next += 1;
                pending = if rows.is_empty() && line.is_row() { self.unpack(line, size) } else { vec![line] }
                    .into_iter();
                pending.next()
            }) else {
                break;
            };
            let likeliest = spelling.unwrap_or_else(|| self.likeliest_spelling(&line, problem));
            match self.role(&line, likeliest, width, !rows.is_empty()) {
                Role::Row => {
                    self.check_spacing(&line, problem)?;
                    spelling = Some(likeliest);
                    rows.push(line);
                }
                Role::End => break,
                _ if look_ahead && !rows.is_empty() && line.words > 1 && self.starts_case(next - 1) => break,
                Role::WrongWidth if rows.is_empty() => {
                    return Err(self.wrong_width(&line, header, next, likeliest));
                }
                Role::WrongWidth => return Err(self.ragged(&line, width, likeliest)),
                Role::Damaged => return Err(self.stray(&line, likeliest)),
                Role::Remark => {
                    suspect = suspect.or((line.width == width).then_some((line, likeliest)));
                    skipped.add(&line);
                }
            }
        }
        match (spelling.filter(|_| rows.len() == wanted), pending.next(), suspect) {
            (None, _, Some((line, spelling))) => Err(self.stray(&line, spelling)),
            (None, ..) => Err(self.wrong_height(header, rows.len(), None)),
            (Some(_), Some(extra), _) => {
                Err(self.wrong_height(header, wanted + 1 + pending.len(), Some(&extra)))
            }
            (Some(spelling), None, _) => {
                let found = Found { problem, size, range, rows, spelling, headless: false, posted: None };
                Ok(Taken { found, next, skipped })
            }
        }
    }

    /// How many lines the cells take, and how many each has: they may also stand one to a line.
    fn layout(&self, header: &Header) -> (usize, u32) {
        let (size, lines) = (header.size, self.lines.get(header.next..header.next + header.size.cells()));
        match header.rest.is_none() && lines.is_some_and(|lines| lines.iter().all(|line| line.width == 1)) {
            true => (size.cells(), 1),
            false => (size.rows as usize, size.cols as u32),
        }
    }

    /// `begun` is whether any row has been read.
    fn role(&self, line: &Line, spelling: Spelling, width: u32, begun: bool) -> Role {
        let as_wide = line.width == width;
        let between_rows = begun && !line.gap && !self.lexed.folded[line.range()].contains(&b'?');
        let nearly = line.words == 1 && line.width >= width || line.width.abs_diff(width) <= 1;
        match line.is_in(spelling) {
            true if as_wide => Role::Row,
            _ if begun && line.hint != Hint::None => Role::End,
            true if begun || !self.is_rule(line) => Role::WrongWidth,
            _ if as_wide && (!line.prose || between_rows) => Role::Damaged,
            false
                if nearly && self.lexed.mostly(line, spelling) || self.lexed.mostly_words(line, spelling) =>
            {
                Role::Damaged
            }
            _ if line.prose || line.is_row() || line.labelled => Role::Remark,
            _ => Role::End,
        }
    }

    /// The rows in a line that holds them all, or else the line itself.
    pub fn unpack(&self, line: Line, size: Size) -> Vec<Line> {
        let (cols, width, end) = (size.cols as usize, line.width as usize, line.range().end);
        let every = |length: usize| {
            line.range().step_by(length).map(|start| start..end.min(start + length)).collect()
        };
        let ranges: Vec<Range<usize>> = match line.words {
            _ if width <= cols || size.rows == 1 => return vec![line],
            1 if width == size.cells() => every(cols),
            2.. if line.longest_word == 1 && width >= 2 * cols => every(2 * cols),
            2.. if line.longest_word as usize >= cols && !line.prose => {
                self.lexed.words(&line).take(2 * size.rows as usize).collect()
            }
            _ => return vec![line],
        };
        ranges
            .into_iter()
            .map(|range| self.lexed.line(&Line { gap: false, labelled: false, ..line }, range))
            .collect()
    }

    fn likeliest_spelling(&self, line: &Line, problem: &Problem) -> Spelling {
        let fit = |spelling: &Spelling| {
            (!line.is_in(*spelling), !line.is_in(*spelling) && !self.lexed.mostly(line, *spelling))
        };
        self.lexed.alphabet.spellings_of(problem).min_by_key(fit).expect("the judge's spelling is ASCII")
    }

    /// Where the judge spaces its cells, `0 10 1` has a 10 in it rather than four cells.
    fn check_spacing(&self, line: &Line, problem: &Problem) -> Result<(), Fault> {
        let words = || self.lexed.words(line);
        let spaced = problem.spaced && words().any(|word| word.len() == 1);
        let stray =
            |word| Err(Fault::at(word, say!(phrases::STRAY, cells = phrases::list(problem.spellings[0]))));
        if spaced { words().find(|word| word.len() > 1).map_or(Ok(()), stray) } else { Ok(()) }
    }
}
