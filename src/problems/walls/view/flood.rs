//! The flood from every wall, recorded up to the step limit and shown.

use std::rc::Rc;

use super::board::{self, SUMMED};
use super::plan::{Plan, Survey};
use super::summing::{SumRecorder, Summing};
use crate::base::cell_set::CellSet;
use crate::base::grid::Pos;
use crate::base::progress::Progress;
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::run::{Run, STEP_LIMIT, Why, note_truncation};
use crate::model::scene::{Key, Mark, Panel, Scene};
use crate::problems::walls::dfs::Dfs;
use crate::problems::walls::flood::Flood;
use crate::problems::walls::rules::{Digits, Map, digit};
use crate::problems::walls::step::Step;
use crate::problems::walls::text::colouring::{IN_QUEUE, QUEUE};
use crate::problems::walls::text::flood::{self as text, Code};
use crate::timeline::{END, Timeline, Visited};

const FLOODED: Tone = Tone::hue(0).shade(9);

struct Recording {
    timeline: Timeline,
    flood: Visited,
    plan: Rc<Plan>,
    summing: Summing,
    done: bool,
}

pub async fn record(map: Map, progress: Progress) -> Box<dyn Run> {
    let plan = Survey::by_colouring(&map, progress.part(0.0, 0.2)).await;
    let mut timeline = Timeline::new();
    let mut flood = Visited::new(map.size());
    let mut sums = SumRecorder::new(map.size());
    let mut done = false;

    let note = |step| match step {
        Step::Flood { cell, count } => {
            let now = timeline.advance(5);
            if count == 1 {
                timeline.begin_stride();
                flood.clear(now);
            }
            flood.insert(now, cell);
        }
        Step::Wall { cell, sum, .. } => sums.set(timeline.advance(1), cell, sum),
        _ => {
            flood.clear(timeline.advance(1));
            timeline.begin_stride();
            done = true;
        }
    };
    progress.part(0.2, 0.9).drain(Flood::new(map.clone()).take(STEP_LIMIT), STEP_LIMIT, note).await;

    let mut summing = sums.finish();
    if !done {
        summing.answer = default_answer(map, progress.part(0.9, 1.0)).await;
    }
    Box::new(Recording { timeline, flood, plan, summing, done })
}

async fn default_answer(map: Map, progress: Progress) -> String {
    let size = map.size();
    let mut digits = Digits::new(size);
    let note = |step| {
        if let Step::Wall { cell, sum, .. } = step {
            digits.set(cell, sum);
        }
    };
    progress.drain(Dfs::new(map), size.cells(), note).await;
    digits.into_text()
}

impl Recording {
    /// The queue holds the next cells to be flooded, as far as they lie beside one that has been.
    fn queue(&self, step: u32, flooded: &CellSet) -> Vec<Pos> {
        let is_queued = |cell: &Pos| {
            self.plan.map.is_open(*cell) && cell.neighbours().iter().any(|&side| flooded.contains(side))
        };
        self.flood.later(step).take_while(is_queued).collect()
    }

    fn flooding(&self, step: u32) -> Scene<'_> {
        let flooded = self.flood.at(step);
        let queue = self.queue(step, &flooded);
        let queued = CellSet::new(self.plan.map.size(), &queue);
        let summed = self.summing.summed(step);
        let fill = move |pos| match self.plan.map.is_wall(pos) {
            true if summed(pos) => SUMMED,
            true => Tone::WALL,
            false if flooded.contains(pos) => FLOODED,
            false if queued.contains(pos) => Tone::PENDING,
            false => Tone::FLOOR,
        };
        let total = self.flood.total(step);
        let done = say!(text::DONE, walls = self.summing.count(step), total);
        let mut scene = Scene::new(done, fill, self.summing.digits(&self.plan, step));
        scene.tally = Some(say!(text::TALLY, total));
        scene.stand_out(queue.len(), queue.iter().copied());
        let waiting = queue.len();
        let cells = move |skipped| queue.clone().into_iter().skip(skipped);
        scene.panels.push(Panel::cells(&QUEUE, waiting, cells, Tone::PENDING).shaped(4, 2));
        self.show_flood(step, &mut scene);
        scene
    }

    fn show_flood(&self, step: u32, scene: &mut Scene) {
        let mut cells = self.flood.entries(step);
        let n = cells.len() as u32;
        let Some(wall) = cells.next() else { return scene.light(&[Code::Walls]) };
        let named = Text::toned(Tone::FOCUS, wall);
        let mut focus = wall;
        if self.summing.wall_in(step).is_some() {
            scene.tell(&[Code::While, Code::Print], say!(text::COUNTED, wall = named, n, digit = digit(n)));
        } else if let Some(cell) = cells.next_back() {
            focus = cell;
            scene.marks.push(Mark::Ring(wall, FLOODED.full()));
            scene.tell(
                &[Code::While, Code::Pop, Code::Push],
                say!(text::REACH, wall, cell = Text::toned(FLOODED, cell), n),
            );
        } else {
            scene.tell(
                &[Code::Walls, Code::Start, Code::While, Code::Pop, Code::Push],
                say!(text::BEGIN, wall = named),
            );
        }
        scene.marks.push(Mark::Ring(focus, Tone::FOCUS));
    }
}

impl Run for Recording {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        let mut scene = self.flooding(step);
        if step == 0 {
            scene = Scene { panels: scene.panels, ..board::bare(&self.plan.map) };
        }
        let flooded = self.flood.entries(step).len();
        let cells = move |skipped| self.flood.latest_after(step, skipped);
        scene.panels.push(Panel::cells(&text::FLOODED, flooded, cells, FLOODED).shaped(4, 2));
        note_truncation(self, step, &mut scene);
        scene
    }

    fn legend(&self) -> Vec<Key> {
        let flood = [Key::cells([Tone::PENDING], &IN_QUEUE), Key::cells([FLOODED], &text::REACHED)];
        let reaches_floor = self.flood.total(END) > self.summing.count(END);
        flood.into_iter().filter(|_| reaches_floor).chain(self.plan.keys()).collect()
    }

    fn answer(&self) -> &str {
        &self.summing.answer
    }

    fn why(&self, _step: u32, cell: Pos) -> Option<Why> {
        let is_wall = self.plan.map.size().contains(cell) && self.plan.map.is_wall(cell);
        self.plan.why(cell, self.summing.step_of(cell).filter(|_| is_wall))
    }

    fn cut_short(&self) -> bool {
        !self.done
    }

    fn whole_value(&self, cell: Pos) -> u32 {
        self.plan.whole_value(cell)
    }
}
