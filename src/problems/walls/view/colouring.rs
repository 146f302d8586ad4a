//! A colouring, depth first or breadth first, recorded and shown.

use std::rc::Rc;

use super::board::{self, letters};
use super::distances::Distances;
use super::plan::{Plan, Survey};
use super::summing::{SumRecorder, Summing};
use crate::base::grid::{Grid, Pos};
use crate::base::progress::Progress;
use crate::base::text::{Phrase, Text, say};
use crate::base::tone::Tone;
use crate::model::code::Line;
use crate::model::run::{Run, Why};
use crate::model::scene::{Key, Link, Mark, Panel, Scene, Shape};
use crate::problems::walls::bfs::Bfs;
use crate::problems::walls::dfs::Dfs;
use crate::problems::walls::rules::Map;
use crate::problems::walls::step::Step;
use crate::problems::walls::text::{self, colouring as words};
use crate::timeline::{Frontier, Place, Queue, Series, Stack, Timeline};

/// The lines of the pseudocode that each kind of step runs.
pub struct Lines {
    start: &'static [Line],
    grow: &'static [Line],
    /// Before either of those, when cells have nothing new beside them.
    pop: &'static [Line],
    sum: &'static [Line],
}

/// What differs between the two colourings.
pub trait Colouring: Iterator<Item = Step> + 'static {
    type Frontier: Frontier;
    const TITLE: &'static Phrase;
    const WAITING: &'static Phrase;
    const ROOMS: &'static Phrase;
    const LINES: Lines;
    const SHADES_BY_DISTANCE: bool;

    fn start(map: Map) -> Self;

    /// The cell from which the search reached the one that it coloured in `step`.
    fn came_from(frontier: &Self::Frontier, step: u32) -> Option<Pos>;

    /// Shows more of the waiting cells than their colour.
    fn draw_frontier<'a>(_frontier: &'a Self::Frontier, _step: u32, _scene: &mut Scene<'a>) {}
}

impl Colouring for Dfs {
    type Frontier = Stack;
    const TITLE: &'static Phrase = &words::STACK;
    const WAITING: &'static Phrase = &words::ON_STACK;
    const ROOMS: &'static Phrase = &words::ROOMS;
    const LINES: Lines = {
        use text::dfs::Code::*;
        Lines {
            start: &[Scan.line(), Start.line()],
            grow: &[While.line(), Look.line(), Grow.line()],
            pop: &[While.line(), Look.line(), Pop.line()],
            sum: &[Walls.line(), Sum.line()],
        }
    };
    const SHADES_BY_DISTANCE: bool = false;

    fn start(map: Map) -> Self {
        Self::new(map)
    }

    fn came_from(stack: &Stack, step: u32) -> Option<Pos> {
        stack.entries(step).nth(1)
    }

    /// A stack is a path: each cell lies on the one that it was reached from.
    fn draw_frontier<'a>(stack: &'a Stack, step: u32, scene: &mut Scene<'a>) {
        let places = stack.places(step);
        scene.link = Some(Box::new(move |pos| {
            let below = stack.below(pos).filter(|_| places(pos) == Place::Waiting)?;
            pos.dir_to(below).map(Link::Line)
        }));
    }
}

impl Colouring for Bfs {
    type Frontier = Queue;
    const TITLE: &'static Phrase = &words::QUEUE;
    const WAITING: &'static Phrase = &words::IN_QUEUE;
    const ROOMS: &'static Phrase = &words::SHADED_ROOMS;
    const LINES: Lines = {
        use text::bfs::Code::*;
        Lines {
            start: &[Scan.line(), Start.line()],
            grow: &[Look.line(), Grow.line()],
            pop: &[While.line(), Look.line(), Pop.line()],
            sum: &[Walls.line(), Sum.line()],
        }
    };
    const SHADES_BY_DISTANCE: bool = true;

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
    shades: Option<Grid<Tone>>,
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
    let mut distances = C::SHADES_BY_DISTANCE.then(|| Distances::new(size));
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
            if let Some(distances) = &mut distances {
                distances.note(cell, size);
            }
        }
        Step::Wall { cell, sum, .. } => sums.note(&mut timeline, cell, sum),
        _ => {
            timeline.advance(1);
            timeline.begin_stride();
        }
    };
    progress.part(0.0, 0.9).drain(C::start(map), size.cells(), note).await;
    let plan = survey.finish();
    let shades = match distances {
        Some(distances) => Some(distances.shades(&plan, progress.part(0.9, 1.0)).await),
        None => None,
    };
    Box::new(Recording::<C> { timeline, frontier, sizes, plan, shades, summing: sums.finish() })
}

