//! The memoised walk, recorded and shown.

use super::board;
use super::fates::Fates;
use super::survey::Surveyor;
use crate::base::grid::Pos;
use crate::base::progress::Progress;
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::run::{Run, Why};
use crate::model::scene::{Key, Mark, Panel, Scene};
use crate::problems::maze::memo::Memo;
use crate::problems::maze::rules::{Arrows, output};
use crate::problems::maze::step::{Fate, Step};
use crate::problems::maze::text::memo::{self as text, Code};
use crate::timeline::{Frontier, Place, Stack, Ticks, Timeline};

struct Recording {
    timeline: Timeline,
    path: Stack,
    /// The steps that went on to a new cell.
    walks: Ticks,
    escapes: Ticks,
    fates: Fates,
    escaped: u32,
    answer: String,
}

pub async fn record(maze: Arrows, progress: Progress) -> Box<dyn Run> {
    let mut timeline = Timeline::new();
    let mut path = Stack::new(maze.size());
    let mut walks = Ticks::new();
    let mut escapes = Ticks::new();
    progress.rest().await;
    let mut surveyor = Surveyor::new(&maze);
    let mut count = 0;

    let note = |step| {
        let now = timeline.advance(1);
        surveyor.note(step);
        match step {
            Step::Walk { cell, length } => {
                if length == 1 {
                    timeline.begin_stride();
                }
                path.push(now, cell);
                walks.tick(now);
            }
            Step::Settle { fate, .. } => {
                path.pop(now);
                if fate == Fate::Escapes {
                    escapes.tick(now);
                }
            }
            Step::Done { escaped, .. } => {
                timeline.begin_stride();
                count = escaped;
            }
            _ => {}
        }
    };
    progress.part(0.0, 0.9).drain(Memo::new(maze.clone()), 2 * maze.size().cells(), note).await;
    let fates = Fates::new(maze, surveyor.finish(progress.part(0.9, 1.0)).await);
    Box::new(Recording { timeline, path, walks, escapes, fates, escaped: count, answer: output(count) })
}

impl Recording {
    fn walking(&self, step: u32) -> Scene<'_> {
        let places = self.path.places(step);
        let fill = move |pos| match places(pos) {
            Place::Unseen => Tone::FLOOR,
            Place::Waiting => Tone::PENDING,
            Place::Left => self.fates.tone(pos),
        };
        let places = self.path.places(step);
        let mut scene = self.fates.draw(fill, move |pos| places(pos) == Place::Left);
        scene.stand_out(self.path.len(step) as usize, self.path.entries(step));
        scene.tally = board::tally(self.escapes.count(step));
        if self.walks.happened(step) {
            self.show_walk(step, &mut scene);
        } else if step > 0 {
            self.show_settling(step, &mut scene);
        }
        scene
    }

    fn show_walk(&self, step: u32, scene: &mut Scene) {
        let Some(top) = self.path.newest(step) else { return };
        scene.marks.push(Mark::Ring(top, Tone::FOCUS));
        let cell = Text::toned(Tone::PENDING, top);
        match self.path.len(step) {
            1 => scene.tell(&[Code::Start, Code::While, Code::Walk], say!(text::BEGIN, cell)),
            n => scene.tell(&[Code::While, Code::Walk], say!(text::WALK, cell, n)),
        }
    }

    fn show_settling(&self, step: u32, scene: &mut Scene) {
        let Some(cell) = self.path.newest(step - 1) else { return };
        let turns_back = self.walks.happened(step - 1);
        let next = self.fates.maze.follow(cell);
        let fate = self.fates.of(cell);
        let phrase = match fate {
            Fate::Escapes if !self.fates.maze.size().contains(next) => &text::LEAVES,
            Fate::Escapes => &text::FOLLOWS_OUT,
            Fate::Cycle if turns_back => &text::CLOSES,
            Fate::Cycle => &text::ON_CYCLE,
            Fate::Trapped => &text::FOLLOWS_IN,
        };
        if turns_back {
            scene.light(&[Code::While, Code::Stop]);
        }
        scene.marks.push(Mark::Ring(cell, Tone::FOCUS));
        scene.tell(&[Code::Unwind, Code::Settle], say!(*phrase, cell = self.fates.name(cell), next));
    }
}

impl Run for Recording {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        let mut scene = if step == self.steps() {
            self.fates.finale(&[Code::Print], self.escaped)
        } else {
            self.walking(step)
        };
        let length = self.path.len(step) as usize;
        let cells = move |skipped| self.path.entries_after(step, skipped);
        scene.panels.push(Panel::cells(&text::PATH, length, cells, Tone::PENDING));
        scene
    }

    fn legend(&self) -> Vec<Key> {
        self.fates.legend(Some(&text::WAITING))
    }

    fn answer(&self) -> &str {
        &self.answer
    }

    fn why(&self, _step: u32, cell: Pos) -> Option<Why> {
        let settled = self.path.popped_at(cell)?;
        Some(self.fates.why(cell, Some(settled)))
    }
}
