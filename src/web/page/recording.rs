//! A recorded run that the page holds, with whatever the user has laid over it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::check;
use super::frame::{Frame, LegendKey};
use super::locale::locale;
use super::task::CheckTask;
use super::values::{Cell, Choice, Span, spans};
use crate::base::cell_set::CellSet;
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::run::{self, Run, Why};
use crate::model::scene::{Scene, Shape};
use crate::render::transcript::Transcript;
use crate::tools::check::judge;

#[wasm_bindgen]
pub struct Recording {
    puzzle: Puzzle,
    /// `None` in a still, which shows the bare puzzle.
    run: Option<Box<dyn Run>>,
    why: Option<Why>,
    wrong_cells: Option<CellSet>,
}

/// Why a cell ends as it does.
#[derive(Serialize, Tsify)]
pub struct Explanation {
    sentence: Vec<Span>,
    /// The step that decided it, if the run got that far.
    #[tsify(optional)]
    step: Option<u32>,
}

impl Recording {
    pub fn new(puzzle: Puzzle, run: Option<Box<dyn Run>>) -> Self {
        Self { puzzle, run, why: None, wrong_cells: None }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn run(&self) -> Option<&dyn Run> {
        self.run.as_deref()
    }

    pub fn scene(&self, step: u32) -> Scene<'_> {
        let scene = self.unexplained_scene(step);
        match &self.why {
            Some(why) => with_explanation(scene, why),
            None => scene,
        }
    }

    pub fn unexplained_scene(&self, step: u32) -> Scene<'_> {
        let Some(run) = self.run() else { return (self.puzzle.problem.still)(&self.puzzle) };
        let scene = run.scene(self.clamp(step));
        match &self.wrong_cells {
            Some(cells) => with_wrong_cells(scene, cells, run),
            None => scene,
        }
    }

    fn clamp(&self, step: u32) -> u32 {
        step.min(self.steps())
    }
}

fn with_wrong_cells<'a>(mut scene: Scene<'a>, cells: &'a CellSet, run: &'a dyn Run) -> Scene<'a> {
    let usual_glyph = scene.glyph;
    scene.glyph = Box::new(move |pos| {
        if cells.contains(pos) { Some(Shape::Number(run.whole_value(pos)).into()) } else { usual_glyph(pos) }
    });
    scene.repaint(|pos| cells.contains(pos).then_some(Tone::BAD))
}

fn with_explanation<'a>(mut scene: Scene<'a>, why: &'a Why) -> Scene<'a> {
    // What belongs to the step gives way; what belongs to the board stays.
    scene.marks.retain(|mark| mark.is_fixture());
    scene.marks.extend(why.marks.iter().cloned());
    scene.standouts.clone_from(&why.standouts);
    scene.recolour(|pos, under| (why.tone)(pos).unwrap_or(under.faded()))
}

#[wasm_bindgen]
impl Recording {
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

    /// The end of the next stride.
    #[wasm_bindgen(js_name = strideForward)]
    pub fn stride_forward(&self, step: u32) -> u32 {
        self.run().map_or(0, |run| run.timeline().stride_forward(step))
    }

    /// The end of the stride before the one that `step` is in.
    #[wasm_bindgen(js_name = strideBack)]
    pub fn stride_back(&self, step: u32) -> u32 {
        self.run().map_or(0, |run| run.timeline().stride_back(self.clamp(step)))
    }

    /// The clock of cells examined, at `step`.
    pub fn examined(&self, step: u32) -> f64 {
        self.run().map_or(0, |run| run.timeline().examined(self.clamp(step))) as f64
    }

    /// The step at a reading of that clock.
    #[wasm_bindgen(js_name = stepAt)]
    pub fn step_at(&self, clock: f64) -> u32 {
        self.run().map_or(0, |run| run.timeline().step_at(clock as u64))
    }

    /// Watches the search or a placement. False, and the best game, if the puzzle has no such thing.
    pub fn choose(&mut self, choice: Ts<Choice>) -> Result<bool, JsError> {
        let wanted = run::Choice::from(choice.to_rust()?);
        let allowed = self.puzzle.allows(&wanted).is_ok();
        let choice = if allowed { wanted } else { run::Choice::default() };
        if let Some(run) = &mut self.run {
            run.choose(&choice);
        }
        Ok(allowed)
    }

    /// Explains a cell, and shows that on the board until `clearExplanation`.
    pub fn explain(&mut self, step: u32, cell: Ts<Cell>) -> Result<Option<Ts<Explanation>>, JsError> {
        let pos = cell.to_rust()?.into();
        self.why = self.run().and_then(|run| run.why(self.clamp(step), pos));
        let Some(why) = &self.why else { return Ok(None) };
        let explanation = Explanation { sentence: spans(&why.sentence), step: why.step };
        Ok(Some(explanation.into_ts()?))
    }

    /// Takes the explanation off the board.
    #[wasm_bindgen(js_name = clearExplanation)]
    pub fn clear_explanation(&mut self) {
        self.why = None;
    }

    /// Marks the wrong cells of a program's output, and starts to look for its mistake. Not in a still.
    pub fn check(&mut self, output: String) -> Option<CheckTask> {
        let run = self.run.as_deref()?;
        let judged = judge(&self.puzzle, run, &output);
        let any_wrong = !judged.wrong_cells.is_empty();
        self.wrong_cells = any_wrong.then(|| CellSet::new(self.puzzle.size(), &judged.wrong_cells));
        Some(check::report(self.puzzle.clone(), run, output, judged))
    }

    /// Takes the wrong cells off the board.
    #[wasm_bindgen(js_name = clearWrongCells)]
    pub fn clear_wrong_cells(&mut self) {
        self.wrong_cells = None;
    }

    /// What its colours and figures mean; nothing in a still.
    pub fn legend(&self) -> Result<Vec<Ts<LegendKey>>, JsError> {
        let keys = self.run().map(Run::legend).unwrap_or_default();
        keys.into_iter().map(|key| Ok(LegendKey::from(key).into_ts()?)).collect()
    }

    /// What goes beside a step, without drawing it.
    pub fn frame(&self, step: u32) -> Result<Ts<Frame>, JsError> {
        Ok(Frame::from(&self.unexplained_scene(step)).into_ts()?)
    }

    /// Steps as text, below their key. Empty in a still.
    pub fn transcript(&self, steps: &[u32], with_ring: bool) -> String {
        let Some(run) = self.run() else { return String::new() };
        let mut steps = steps.iter().map(|&step| self.clamp(step));
        Transcript::new(&self.puzzle, run, locale(), with_ring).write(&mut steps)
    }
}
