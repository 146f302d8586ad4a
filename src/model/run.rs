//! A recorded run of an algorithm, which gives the scene at any step without replaying it.

use std::rc::Rc;

use super::scene::{Mark, Scene};
use crate::base::grid::Pos;
use crate::base::text::{Text, catalog};
use crate::base::tone::Tone;

/// The columns where a problem's pieces stand, in rising order.
pub type Placement = Vec<i16>;

/// What to watch, in a problem that searches over placements. The default is the best one's game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choice {
    /// The search itself, one step per placement.
    pub search: bool,
    pub placement: Option<Placement>,
}

/// Step 0 is before anything happened; step `n` is after the iterator's `n`-th item.
pub trait Run {
    /// The number of the last step.
    fn steps(&self) -> u32;

    fn scene(&self, step: u32) -> Scene<'_>;

    /// Which of the problem's larger moves `step` (from 1) belongs to. Never falls.
    fn stride(&self, step: u32) -> u32;

    /// Cells read up to and including `step`. Every step counts for at least one.
    fn examined(&self, step: u32) -> u64;

    /// The judge's output.
    fn answer(&self) -> &str;

    /// Why what `cell` shows at `step` ends as it does.
    fn why(&self, step: u32, cell: Pos) -> Option<Why>;

    /// Whether recording stopped at the step limit.
    fn cut_short(&self) -> bool {
        false
    }

    /// Where the answer is a grid of digits: the whole number behind the digit of `cell`.
    fn whole_value(&self, _cell: Pos) -> u32 {
        0
    }

    /// Switches to another game, or to the search. The choice has passed `Puzzle::allows`.
    fn choose(&mut self, _choice: &Choice) {}
}

/// An explanation, laid over the scene.
#[derive(Clone)]
pub struct Why {
    pub sentence: Text,
    /// The step that decided it, if the run got that far.
    pub step: Option<u32>,
    pub tone: Rc<dyn Fn(Pos) -> Option<Tone>>,
    pub marks: Vec<Mark>,
}

impl dyn Run + '_ {
    /// The end of the next stride.
    pub fn stride_forward(&self, step: u32) -> u32 {
        if step >= self.steps() {
            return self.steps();
        }
        let next = self.stride(step + 1);
        self.last_step(&|step| self.stride(step) <= next)
    }

    /// The end of the stride before the one that `step` is in.
    pub fn stride_back(&self, step: u32) -> u32 {
        if step == 0 {
            return 0;
        }
        let current = self.stride(step);
        self.last_step(&|step| self.stride(step) < current)
    }

    /// How far the run is when the clock of cells examined shows `clock`.
    pub fn step_at(&self, clock: u64) -> u32 {
        self.last_step(&|step| self.examined(step) <= clock)
    }

    /// The last step for which `holds`, which is taken to be true of step 0.
    fn last_step(&self, holds: &dyn Fn(u32) -> bool) -> u32 {
        let (mut low, mut high) = (0, self.steps());
        while low < high {
            let middle = high - (high - low) / 2;
            if holds(middle) { low = middle } else { high = middle - 1 }
        }
        low
    }
}

catalog! {
    STEP_OF "step {step} of {steps}" "{step} / {steps}단계"
    CUT_SHORT "Recording stopped at the limit of {limit} steps, with the algorithm still at work. The answer shown is the default algorithm's."
        "기록 한도인 {limit}단계에 이르러 멈췄습니다. 알고리즘은 아직 끝나지 않았고, 표시된 답은 기본 알고리즘의 답입니다."
}