impl<C: Colouring> Recording<C> {
    fn waiting(&self, step: u32) -> Panel<'_> {
        let cells = move |skipped| self.frontier.entries_after(step, skipped);
        Panel::cells(C::TITLE, self.frontier.len(step) as usize, cells, Tone::PENDING).shaped(4, 2)
    }

    /// The board while the `current` room has `size` cells.
    fn draw(&self, step: u32, current: u32, size: u32, sentence: Text) -> Scene<'_> {
        let plan = &*self.plan;
        let places = self.frontier.places(step);
        let fill = move |pos| match (plan.label(pos), places(pos)) {
            (0, _) => Tone::WALL,
            (_, Place::Unseen) => Tone::FLOOR,
            (_, Place::Waiting) => Tone::PENDING,
            (room, Place::Left) => {
                self.shades.as_ref().map_or_else(|| plan.tone(room).pale(), |shades| shades[pos])
            }
        };
        let glyph = move |pos| match plan.label(pos) {
            room if room == current => {
                (pos == plan.first(room)).then(|| Shape::Name(letters(room), Some(size)).into())
            }
            room => plan.name_on(pos).filter(|_| room < current),
        };
        let mut scene = Scene::new(sentence, fill, glyph);
        scene.stand_out(self.frontier.len(step) as usize, self.frontier.entries(step));
        C::draw_frontier(&self.frontier, step, &mut scene);
        scene
    }

    /// The step in which `cell` was coloured, and its room grew to `size`.
    fn colouring(&self, step: u32, cell: Pos, size: u32) -> Scene<'_> {
        let current = self.plan.label(cell);
        let room = self.plan.name(current);
        let name = Text::toned(Tone::FOCUS, cell);
        let from = C::came_from(&self.frontier, step).filter(|_| size > 1);
        let (lines, mut sentence) = match from {
            Some(from) => (C::LINES.grow, say!(words::GROW, cell = name, from, room, size)),
            None => (C::LINES.start, say!(words::FIRST, cell = name, room)),
        };
        if size == self.plan.size(current) {
            sentence = sentence.then(say!(words::COMPLETE, size));
        }
        let mut scene = self.draw(step, current, size, sentence);
        scene.light(lines);
        let has_popped = self.frontier.len(step) <= self.frontier.len(step - 1);
        if has_popped {
            scene.light(C::LINES.pop);
        }
        scene.marks.extend(from.map(Mark::Glance));
        scene.marks.push(Mark::Ring(cell, Tone::FOCUS));
        scene.tally = Some(say!(text::board::ROOMS, n = current));
        scene.panels = vec![self.waiting(step), self.plan.table(current, size)];
        scene
    }
}

impl<C: Colouring> Run for Recording<C> {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        if step == 0 {
            let panels = vec![self.waiting(0), self.plan.table(0, 0)];
            return Scene { panels, ..board::bare(&self.plan.map) };
        }
        match self.frontier.newest(step).zip(self.sizes.set_in(step)) {
            Some((cell, size)) => self.colouring(step, cell, size),
            None => self.summing.scene(&self.plan, step, C::LINES.sum),
        }
    }

    fn legend(&self) -> Vec<Key> {
        let waiting = (self.plan.count() > 0).then(|| Key::cells([Tone::PENDING], C::WAITING));
        waiting.into_iter().chain(self.plan.rooms_key(C::ROOMS)).chain(self.plan.keys()).collect()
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
