//! The search from the exits, recorded and shown.

use std::vec;

use super::board;
use super::fates::Fates;
use super::looks::{self, Visit};
use crate::base::grid::{Dir, Pos};
use crate::base::progress::Progress;
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::run::{Run, Why};
use crate::model::scene::{Key, Mark, Panel, Scene};
use crate::problems::maze::bfs::Bfs;
use crate::problems::maze::rules::{Arrows, output};
use crate::problems::maze::step::Step;
use crate::problems::maze::text::bfs::{self as text, Code};
use crate::timeline::{Frontier, Place, Queue, Timeline};

struct Recording {
    timeline: Timeline,
    queue: Queue,
    fates: Fates,
    escaped: u32,
    answer: String,
    /// While recording: the border cells that have not been tested, and the layer being visited.
    border: vec::IntoIter<(Pos, Dir)>,
    layer: Option<u32>,
}

pub async fn record(maze: Arrows, progress: Progress) -> Box<dyn Run> {
    let mut recording = Recording {
        fates: Fates::find(&maze, progress.part(0.0, 0.4)).await,
        timeline: Timeline::new(),
        queue: Queue::new(maze.size()),
        escaped: 0,
        answer: String::new(),
        border: maze.border().into_iter(),
        layer: None,
    };
    let cells = maze.size().cells();
    progress.part(0.4, 1.0).drain(Bfs::new(maze), cells, |step| recording.note(step)).await;
    Box::new(recording)
}

impl Recording {
    fn note(&mut self, step: Step) {
        match step {
            Step::Exit { cell } => {
                let way_out = self.fates.maze.arrow(cell);
                let passed = self.border.position(|(tested, out)| tested == cell && Some(out) == way_out);
                let now = self.timeline.advance(passed.unwrap_or(0) as u16 + 1);
                self.queue.push(now, cell);
            }
            Step::Visit { layer, joined, .. } => {
                let rest_of_border = self.border.by_ref().count() as u16;
                let now = self.timeline.advance(rest_of_border + 4);
                if self.layer != Some(layer) {
                    self.timeline.begin_stride();
                    self.layer = Some(layer);
                }
                self.queue.pop(now);
                for &next in joined.iter() {
                    self.queue.push(now, next);
                }
            }
            Step::Done { escaped, .. } => {
                self.timeline.advance(self.border.len() as u16 + 1);
                self.timeline.begin_stride();
                self.escaped = escaped;
                self.answer = output(escaped);
            }
            _ => {}
        }
    }

    fn searching(&self, step: u32) -> Scene<'_> {
        let places = self.queue.places(step);
        let fill = move |pos| match places(pos) {
            Place::Unseen => Tone::FLOOR,
            Place::Waiting => Tone::PENDING,
            Place::Left => self.fates.tone(pos),
        };
        let places = self.queue.places(step);
        let mut scene = self.fates.draw(fill, move |pos| places(pos) != Place::Unseen);
        scene.stand_out(self.queue.len(step) as usize, self.queue.entries(step));
        scene.tally = board::tally(self.queue.popped(step));
        let joined = self.queue.pushed_in(step);
        if let [cell] = self.queue.popped_in(step)[..] {
            let visit = Visit { maze: &self.fates.maze, cell, joined: &joined };
            show_visit(&visit, self.queue.popped(step), &mut scene);
        } else if let [exit] = joined[..] {
            scene.marks.push(Mark::Ring(exit, Tone::FOCUS));
            let cell = Text::toned(Tone::PENDING, exit);
            scene.tell(&[Code::Seed], say!(text::EXIT, cell, n = self.queue.len(step)));
        }
        scene
    }
}

fn show_visit(visit: &Visit, count: u32, scene: &mut Scene) {
    scene.marks = visit.marks();
    scene.panels.push(visit.panel());
    scene.light(&[Code::While, Code::Pop, Code::Look, Code::Test]);
    let cell = Text::toned(Tone::FOCUS, visit.cell);
    let names = visit.joined.iter().map(|&next| Text::toned(Tone::PENDING, next));
    let names = Text::Joined(", ", names.collect());
    match visit.joined.len() {
        0 => scene.sentence = say!(text::VISIT_ALONE, cell, count),
        n => scene.tell(&[Code::Push], say!(text::VISIT, cell, count, names, n)),
    }
}

impl Run for Recording {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        let mut scene = if step == self.steps() {
            self.fates.finale(&[Code::While, Code::Print], self.escaped)
        } else {
            self.searching(step)
        };
        if scene.panels.is_empty() {
            scene.panels.push(looks::none());
        }
        let waiting = self.queue.len(step) as usize;
        let cells = move |skipped| self.queue.entries_after(step, skipped);
        scene.panels.push(Panel::cells(&text::QUEUE, waiting, cells, Tone::PENDING));
        scene
    }

    fn legend(&self) -> Vec<Key> {
        self.fates.legend((self.escaped > 0).then_some(&text::WAITING))
    }

    fn answer(&self) -> &str {
        &self.answer
    }

    fn why(&self, _step: u32, cell: Pos) -> Option<Why> {
        let decided = self.queue.pushed_at(cell).unwrap_or(self.steps());
        self.fates.maze.size().contains(cell).then(|| self.fates.why(cell, Some(decided)))
    }
}
