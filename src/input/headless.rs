//! A grid with no header.

use super::alphabet::Spelling;
use super::cases::{Finder, Found, Skipped, Taken};
use super::error::{Edit, Fault};
use super::line::{Hint, Line};
use super::phrases;
use crate::base::text::{Text, say};
use crate::model::problem::Problem;

impl Finder<'_> {
    /// One mark of punctuation, repeated: more likely a rule or an ellipsis than a row.
    pub fn is_rule(&self, line: &Line) -> bool {
        let first = self.lexed.folded[line.range().start];
        first.is_ascii_punctuation() && self.lexed.symbols(line).all(|symbol| symbol == first)
    }

    /// Whether a grid of at least two rows starts at `at`. A lone row may be a word or a number.
    pub fn starts_block(&self, at: usize) -> bool {
        let line = &self.lines[at];
        let Some(spelling) = self.spelling(line) else { return false };
        let continues = |next: &Line| match next.gap {
            false => next.is_in(spelling) && next.width > 1 || self.is_damaged(next, line.width, spelling),
            true => next.is_in(spelling) && self.bridges(at + 1, 1, line),
        };
        let has_next = self.lines.get(at + 1).is_some_and(continues) && !self.starts_case(at + 1);
        holds_rows(line)
            || has_next
                && !(self.is_rule(line)
                    && self.is_rule(&self.lines[at + 1])
                    && line.width != self.lines[at + 1].width)
    }

    fn spelling(&self, line: &Line) -> Option<Spelling> {
        self.lexed.alphabet.spellings().find(|&spelling| line.is_in(spelling))
    }

    /// Whether a line is a row of a grid this wide, but for a stray character or word.
    pub fn is_damaged(&self, line: &Line, width: u32, spelling: Spelling) -> bool {
        let digits = line.is_digits() && width > 1 && spelling.symbols.starts_with('0');
        let as_wide = line.width == width && (digits || self.lexed.mostly(line, spelling));
        !line.is_in(spelling) && (as_wide || self.lexed.mostly_words(line, spelling))
    }

    /// Whether a grid of `rows` rows so far goes on past the blank line before `at`. It does if
    /// there is a lone row on either side: two blocks are two cases, or a case and its answer.
    fn bridges(&self, at: usize, rows: usize, first: &Line) -> bool {
        let (line, alone) =
            (&self.lines[at], self.lines.get(at + 1).is_none_or(|next| next.gap || !next.is_row()));
        let fits = if line.width == first.width {
            rows == 1 || alone
        } else {
            alone && self.lines[at - 1].gap | (rows == 1)
        };
        fits && line.hint == Hint::None && line.width > 1 && !self.is_rule(line) | (line.width == first.width)
    }

    pub fn headless(&self, at: usize) -> Result<Taken, Fault> {
        let first = self.lines[at];
        let spelling = self.spelling(&first).ok_or_else(|| Fault::nowhere(say!(phrases::NO_GRID)))?;
        if let Some(above) = at.checked_sub(1).map(|above| &self.lines[above]).filter(|_| !first.gap) {
            let numeric = |symbol: u8| symbol.is_ascii_digit() || b"-.".contains(&symbol);
            if self.is_damaged(above, first.width, spelling) {
                return Err(self.stray(above, spelling));
            } else if above.prose && (2..=3).contains(&above.words) && self.lexed.symbols(above).all(numeric)
            {
                return Err(Fault::at(above.range(), say!(phrases::ODD_HEADER)));
            }
        }
        let (rows, next) = self.block(at, spelling)?;
        let width = commonest_width(&rows);
        if let Some(odd) = rows.iter().find(|row| row.width != width) {
            return Err(self.ragged(odd, width, spelling));
        }
        let problem = self.owner(&first, spelling)?;
        let size = problem
            .admit(rows.len() as u64, width.into())
            .map_err(|cause| Fault::at(first.range(), cause))?;
        let mut range = 0;
        if problem.limits.range.is_some() {
            range = self.range_in_label(at, rows.len() as u64, width.into()).ok_or_else(|| {
                let header = format!("{} {width} 1", rows.len());
                let fix = Edit::AboveLine(first.range().start, format!("{header}\n"));
                Fault::at(first.range(), say!(phrases::NO_RANGE)).fix(say!(phrases::ADD_HEADER, header), fix)
            })?;
        }
        let found = Found { problem, size, range, rows, spelling, headless: true, posted: None };
        self.claim_posted(Taken { found, next, skipped: Skipped::default() }, None)
    }

    /// The rows from `at` on, and the line after them.
    fn block(&self, at: usize, spelling: Spelling) -> Result<(Vec<Line>, usize), Fault> {
        let first = self.lines[at];
        let next_is_alike = self.lines.get(at + 1).is_some_and(|next| {
            next.is_in(spelling) && (next.width == first.width || !next.gap && next.words > 1)
        });
        if holds_rows(&first) && !next_is_alike {
            let words = self.lexed.words(&first).take(1 << 16);
            return Ok((words.map(|word| self.lexed.line(&first, word)).collect(), at + 1));
        }
        let mut rows = vec![first];
        for (index, line) in self.lines.iter().enumerate().skip(at + 1) {
            let as_wide = line.width == first.width;
            if line.gap && !self.bridges(index, rows.len(), &first)
                || line.hint != Hint::None
                || !as_wide && self.starts_case(index)
            {
                break;
            } else if line.is_in(spelling) {
                rows.push(*line);
            } else if self.interrupts(index, &first, spelling)
                || !line.gap && self.is_damaged(line, first.width, spelling)
            {
                return Err(self.stray(line, spelling));
            } else {
                break;
            }
        }
        let next = at + rows.len();
        Ok((rows, next))
    }

    /// Whether a line that is no row has the grid going on right under it.
    fn interrupts(&self, index: usize, first: &Line, spelling: Spelling) -> bool {
        let (line, below) = (&self.lines[index], self.lines.get(index + 1));
        let goes_on =
            below.is_some_and(|below| !below.gap && below.is_in(spelling) && below.width == first.width);
        !line.gap
            && (goes_on || self.lexed.mostly(line, spelling) && line.width > first.width && !line.is_digits())
    }

    /// The problem that a bare grid in this spelling belongs to.
    fn owner(&self, first: &Line, spelling: Spelling) -> Result<&'static Problem, Fault> {
        let owners: Vec<_> = self
            .expect
            .problems
            .iter()
            .copied()
            .filter(|problem| problem.spellings.contains(&spelling.symbols))
            .collect();
        match (&owners[..], self.expect.preferred) {
            (_, Some(preferred)) if owners.contains(&preferred) => Ok(preferred),
            (&[only], _) => Ok(only),
            _ => {
                let ids = Text::Joined(", ", owners.iter().map(|problem| problem.id.into()).collect());
                let fault = Fault::at(first.range(), say!(phrases::AMBIGUOUS, ids));
                Err(owners.iter().fold(fault, |fault, problem| {
                    fault.fix(say!(phrases::READ_AS, name = problem.name), Edit::ReadAs(problem))
                }))
            }
        }
    }

    /// The range, if the prose above gives it after the grid's size: "N 5, M 4 and D 2".
    fn range_in_label(&self, at: usize, rows: u64, cols: u64) -> Option<u32> {
        let label = &self.lines[at.checked_sub(1)?];
        match self.lexed.words(label).filter_map(|word| self.lexed.number(word)).take(8).collect::<Vec<_>>()[..]
        {
            [.., n, m, range] if (n, m) == (rows, cols) => range.try_into().ok(),
            _ => None,
        }
    }
}

/// Whether a line is a list of rows, such as `["101", "010"]`.
fn holds_rows(line: &Line) -> bool {
    line.words > 1 && line.longest_word > 1 && line.width >= 2 * line.words
}

/// The width of most rows (Boyer and Moore's vote), or else the first row's.
fn commonest_width(rows: &[Line]) -> u32 {
    let vote = |(leader, lead): (u32, i32), row: &Line| match lead {
        0 => (row.width, 1),
        _ => (leader, lead + if row.width == leader { 1 } else { -1 }),
    };
    let (leader, _) = rows.iter().fold((0, 0), vote);
    if 2 * rows.iter().filter(|row| row.width == leader).count() > rows.len() {
        leader
    } else {
        rows[0].width
    }
}
