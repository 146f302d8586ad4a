//! Breadth-first search backwards from the exits.
//!
//! A cell escapes if it points out of the grid, or at a cell that escapes:
//!
//! ```text
//! ← ← ↓      0 1 .     each number is a layer;
//! ↑ → ↑      1 . .     the dots are never reached
//! ```
//!
//! A cell has one arrow, so only one neighbour can bring it in: no visited set is needed.

use std::sync::Arc;

use super::fates::Fates;
use super::look::{self, ESCAPED, follow};
use super::step::{Step, answer};
use crate::base::few::Few;
use crate::base::grid::{Dir, Grid, Pos, Size, Slot};
use crate::base::progress::Progress;
use crate::base::text::{Text, catalog, say};
use crate::base::tone::Tone;
use crate::model::problem::Algorithm;
use crate::model::puzzle::Puzzle;
use crate::model::run::{Run, Why};
use crate::model::scene::{Mark, Panel, Scene};
use crate::model::steps::erase;

pub static ALGORITHM: Algorithm = Algorithm {
    id: "bfs",
    name: &NAME,
    code: &CODE,
    steps: |puzzle, _| erase(Bfs::new(puzzle)),
    solve: Some(|puzzle| answer(Bfs::new(puzzle))),
    record: |puzzle, progress| Box::pin(record(puzzle, progress)),
};

pub struct Bfs {
    arrows: Arc<Grid<u8>>,
    /// The border cells still to test; `None` once all have been.
    border: Option<Box<dyn Iterator<Item = (Pos, Dir)> + Send>>,
    /// The queue is what follows `head`. A `VecDeque` is slower, as it wraps at every push and pop.
    queue: Vec<Slot>,
    head: usize,
    layer: u32,
    /// How many cells will have left the queue when this layer is through.
    layer_end: u32,
    escaped: u32,
    done: bool,
}

/// Each border cell with its way out: top row, bottom row, then both ends of each row.
fn border(Size { rows, cols }: Size) -> impl Iterator<Item = (Pos, Dir)> {
    let top = (0..cols).map(|col| (Pos::new(0, col), Dir::Up));
    let bottom = (0..cols).map(move |col| (Pos::new(rows - 1, col), Dir::Down));
    let ends =
        (0..rows).flat_map(move |row| [(Pos::new(row, 0), Dir::Left), (Pos::new(row, cols - 1), Dir::Right)]);
    top.chain(bottom).chain(ends)
}

impl Bfs {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            border: Some(Box::new(border(puzzle.size()))),
            arrows: puzzle.grid.clone(),
            queue: Vec::with_capacity(puzzle.size().cells()),
            head: 0,
            layer: 0,
            layer_end: 0,
            escaped: 0,
            done: false,
        }
    }

    fn next_exit(&mut self) -> Option<Step> {
        let Some((cell, _)) = self.border.as_mut()?.find(|&(cell, out)| self.arrows[cell] == out as u8)
        else {
            self.border = None;
            return None;
        };
        self.queue.push(self.arrows.slot(cell));
        self.layer_end += 1;
        Some(Step::Exit { cell })
    }

    #[inline(always)]
    fn visit(&mut self, slot: Slot) -> Step {
        if self.escaped == self.layer_end {
            self.layer += 1;
            self.layer_end += (self.queue.len() - self.head) as u32;
        }
        (self.escaped, self.head) = (self.escaped + 1, self.head + 1);
        if self.head == self.queue.len() {
            self.queue.clear();
            self.head = 0;
        }
        let (cell, around, mut joined) =
            (self.arrows.pos(slot), self.arrows.around_slot(slot), Few::default());
        for dir in [Dir::Right, Dir::Left, Dir::Down, Dir::Up] {
            if around[dir as usize] == dir.opposite() as u8 {
                self.queue.push(self.arrows.step(slot, dir));
                joined.push_if(true, cell.step(dir));
            }
        }
        Step::Visit { cell, layer: self.layer, joined }
    }
}

impl Iterator for Bfs {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if self.border.is_some()
            && let Some(exit) = self.next_exit()
        {
            return Some(exit);
        }
        if let Some(&slot) = self.queue.as_slice().get(self.head) {
            return Some(self.visit(slot));
        }
        let trapped = self.arrows.size().cells() as u32 - self.escaped;
        (!std::mem::replace(&mut self.done, true)).then_some(Step::Done { escaped: self.escaped, trapped })
    }
}

/// The queue at any step is a slice of the visiting order.
struct Recording {
    fates: Fates,
    exits: u32,
    order: Vec<Pos>,
    /// Each cell's place in `order`; `u32::MAX` if trapped.
    rank: Grid<u32>,
    /// Where in `order` each layer starts.
    layers: Vec<u32>,
}

async fn record(puzzle: Puzzle, progress: Progress) -> Box<dyn Run> {
    let fates = Fates::find(&puzzle, progress.part(0.0, 0.5)).await;
    let escaped = fates.escaped as usize;
    let (mut order, mut layers) = (Vec::with_capacity(escaped), Vec::with_capacity(escaped));
    let (mut exits, mut rank) = (0, puzzle.grid.map(|_| u32::MAX).await);
    let note = |step| match step {
        Step::Exit { .. } => exits += 1,
        Step::Visit { cell, layer, .. } => {
            if layer as usize == layers.len() {
                layers.push(order.len() as u32);
            }
            rank[cell] = order.len() as u32;
            order.push(cell);
        }
        _ => {}
    };
    progress.part(0.5, 1.0).drain(Bfs::new(&puzzle), escaped, note).await;
    Box::new(Recording { fates, exits, order, rank, layers })
}

