//! The memoised walk, recorded and shown.

use super::board;
use super::fates::Fates;
use crate::base::grid::Pos;
use crate::base::progress::Progress;
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::run::{Run, Why};
use crate::model::scene::{Mark, Panel, Scene};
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
    let mut recording = Recording {
        timeline: Timeline::new(),
        path: Stack::new(maze.size()),
        walks: Ticks::new(),
        escapes: Ticks::new(),
        fates: Fates::new(&maze),
        escaped: 0,
        answer: String::new(),
    };
    let steps = 2 * maze.size().cells();
    progress.drain(Memo::new(maze), steps, |step| recording.note(step)).await;
    Box::new(recording)
}

impl Recording {
    fn note(&mut self, step: Step) {
        let now = self.timeline.advance(1);
        match step {
            Step::Walk { cell, length } => {
                if length == 1 {
                    self.timeline.begin_stride();
                }
                self.path.push(now, cell);
                self.walks.tick(now);
            }
            Step::Settle { cell, fate } => {
                self.path.pop(now);
                self.fates.settle(cell, fate);
                if fate == Fate::Escapes {
                    self.escapes.tick(now);
                }
            }
            Step::Done { escaped, .. } => {
                self.timeline.begin_stride();
                self.escaped = escaped;
                self.answer = output(escaped);
            }
            _ => {}
        }
    }

    fn walking(&self, step: u32) -> Scene<'_> {
        let places = self.path.places(step);
        let mut scene = board::draw(&self.fates.maze, move |pos| match places(pos) {
            Place::Unseen => Tone::FLOOR,
            Place::Waiting => Tone::PENDING,
            Place::Left => board::tone(self.fates.of(pos)),
        });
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
            1 => scene.tell(Code::Start, say!(text::BEGIN, cell)),
            n => scene.tell(Code::Walk, say!(text::WALK, cell, n)),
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
        let line = if turns_back { Code::Stop } else { Code::Settle };
        scene.marks.push(Mark::Ring(cell, Tone::FOCUS));
        scene.tell(line, say!(*phrase, cell = Text::toned(board::tone(fate), cell), next));
    }
}

impl Run for Recording {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        let mut scene = if step == self.steps() {
            self.fates.finale(Code::Print.line(), self.escaped)
        } else {
            self.walking(step)
        };
        let length = self.path.len(step) as usize;
        scene.panels.push(Panel::cells(&text::PATH, length, self.path.entries(step), Tone::PENDING));
        scene
    }

    fn answer(&self) -> &str {
        &self.answer
    }

    fn why(&self, _step: u32, cell: Pos) -> Option<Why> {
        let settled = self.path.popped_at(cell)?;
        Some(self.fates.why(cell, Some(settled)))
    }
}
