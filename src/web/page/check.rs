//! The report of "Check my output".

use serde::Serialize;
use tsify::Tsify;

use super::locale::localize;
use super::task::CheckTask;
use super::values::{Cell, Choice};
use crate::base::grid::Pos;
use crate::base::text::{Text, say};
use crate::model::puzzle::Puzzle;
use crate::model::run::Run;
use crate::model::scene::PANEL_ENTRIES;
use crate::tools::check::{self, Match};

#[derive(Serialize, Tsify)]
pub struct Report {
    right: bool,
    verdict: String,
    /// The first few.
    cells: Vec<WrongCell>,
    suspects: Vec<Suspect>,
}

#[derive(Serialize, Tsify)]
pub struct WrongCell {
    cell: Cell,
    text: String,
}

/// A known mistake that gives this output, and where the default algorithm's run parts from it.
#[derive(Serialize, Tsify)]
pub struct Suspect {
    text: String,
    choice: Choice,
    step: u32,
}

impl WrongCell {
    fn new(run: &dyn Run, pos: Pos) -> Self {
        let digit = printed_digit(run.answer(), pos).unwrap_or_default();
        let text = say!(check::SHOULD_BE, cell = pos, sum = run.whole_value(pos), digit);
        Self { cell: pos.into(), text: localize(text) }
    }
}

fn printed_digit(answer: &str, pos: Pos) -> Option<u32> {
    let line = answer.lines().nth(pos.row as usize)?;
    line.chars().nth(pos.col as usize)?.to_digit(10)
}

impl From<check::Suspect> for Suspect {
    fn from(suspect: check::Suspect) -> Self {
        Self {
            text: localize(suspect.text()),
            choice: suspect.outcome.choice.into(),
            step: suspect.outcome.step,
        }
    }
}

/// Completes the judgement of `output` with the mistakes that would explain it.
pub fn report(puzzle: Puzzle, run: &dyn Run, output: String, judged: check::Report) -> CheckTask {
    let check::Report { matched, mut verdict, wrong_cells } = judged;
    let cells = wrong_cells.iter().take(PANEL_ENTRIES).map(|&pos| WrongCell::new(run, pos)).collect();
    let expected = run.answer().to_owned();
    CheckTask::new(|progress| async move {
        let mut suspects = Vec::new();
        if matched == Match::Differs {
            suspects = check::suspects(&puzzle, &expected, &output, progress).await;
            if suspects.is_empty() {
                verdict = verdict.then(Text::from(&check::NO_SUSPECT));
            }
        }
        let report = Report {
            right: matched == Match::Same,
            verdict: localize(verdict),
            cells,
            suspects: suspects.into_iter().map(Suspect::from).collect(),
        };
        Ok(report.into_ts()?)
    })
}
