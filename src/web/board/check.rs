//! What is wrong with an output, for the page.

use serde::Serialize;
use tsify::Tsify;

use super::locale::localize;
use super::values::Cell;
use crate::model::run::Run;
use crate::model::scene::PANEL_ENTRIES;
use crate::tools::check::{self, Match};

#[derive(Serialize, Tsify)]
pub struct Report {
    right: bool,
    /// Whether the values are wrong, and not just their form.
    differs: bool,
    verdict: String,
    /// The first few.
    cells: Vec<WrongCell>,
}

#[derive(Serialize, Tsify)]
pub struct WrongCell {
    cell: Cell,
    text: String,
}

impl Report {
    pub fn new(run: &dyn Run, judged: &check::Report) -> Self {
        let listed = judged.wrong_cells.iter().take(PANEL_ENTRIES);
        let cells = listed.map(|wrong| WrongCell { cell: wrong.pos.into(), text: localize(wrong.text(run)) });
        Self {
            right: judged.matched == Match::Same,
            differs: judged.matched == Match::Differs,
            verdict: localize(judged.verdict.clone()),
            cells: cells.collect(),
        }
    }
}
