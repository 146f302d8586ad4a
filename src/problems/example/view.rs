//! The scan, recorded and shown.

use super::scan::{Scan, Step, output};
use super::text::{self, Code};
use crate::base::grid::Pos;
use crate::base::progress::Progress;
use crate::base::text::say;
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::run::{Run, Why};
use crate::model::scene::{Key, Mark, Scene};
use crate::timeline::{END, Series, Stamps, Timeline};

struct Recording {
    puzzle: Puzzle,
    timeline: Timeline,
    steps: Series<Step>,
    is_tree: Stamps<bool>,
    answer: String,
}

pub async fn record(puzzle: Puzzle, progress: Progress) -> Box<dyn Run> {
    let mut timeline = Timeline::new();
    let mut steps = Series::new();
    let mut is_tree = Stamps::new(puzzle.size());
    let note = |step: Step| {
        let now = timeline.advance(1);
        if step.cell.col == 0 {
            timeline.begin_stride();
        }
        steps.set(now, step);
        is_tree.set(now, step.cell, step.is_tree);
    };
    progress.drain(Scan::new(&puzzle), puzzle.size().cells(), note).await;
    let answer = output(steps.at(END).map_or(0, |step| step.trees));
    Box::new(Recording { puzzle, timeline, steps, is_tree, answer })
}

pub fn still(puzzle: &Puzzle) -> Scene<'_> {
    Scene::new(say!(text::START, size = puzzle.size()), |_| Tone::FLOOR, |_| None)
}

impl Run for Recording {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        let Some(Step { cell, is_tree, trees }) = self.steps.at(step) else { return still(&self.puzzle) };
        let fill = move |pos| match self.is_tree.at(step, pos) {
            Some(true) => Tone::GOOD,
            Some(false) => Tone::STONE,
            None => Tone::FLOOR,
        };
        let mut scene = Scene::new(say!(text::SEEN, cell, trees), fill, |_| None);
        scene.light(if is_tree { &[Code::Each, Code::Count] } else { &[Code::Each] });
        scene.marks.push(Mark::Ring(cell, Tone::FOCUS));
        scene
    }

    fn legend(&self) -> Vec<Key> {
        let has = |value| self.puzzle.grid.rows().any(|row| row.contains(&value));
        let trees = has(1).then(|| Key::cells([Tone::GOOD], &text::TREE));
        let empty = has(0).then(|| Key::cells([Tone::STONE], &text::EMPTY));
        trees.into_iter().chain(empty).collect()
    }

    fn answer(&self) -> &str {
        &self.answer
    }

    fn why(&self, _step: u32, cell: Pos) -> Option<Why> {
        let step = self.is_tree.step_of(cell)?;
        let scene = self.scene(step);
        Some(Why::new(scene.sentence, Some(step), scene.marks))
    }
}