impl Recording {
    /// How many cells have entered the queue once `visited` have left it.
    fn entered(&self, visited: u32) -> u32 {
        let brought_in = |&cell: &Pos| self.rank[follow(&self.fates.arrows, cell)] < visited;
        self.exits + self.order[self.exits as usize..].partition_point(brought_in) as u32
    }

    fn show_visit(&self, visited: u32, scene: &mut Scene) {
        let cell = self.order[visited as usize - 1];
        let joined = &self.order[self.entered(visited - 1) as usize..self.entered(visited) as usize];
        for next in cell.neighbours() {
            scene.marks.push(if joined.contains(&next) {
                Mark::Ring(next, Tone::INK)
            } else {
                Mark::Glance(next)
            });
        }
        scene.marks.push(Mark::Ring(cell, Tone::FOCUS));
        let cell = Text::toned(Tone::FOCUS, cell);
        let names = Text::Joined(", ", joined.iter().map(|&next| Text::toned(Tone::PENDING, next)).collect());
        match joined.len() {
            0 => scene.tell(3, say!(VISIT_ALONE, cell, count = visited)),
            n => scene.tell(5, say!(VISIT, cell, count = visited, names, n)),
        }
    }
}

impl Run for Recording {
    fn steps(&self) -> u32 {
        self.exits + self.order.len() as u32 + 1
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        let queue = |cells: &[Pos]| vec![Panel::queue(say!(QUEUE, n = cells.len()), cells, Tone::PENDING)];
        if step == self.steps() {
            return Scene { panels: queue(&[]), ..self.fates.finale(6) };
        }
        let visited = step.saturating_sub(self.exits);
        let entered = if visited == 0 { step } else { self.entered(visited) };
        let mut scene = look::board(&self.fates.arrows, move |pos| {
            let rank = self.rank[pos];
            [Tone::FLOOR, Tone::PENDING, ESCAPED][usize::from(rank < entered) + usize::from(rank < visited)]
        });
        scene.tally = look::tally(visited);
        scene.panels = queue(&self.order[visited as usize..entered as usize]);
        if visited > 0 {
            self.show_visit(visited, &mut scene);
        } else if let Some(&cell) = self.order[..step as usize].last() {
            scene.marks.push(Mark::Ring(cell, Tone::FOCUS));
            scene.tell(0, say!(EXIT, cell = Text::toned(Tone::PENDING, cell), n = step));
        }
        scene
    }

    fn stride(&self, step: u32) -> u32 {
        let layer = self.layers.partition_point(|&start| self.exits + start < step) as u32;
        layer + u32::from(step == self.steps())
    }

    fn examined(&self, step: u32) -> u64 {
        let arrows = &self.fates.arrows;
        if step > self.exits {
            let Size { rows, cols } = arrows.size();
            let visited = u64::from(step - self.exits).min(self.order.len() as u64);
            return 2 * (rows + cols) as u64 + 4 * visited + u64::from(step == self.steps());
        }
        let exits = border(arrows.size()).zip(1..).filter(|&((cell, out), _)| arrows[cell] == out as u8);
        exits.take(step as usize).last().map_or(0, |(_, tested)| tested)
    }

    fn answer(&self) -> &str {
        &self.fates.answer
    }

    fn why(&self, _step: u32, cell: Pos) -> Option<Why> {
        let decided = match self.rank.get(cell)? {
            u32::MAX => self.steps(),
            rank if rank < self.exits => rank + 1,
            _ => self.exits + self.rank[follow(&self.fates.arrows, cell)] + 1,
        };
        Some(self.fates.why(cell, Some(decided)))
    }
}

catalog! {
    NAME "BFS from the exits" "출구에서 거꾸로 BFS"
    CODE "queue ← border cells that point out\nwhile the queue is not empty:\n  cell ← queue.pop(); count += 1\n  for next in right, left, down, up:\n    if next points at cell:\n      queue.push(next)\nprint count"
        "큐 ← 바깥을 가리키는 가장자리 칸\nwhile 큐가 비어 있지 않음:\n  cell ← 큐.pop(); count += 1\n  for next in 오른쪽, 왼쪽, 아래, 위:\n    if next가 cell을 가리킴:\n      큐.push(next)\ncount 출력"
    QUEUE "Queue ({n}), front first" "큐(앞쪽부터): {n}개"
    EXIT "{cell} points out of the grid, so it is an exit and joins the queue. Exits so far: {n}."
        "{cell} 칸은 바깥을 가리키는 출구이므로 큐에 넣습니다. 지금까지 찾은 출구는 {n}개입니다."
    VISIT "Take {cell} from the queue; that makes {count} escaping. {names} {n|points|point} at it and {n|joins|join} the queue."
        "큐에서 {cell} 칸을 꺼냅니다(탈출 {count}칸째). 이 칸을 가리키는 {names} 칸을 큐에 넣습니다."
    VISIT_ALONE "Take {cell} from the queue; that makes {count} escaping. No neighbour points at it."
        "큐에서 {cell} 칸을 꺼냅니다(탈출 {count}칸째). 이 칸을 가리키는 이웃은 없습니다."
}
