//! A recorded run in the page's hands, with whatever the user has laid over it.

use wasm_bindgen::prelude::*;

use super::plain::{self, cell, choice, list, locale, numbers, object, spans, string, tone};
use super::task::Task;
use crate::base::cell_set::CellSet;
use crate::base::grid::Pos;
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::run::{Choice, Run, Why};
use crate::model::scene::{PANEL_ENTRIES, Scene, Shape};
use crate::render::transcript;
use crate::tools::check::{self, Report};

#[wasm_bindgen]
pub struct Film {
    puzzle: Puzzle,
    /// `None` in a still.
    run: Option<Box<dyn Run>>,
    why: Option<Why>,
    wrong: Option<CellSet>,
}

impl Film {
    pub fn new(puzzle: Puzzle, run: Option<Box<dyn Run>>) -> Self {
        Self { puzzle, run, why: None, wrong: None }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn run(&self) -> Option<&dyn Run> {
        self.run.as_deref()
    }

    pub fn scene(&self, step: u32) -> Scene<'_> {
        let Some(run) = self.run() else { return (self.puzzle.problem.still)(&self.puzzle) };
        let mut scene = run.scene(step.min(run.steps()));
        if let Some(wrong) = &self.wrong {
            let under = scene.glyph;
            scene.glyph = Box::new(move |pos| {
                if wrong.contains(pos) {
                    Some(Shape::Number(run.whole_value(pos)).into())
                } else {
                    under(pos)
                }
            });
            scene = scene.repaint(|pos| wrong.contains(pos).then_some(Tone::BAD));
        }
        if let Some(why) = &self.why {
            // What belongs to the step gives way; what belongs to the board stays.
            scene.marks.retain(|mark| mark.is_fixture());
            scene.marks.extend(why.marks.iter().cloned());
            scene = scene.repaint(&*why.tone);
        }
        scene
    }
}

/// The words and data beside the board.
pub fn describe(scene: &Scene) -> JsValue {
    let panels = list(&scene.panels, |panel| {
        let entries = list(&panel.entries, |entry| {
            let placement = entry.placement.as_deref().map(numbers);
            object! { text: string(entry.text.clone()), tone: tone(entry.tone), cell: entry.cell.map(cell), placement: placement }
        });
        object! { title: string(panel.title.clone()), entries: entries, more: panel.more }
    });
    object! { sentence: spans(&scene.sentence), line: scene.line, glides: scene.glides, panels: panels, pieces: list(&scene.pieces, |&pos| cell(pos)) }
}

#[wasm_bindgen]
impl Film {
    /// The last step; 0 in a still.
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> u32 {
        self.run().map_or(0, Run::steps)
    }

    /// Whether recording stopped at the step limit.
    #[wasm_bindgen(getter, js_name = cutShort)]
    pub fn cut_short(&self) -> bool {
        self.run().is_some_and(Run::cut_short)
    }

    /// Up to `length` characters of the judge's output, from `start`; empty in a still.
    pub fn answer(&self, start: usize, length: usize) -> js_sys::JsString {
        let rest = self.run().and_then(|run| run.answer().get(start..)).unwrap_or_default();
        rest.get(..length).unwrap_or(rest).into()
    }

    /// The step a stride away from `step`.
    pub fn stride(&self, step: u32, forward: bool) -> u32 {
        self.run().map_or(0, |run| {
            if forward { run.stride_forward(step) } else { run.stride_back(step.min(run.steps())) }
        })
    }

    /// The clock of cells examined, at `step`.
    pub fn examined(&self, step: u32) -> f64 {
        self.run().map_or(0, |run| run.examined(step.min(run.steps()))) as f64
    }

    /// The step at a reading of that clock.
    #[wasm_bindgen(js_name = stepAt)]
    pub fn step_at(&self, clock: f64) -> u32 {
        self.run().map_or(0, |run| run.step_at(clock as u64))
    }

    /// Watches the search or a placement. False, and the best game, if the puzzle has no such thing.
    pub fn choose(&mut self, search: bool, placement: Option<Vec<i16>>) -> bool {
        let choice = Some(Choice { search, placement }).filter(|choice| self.puzzle.allows(choice).is_ok());
        if let Some(run) = &mut self.run {
            run.choose(choice.as_ref().unwrap_or(&Choice::default()));
        }
        choice.is_some()
    }

    /// Explains a cell, and shows that on the board until `forget`.
    #[wasm_bindgen(unchecked_return_type = "import('../js/shapes.js').Why | undefined")]
    pub fn ask(&mut self, step: u32, row: i16, col: i16) -> JsValue {
        self.why = self.run().and_then(|run| run.why(step.min(run.steps()), Pos::new(row, col)));
        self.why.as_ref().map(|why| object! { sentence: spans(&why.sentence), step: why.step }).into()
    }

    /// Takes the explanation off the board.
    pub fn forget(&mut self) {
        self.why = None;
    }

    /// Marks the wrong cells of a program's output, and looks for its mistake. The task ends in a `Report`.
    pub fn check(&mut self, output: String) -> Option<Task> {
        let (puzzle, run) = (self.puzzle.clone(), self.run()?);
        let Report { matched, verdict, wrong_cells } = check::judge(&puzzle, run, &output);
        let cells = list(wrong_cells.iter().take(PANEL_ENTRIES), |&pos| {
            object! { cell: cell(pos), text: string(say!(check::SHOULD_BE, cell = pos, sum = run.whole_value(pos), digit = run.whole_value(pos) % 10)) }
        });
        self.wrong = (!wrong_cells.is_empty()).then(|| CellSet::new(puzzle.size(), &wrong_cells));
        Some(Task::new(|progress| async move {
            let mut verdict = verdict;
            let differs = matched == check::Match::Differs;
            let suspects =
                if differs { check::suspects(&puzzle, &output, progress).await } else { Vec::new() };
            if differs && suspects.is_empty() {
                verdict = verdict.then(Text::from(&check::NO_SUSPECT));
            }
            let suspects = list(&suspects, |suspect| {
                object! { text: string(suspect.text()), choice: choice(&suspect.outcome.choice), step: suspect.outcome.step }
            });
            object! { right: matched == check::Match::Same, verdict: string(verdict), cells: cells, suspects: suspects }
        }))
    }

    /// Takes the wrong cells off the board.
    pub fn uncheck(&mut self) {
        self.wrong = None;
    }

    /// The legend, to go above steps as text.
    pub fn legend(&self) -> String {
        transcript::legend(self.puzzle.problem, plain::locale())
    }

    /// One step as text.
    pub fn transcript(&self, step: u32) -> Option<String> {
        self.run().map(|run| transcript::step(&self.puzzle, run, step.min(run.steps()), locale()))
    }
}
