//! The report of "Check my output".

use serde::Serialize;
use tsify::Tsify;

use super::locale::localize;
use super::task::CheckTask;
use super::values::{Cell, Choice};
use crate::base::text::Text;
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
    fn new(run: &dyn Run, wrong: check::WrongCell) -> Self {
        Self { cell: wrong.pos.into(), text: localize(wrong.text(run)) }
    }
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
pub fn report(puzzle: Puzzle, run: &dyn Run, output: String, judged: &check::Report) -> CheckTask {
    let (matched, mut verdict) = (judged.matched, judged.verdict.clone());
    let cells =
        judged.wrong_cells.iter().take(PANEL_ENTRIES).map(|&cell| WrongCell::new(run, cell)).collect();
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
