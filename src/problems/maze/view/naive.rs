//! The walk from every cell, recorded up to the step limit and shown.

use super::board;
use super::fates::Fates;
use crate::base::grid::Pos;
use crate::base::progress::Progress;
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::run::{Run, STEP_LIMIT, Why, note_truncation};
use crate::model::scene::{Key, Mark, Panel, Scene};
use crate::problems::maze::bfs::Bfs;
use crate::problems::maze::naive::Naive;
use crate::problems::maze::rules::{Arrows, output};
use crate::problems::maze::step::{Fate, Step};
use crate::problems::maze::text::naive::{self as text, Code};
use crate::timeline::{Stamps, Ticks, Timeline, Visited};

struct Recording {
    timeline: Timeline,
    walk: Visited,
    verdicts: Stamps<()>,
    escapes: Ticks,
    fates: Fates,
    /// `None` if the recording stopped before the algorithm did.
    escaped: Option<u32>,
    answer: String,
}

pub async fn record(maze: Arrows, progress: Progress) -> Box<dyn Run> {
    let size = maze.size();
    let mut recording = Recording {
        fates: Fates::find(&maze, progress.part(0.0, 0.2)).await,
        timeline: Timeline::new(),
        walk: Visited::new(size),
        verdicts: Stamps::new(size),
        escapes: Ticks::new(),
        escaped: None,
        answer: String::new(),
    };
    let steps = Naive::new(maze.clone()).take(STEP_LIMIT);
    progress.part(0.2, 0.9).drain(steps, STEP_LIMIT, |step| recording.note(step)).await;
    if recording.cut_short() {
        let take_answer = |step| {
            if let Step::Done { escaped, .. } = step {
                recording.answer = output(escaped);
            }
        };
        progress.part(0.9, 1.0).drain(Bfs::new(maze), size.cells(), take_answer).await;
    }
    Box::new(recording)
}

impl Recording {
    fn note(&mut self, step: Step) {
        let now = self.timeline.advance(1);
        match step {
            Step::Walk { cell, length } => {
                if length == 1 {
                    self.timeline.begin_stride();
                    self.walk.clear(now);
                }
                self.walk.insert(now, cell);
            }
            Step::Verdict { cell, escapes } => {
                self.verdicts.set(now, cell, ());
                if escapes {
                    self.escapes.tick(now);
                }
            }
            Step::Done { escaped, .. } => {
                self.timeline.begin_stride();
                self.walk.clear(now);
                self.escaped = Some(escaped);
                self.answer = output(escaped);
            }
            _ => {}
        }
    }

    fn walking(&self, step: u32) -> Scene<'_> {
        let start = self.walk.entries(step).next();
        let judged = start.filter(|&start| self.verdicts.step_of(start) == Some(step));
        let on_walk = self.walk.at(step);
        let is_judged = move |pos| self.verdicts.at(step, pos).is_some();
        let fill = move |pos| match is_judged(pos) {
            _ if on_walk.contains(pos) && judged != Some(pos) => Tone::PENDING,
            true => self.fates.tone(pos),
            false => Tone::FLOOR,
        };
        let mut scene = self.fates.draw(fill, is_judged);
        let n = self.walk.entries(step).len();
        scene.stand_out(n, self.walk.entries(step));
        scene.tally = board::tally(self.escapes.count(step));
        if let Some(start) = judged {
            let fate = self.fates.of(start);
            let phrase = if fate == Fate::Escapes { &text::OUT } else { &text::STUCK };
            scene.marks.push(Mark::Ring(start, Tone::FOCUS));
            scene.tell(&[Code::While, Code::Count], say!(*phrase, start = self.fates.name(start), n));
        } else if let Some((start, last)) = start.zip(self.walk.entries(step).next_back()) {
            let cell = Text::toned(Tone::PENDING, last);
            scene.marks.push(Mark::Ring(last, Tone::FOCUS));
            match n {
                1 => {
                    scene.tell(&[Code::Start, Code::Forget, Code::While, Code::Walk], say!(text::BEGIN, cell))
                }
                _ => scene.tell(&[Code::While, Code::Walk], say!(text::WALK, start, cell, n)),
            }
        }
        scene
    }
}

impl Run for Recording {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        let mut scene = match self.escaped {
            Some(escaped) if step == self.steps() => self.fates.finale(&[Code::Print], escaped),
            _ => self.walking(step),
        };
        let cells = move |skipped| self.walk.latest_after(step, skipped);
        scene.panels.push(Panel::cells(&text::PATH, self.walk.entries(step).len(), cells, Tone::PENDING));
        note_truncation(self, step, &mut scene);
        scene
    }

    fn legend(&self) -> Vec<Key> {
        self.fates.legend(Some(&text::WAITING))
    }

    fn answer(&self) -> &str {
        &self.answer
    }

    fn why(&self, _step: u32, cell: Pos) -> Option<Why> {
        self.fates.maze.size().contains(cell).then(|| self.fates.why(cell, self.verdicts.step_of(cell)))
    }

    fn cut_short(&self) -> bool {
        self.escaped.is_none()
    }
}
