//! From a name that a user gave to the problems that it may mean.

use crate::base::progress::{Progress, block_on};
use crate::base::text::{Locale, Text};
use crate::input::{self, Error, Expect};
use crate::model::problem::{Problem, Source, UNKNOWN_PROBLEM, pick};
use crate::model::puzzle::Puzzle;
use crate::problems::ALL;

/// The problem with this id or judge number.
pub fn problem(name: &str) -> Result<&'static Problem, Text> {
    Ok(entry(name)?)
}

fn entry(name: &str) -> Result<&'static &'static Problem, Text> {
    let numbered = ALL.iter().find(|problem| name.parse() == Ok(problem.number));
    numbered.map_or_else(|| pick(ALL, name, |problem| problem.id, &UNKNOWN_PROBLEM), Ok)
}

/// That problem, or for `auto` any.
pub fn expect(name: &str) -> Result<Expect<'static>, Text> {
    Ok(Expect {
        problems: if name == "auto" { ALL } else { std::slice::from_ref(entry(name)?) },
        preferred: None,
    })
}

/// The judge's output for every case in `text`, in order.
///
/// `problem` is `maze`, `walls`, `castle`, a judge number, or `auto`. The text may be in any form
/// that people paste: with or without a header, spaced, quoted, commented or as a list literal.
///
/// ```
/// assert_eq!(gridstep::solve("walls", "2 3\n010\n001")?, "050\n005\n");
/// assert_eq!(gridstep::solve("auto", r#"maze = ["LLD", "URU"]"#)?, "3\n");
/// # Ok::<(), gridstep::Error>(())
/// ```
pub fn solve(problem: &str, text: &str) -> Result<String, Error> {
    let reading = block_on(input::read(text, expect(problem)?, Progress::new()))?;
    Ok(reading.cases.iter().map(|case| answer(&case.puzzle)).collect())
}

pub fn answer(puzzle: &Puzzle) -> String {
    (puzzle.problem.answer)(puzzle)
}

/// The puzzle that a problem's own source describes.
pub async fn open(problem: &'static Problem, source: Source, progress: Progress) -> Puzzle {
    match source {
        Source::Recipe(recipe) => recipe.generate(problem, progress).await,
        Source::Text(text) => input::read_one(text, problem)
            .unwrap_or_else(|error| panic!("{}: {}", problem.id, error.text().string(Locale::default()))),
    }
}
