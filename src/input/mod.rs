//! Text as people paste it, to puzzles.
//!
//! ```text
//! bytes ─ decode ─▶ text ─┬─ exact ───────────────────────────────▶ puzzle
//!                         └─ lexer ─▶ lines ─ frames ─▶ cases ────▶ puzzles and notes, or an error
//! ```
//!
//! It knows a problem only by its spellings, header and limits. Every stage is linear in the text.

mod alphabet;
mod body;
mod cases;
mod decode;
mod error;
mod exact;
mod faults;
mod frames;
mod header;
mod headless;
mod lexer;
mod line;
mod phrases;
mod posted;

#[cfg(feature = "cli")]
pub use decode::decode;
pub use decode::{TEXT_LIMIT, admit};
pub use error::{Action, Error};

use self::alphabet::Alphabet;
use self::cases::{Finder, Found};
use self::error::Fault;
use crate::base::grid::Grid;
use crate::base::progress::{Progress, block_on};
use crate::base::text::{Text, say};
use crate::model::problem::Problem;
use crate::model::puzzle::{OUTSIDE, Puzzle};

/// What the text may be.
#[derive(Clone, Copy)]
pub struct Expect<'a> {
    pub problems: &'a [&'static Problem],
    /// Settles a grid that several of `problems` could own.
    pub preferred: Option<&'static Problem>,
}

pub struct Reading {
    /// At least one.
    pub cases: Vec<Case>,
    /// What was skipped in the text as a whole.
    pub notes: Vec<Text>,
}

pub struct Case {
    pub puzzle: Puzzle,
    /// What was inferred about this case.
    pub notes: Vec<Text>,
    /// The answer that was posted under it, in the judge's form.
    posted: Option<String>,
}

impl Case {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { notes: puzzle.beyond_judge().into_iter().collect(), puzzle, posted: None }
    }

    /// How the posted answer, if there was one, compares with ours.
    pub fn compare_posted(&self, answer: &str) -> Option<Text> {
        let posted = self.posted.as_deref()?;
        let mut pairs = posted.lines().zip(answer.lines()).zip(1_u32..);
        Some(match pairs.find(|((theirs, ours), _)| theirs != ours) {
            None if posted.len() == answer.len() => say!(phrases::POSTED_AGREES),
            Some(((theirs, ours), _)) if theirs.len() + 1 == posted.len() && theirs.len() <= 40 => {
                say!(phrases::POSTED_DIFFERS, theirs, ours)
            }
            first => say!(phrases::POSTED_LINE_DIFFERS, line = first.map_or(1, |(_, line)| line)),
        })
    }
}

pub async fn read(text: &str, expect: Expect<'_>, progress: Progress) -> Result<Reading, Error> {
    admit(text.len() as u64)?;
    if let Some(puzzle) = exact::read(text.as_bytes(), expect, &progress).await {
        return Ok(Reading { cases: vec![Case::new(puzzle)], notes: Vec::new() });
    }
    let alphabet = Alphabet::new(expect.problems);
    match read_loosely(text, &alphabet, expect, &progress).await {
        Ok(reading) => Ok(reading),
        Err(fault) => Err(fault.locate(text, &alphabet, &progress).await),
    }
}

async fn read_loosely(
    text: &str,
    alphabet: &Alphabet,
    expect: Expect<'_>,
    progress: &Progress,
) -> Result<Reading, Fault> {
    let mut lexed = lexer::lex(text, alphabet, &mut [], progress.part(0.0, 0.8)).await?;
    frames::strip(&mut lexed);
    progress.rest().await;
    let (found, notes) = match Finder::new(&lexed, expect).find()? {
        Some(all) => all,
        None => {
            frames::salvage(&mut lexed);
            Finder::new(&lexed, expect).find()?.ok_or_else(|| Fault::nowhere(say!(phrases::NO_GRID)))?
        }
    };
    let mut cases = Vec::new();
    for Found { problem, size, range, rows, spelling, headless, posted } in found {
        let mut grid = Grid::filled(size, OUTSIDE);
        let values = alphabet::values(spelling.symbols);
        let mut symbols = rows.iter().flat_map(|row| lexed.symbols(row));
        for row in 0..size.rows {
            for (cell, symbol) in grid.row_mut(row).iter_mut().zip(&mut symbols) {
                *cell = values[usize::from(symbol)];
            }
            progress.part(0.8, 1.0).pause(row as usize, size.rows as usize).await;
        }
        let (theirs, ours) = (spelling.symbols.to_ascii_lowercase(), problem.spellings[0]);
        let respelt = (spelling.symbols != ours)
            .then(|| say!(phrases::SPELLING, theirs = phrases::list(&theirs), ours = phrases::list(ours)));
        // It looks just like the problem that was expected, but for the range.
        let lacks_range = |other: &&Problem| {
            other.header_len() > problem.header_len()
                && other.spellings == problem.spellings
                && other.spaced == (rows[0].words > 1)
        };
        let unranged = expect
            .preferred
            .filter(lacks_range)
            .map(|other| say!(phrases::NOT_RANGED, name = problem.name, other = other.name));
        let puzzle = Puzzle::new(problem, grid, range);
        let notes =
            [headless.then(|| say!(phrases::NO_HEADER, size)), respelt, unranged, puzzle.beyond_judge()];
        cases.push(Case { puzzle, notes: notes.into_iter().flatten().collect(), posted });
    }
    Ok(Reading { cases, notes })
}

/// The one case of `problem` that `text` holds.
pub fn read_one(text: &str, problem: &'static Problem) -> Result<Puzzle, Error> {
    only_case(text, Expect { problems: &[problem], preferred: None }).map(|case| case.puzzle)
}

pub fn only_case(text: &str, expect: Expect) -> Result<Case, Error> {
    let mut cases = block_on(read(text, expect, Progress::new()))?.cases;
    match cases.len() {
        1 => Ok(cases.remove(0)),
        n => Err(say!(phrases::SEVERAL_CASES, n).into()),
    }
}

/// Whether `text` holds a complete case with its header, and not just rows.
#[cfg(feature = "wasm")]
pub fn is_whole(text: &str, expect: Expect) -> bool {
    let alphabet = Alphabet::new(expect.problems);
    let Ok(mut lexed) = block_on(lexer::lex(text, &alphabet, &mut [], Progress::new())) else { return false };
    frames::strip(&mut lexed);
    let finder = Finder::new(&lexed, expect);
    (0..lexed.lines.len()).any(|at| !lexed.lines[at].is_row() && finder.starts_case(at))
}
