//! The recording of a colouring, depth first or breadth first: a step per open cell, then the walls.

use super::hues::Clashes;
use super::look;
use super::plan::Plan;
use super::rooms::{Labeller, Solver};
use super::step::{Digits, Step};
use crate::base::grid::{Grid, Pos};
use crate::base::progress::Progress;
use crate::base::text::{Text, catalog, say};
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::run::{Run, Why};
use crate::model::scene::{Entry, Mark, Panel, Scene, Shape};

#[derive(Clone, Copy)]
pub enum Frontier {
    Stack,
    Queue,
}

/// The line of both pseudocodes that sums a wall.
const SUM_LINE: u8 = 7;

pub struct Colouring {
    pub plan: Plan,
    frontier: Frontier,
    /// For each step: the cell coloured, and how long the stack or queue then is.
    order: Vec<(Pos, u32)>,
    /// The step that coloured each open cell; 0 for the others.
    stamps: Grid<u32>,
}

pub async fn record<L: Labeller>(puzzle: Puzzle, frontier: Frontier, progress: Progress) -> Colouring {
    let size = puzzle.size();
    let mut solver = Solver::<L>::paced(&puzzle).await;
    let (mut stamps, mut digits) = (puzzle.grid.map(|_| 0).await, Digits::new(size).await);
    let (mut order, mut clashes) = (Vec::with_capacity(solver.rooms.open), Clashes::new(&solver.rooms));
    let note = |step| match step {
        Step::Colour { cell, pending, .. } => {
            order.push((cell, pending));
            stamps[cell] = order.len() as u32;
        }
        Step::Wall { cell, rooms, sum } => {
            digits.set(cell, sum);
            clashes.note(&rooms);
        }
        _ => {}
    };
    progress.part(0.0, 0.9).drain_ref(&mut solver, size.cells(), note).await;
    let looks = clashes.settle(&solver.rooms, &order, progress.part(0.9, 1.0)).await;
    Colouring { plan: Plan::new(solver.rooms, looks, digits.finish()), frontier, order, stamps }
}

impl Colouring {
    fn cell(&self, step: u32) -> Pos {
        self.order[step as usize - 1].0
    }

    /// The cell that the search was on when it coloured the cell of `step`.
    ///
    /// Depth first, that is the neighbour coloured last before it; breadth first, the queue's front.
    fn parent(&self, step: u32) -> u32 {
        match self.frontier {
            Frontier::Stack => {
                self.stamps.around(self.cell(step)).into_iter().filter(|&at| at < step).fold(0, u32::max)
            }
            Frontier::Queue => step + 1 - self.order[step as usize - 1].1,
        }
    }

    fn frontier(&self, step: u32, tone: Tone) -> Panel {
        let n = step
            .checked_sub(1)
            .and_then(|index| self.order.get(index as usize))
            .map_or(0, |&(_, pending)| pending);
        let mut frame = step;
        match self.frontier {
            Frontier::Stack => Panel::new(say!(STACK, n), n as usize, &mut |_| {
                let cell = self.cell(frame);
                frame = self.parent(frame);
                Entry::cell(cell, tone)
            }),
            Frontier::Queue => Panel::new(say!(QUEUE, n), n as usize, &mut |index| {
                Entry::cell(self.cell(step + 1 - n + index as u32), tone)
            }),
        }
    }

    fn colouring(&self, step: u32) -> Scene<'_> {
        let (plan, cell) = (&self.plan, self.cell(step));
        let id = plan.rooms.labels[cell];
        let size = step + 1 - self.stamps[plan.first(id)];
        let fill = move |pos| {
            let (label, stamp) = (plan.rooms.labels[pos], self.stamps[pos]);
            let tone = plan.tone(label).pale_if((label != id) & (label != 0));
            [tone, Tone::FLOOR][usize::from(stamp > step)]
        };
        let glyph = move |pos| match plan.rooms.labels[pos] {
            label if label == id => (pos == plan.first(id)).then_some(Shape::Count(size).into()),
            label => plan.size_label(pos).filter(|_| label < id),
        };
        let (room, name) = (plan.name(id), Text::toned(Tone::FOCUS, cell));
        let mut scene = Scene::new(say!(FIRST, cell = name.clone(), room = room.clone()), fill, glyph);
        scene.line = Some(1);
        if size > 1 {
            let from = self.cell(self.parent(step));
            scene.marks.push(Mark::Glance(from));
            scene.tell(4, say!(GROW, cell = name, from, room, size));
        }
        if size == plan.rooms.sizes[id as usize] {
            scene.sentence = scene.sentence.then(say!(COMPLETE, size));
        }
        scene.marks.push(Mark::Ring(cell, Tone::FOCUS));
        scene.tally = Some(say!(look::ROOMS, n = id));
        scene.panels = vec![plan.table(id, size)];
        scene
    }
}

impl Run for Colouring {
    fn steps(&self) -> u32 {
        self.plan.steps()
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        let (mut scene, tone) = match step {
            0 => (
                Scene { panels: vec![self.plan.table(0, 0)], ..look::bare(&self.plan.rooms.cells) },
                Tone::FLOOR,
            ),
            _ if step > self.plan.open() => return self.plan.summing(step, SUM_LINE),
            _ => (self.colouring(step), self.plan.tone(self.plan.rooms.labels[self.cell(step)])),
        };
        scene.panels.insert(0, self.frontier(step, tone));
        scene
    }

    fn stride(&self, step: u32) -> u32 {
        self.plan.summing_stride(step).unwrap_or_else(|| self.plan.rooms.labels[self.cell(step)])
    }

    fn examined(&self, step: u32) -> u64 {
        self.plan.examined(step, 5)
    }

    fn answer(&self) -> &str {
        &self.plan.answer
    }

    fn why(&self, _step: u32, cell: Pos) -> Option<Why> {
        let stamp = self.stamps.get(cell)?;
        Some(self.plan.why(cell, Some(if stamp > 0 { stamp } else { self.plan.step_of(cell) })))
    }

    fn whole_value(&self, cell: Pos) -> u32 {
        self.plan.whole_value(cell)
    }
}

catalog! {
    STACK "Stack ({n}), top first" "스택(위쪽부터): {n}개"
    QUEUE "Queue ({n}), front first" "큐(앞쪽부터): {n}개"
    FIRST "{cell} is open and has no colour yet, so {room} starts here." "{cell} 칸은 아직 칠하지 않은 빈 칸입니다. 여기서 {room}이 시작됩니다."
    GROW "From {from} the search reaches {cell}, and {room} grows to {size} cells."
        "{from} 칸에서 {cell} 칸을 방문합니다. {room}의 크기는 이제 {size}입니다."
    COMPLETE "Nothing else is open beside it: its size is {size}." "더 이어진 빈 칸이 없으므로 최종 크기는 {size}입니다."
}
