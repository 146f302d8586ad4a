//! A colouring, depth first or breadth first, recorded and shown.

use std::rc::Rc;

use super::board;
use super::plan::{Plan, Survey};
use super::summing::{SumRecorder, Summing};
use crate::base::grid::Pos;
use crate::base::progress::Progress;
use crate::base::text::{Phrase, Text, say};
use crate::base::tone::Tone;
use crate::model::code::Line;
use crate::model::run::{Run, Why};
use crate::model::scene::{Mark, Panel, Scene, Shape};
use crate::problems::walls::bfs::Bfs;
use crate::problems::walls::dfs::Dfs;
use crate::problems::walls::rules::Map;
use crate::problems::walls::step::Step;
use crate::problems::walls::text::{self, colouring as words};
use crate::timeline::{Frontier, Place, Queue, Series, Stack, Timeline};

/// What differs between the two colourings.
pub trait Colouring: Iterator<Item = Step> + 'static {
    type Frontier: Frontier;
    const TITLE: &'static Phrase;
    const START: Line;
    const GROW: Line;
    const SUM: Line;

    fn start(map: Map) -> Self;

    /// The cell from which the search reached the one that it coloured in `step`.
    fn came_from(frontier: &Self::Frontier, step: u32) -> Option<Pos>;
}

impl Colouring for Dfs {
    type Frontier = Stack;
    const TITLE: &'static Phrase = &words::STACK;
    const START: Line = text::dfs::Code::Start.line();
    const GROW: Line = text::dfs::Code::Grow.line();
    const SUM: Line = text::dfs::Code::Sum.line();

    fn start(map: Map) -> Self {
        Self::new(map)
    }

    fn came_from(stack: &Stack, step: u32) -> Option<Pos> {
        stack.entries(step).nth(1)
    }
}

impl Colouring for Bfs {
    type Frontier = Queue;
    const TITLE: &'static Phrase = &words::QUEUE;
    const START: Line = text::bfs::Code::Start.line();
    const GROW: Line = text::bfs::Code::Grow.line();
    const SUM: Line = text::bfs::Code::Sum.line();

    fn start(map: Map) -> Self {
        Self::new(map)
    }

    fn came_from(queue: &Queue, step: u32) -> Option<Pos> {
        queue.entries(step).next()
    }
}

struct Recording<C: Colouring> {
    timeline: Timeline,
    frontier: C::Frontier,
    /// The size of the room being coloured.
    sizes: Series<u32>,
    plan: Rc<Plan>,
    summing: Summing,
}

pub async fn record<C: Colouring>(map: Map, progress: Progress) -> Box<dyn Run> {
    let size = map.size();
    let mut timeline = Timeline::new();
    let mut frontier = C::Frontier::new(size);
    progress.rest().await;
    let mut sizes = Series::new();
    let mut survey = Survey::new(&map);
    let mut sums = SumRecorder::new(size);
    progress.rest().await;

    let note = |step| match step {
        Step::Colour { cell, room, size, pending } => {
            let now = timeline.advance(5);
            if size == 1 {
                timeline.begin_stride();
            }
            while frontier.pending() >= pending {
                frontier.pop(now);
            }
            frontier.push(now, cell);
            sizes.set(now, size);
            survey.note(cell, room, size);
        }
        Step::Wall { cell, sum, .. } => sums.note(&mut timeline, cell, sum),
        _ => {
            timeline.advance(1);
            timeline.begin_stride();
        }
    };
    progress.drain(C::start(map), size.cells(), note).await;
    Box::new(Recording::<C> { timeline, frontier, sizes, plan: survey.finish(), summing: sums.finish() })
}

impl<C: Colouring> Recording<C> {
    fn waiting(&self, step: u32, tone: Tone) -> Panel {
        Panel::cells(C::TITLE, self.frontier.len(step) as usize, self.frontier.entries(step), tone)
    }

    /// The step in which `cell` was coloured, and its room grew to `size`.
    fn colouring(&self, step: u32, cell: Pos, size: u32) -> Scene<'_> {
        let plan = &*self.plan;
        let current = plan.label(cell);
        let places = self.frontier.places(step);
        let fill = move |pos| match plan.label(pos) {
            0 => Tone::WALL,
            _ if places(pos) == Place::Unseen => Tone::FLOOR,
            room => plan.tone(room).pale_if(room != current),
        };
        let glyph = move |pos| match plan.label(pos) {
            room if room == current => (pos == plan.first(room)).then_some(Shape::Count(size).into()),
            room => plan.size_label(pos).filter(|_| room < current),
        };
        let room = plan.name(current);
        let name = Text::toned(Tone::FOCUS, cell);
        let mut scene = Scene::new(say!(words::FIRST, cell = name.clone(), room = room.clone()), fill, glyph);
        scene.line = Some(C::START);
        if let Some(from) = C::came_from(&self.frontier, step).filter(|_| size > 1) {
            scene.marks.push(Mark::Glance(from));
            scene.tell(C::GROW, say!(words::GROW, cell = name, from, room, size));
        }
        if size == plan.size(current) {
            scene.sentence = scene.sentence.then(say!(words::COMPLETE, size));
        }
        scene.marks.push(Mark::Ring(cell, Tone::FOCUS));
        scene.tally = Some(say!(text::board::ROOMS, n = current));
        scene.panels = vec![self.waiting(step, plan.tone(current)), plan.table(current, size)];
        scene
    }
}

impl<C: Colouring> Run for Recording<C> {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        if step == 0 {
            let panels = vec![self.waiting(0, Tone::FLOOR), self.plan.table(0, 0)];
            return Scene { panels, ..board::bare(&self.plan.map) };
        }
        match self.frontier.newest(step).zip(self.sizes.set_in(step)) {
            Some((cell, size)) => self.colouring(step, cell, size),
            None => self.summing.scene(&self.plan, step, C::SUM),
        }
    }

    fn answer(&self) -> &str {
        &self.summing.answer
    }

    fn why(&self, _step: u32, cell: Pos) -> Option<Why> {
        let decided = self.frontier.pushed_at(cell).or_else(|| self.summing.step_of(cell));
        self.plan.why(cell, decided)
    }

    fn whole_value(&self, cell: Pos) -> u32 {
        self.plan.whole_value(cell)
    }
}
