//! Flood afresh from every wall.
//!
//! A room is measured again for each wall beside it, so a large room with many walls is quadratic.

use std::collections::VecDeque;
use std::sync::Arc;

use super::colouring::{self, Frontier};
use super::dfs::Dfs;
use super::look::{self, SUMMED};
use super::plan::Plan;
use super::step::{OPEN, Step, WALL, answer};
use crate::base::few::Few;
use crate::base::grid::{Grid, Pos};
use crate::base::progress::{Progress, block_on};
use crate::base::scan::Scan;
use crate::base::text::{Text, catalog, say};
use crate::base::tone::Tone;
use crate::model::problem::Algorithm;
use crate::model::puzzle::Puzzle;
use crate::model::run::{Run, Why};
use crate::model::scene::{Mark, Panel, Scene};
use crate::model::steps::erase;
use crate::model::trails::{Event, Trail, Trails};

pub static ALGORITHM: Algorithm = Algorithm {
    id: "flood",
    name: &NAME,
    code: &CODE,
    steps: |puzzle, _| erase(Flood::new(puzzle)),
    solve: Some(|puzzle| answer(puzzle.size(), Flood::new(puzzle))),
    record: |puzzle, progress| Box::pin(record(puzzle, progress)),
};

pub struct Flood {
    cells: Arc<Grid<u8>>,
    walls: Option<Scan>,
    /// The wall being flooded from, and the last one to have reached each cell.
    source: Option<Pos>,
    reached_from: Grid<Pos>,
    queue: VecDeque<Pos>,
    count: u32,
}

impl Flood {
    pub fn new(puzzle: &Puzzle) -> Self {
        block_on(Self::paced(puzzle))
    }

    async fn paced(puzzle: &Puzzle) -> Self {
        let (cells, nobody) = (puzzle.grid.clone(), Pos::new(-1, -1));
        let reached_from = Grid::filled(puzzle.size(), nobody).await;
        Self { cells, walls: Some(Scan::new()), source: None, reached_from, queue: VecDeque::new(), count: 0 }
    }
}

impl Iterator for Flood {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.source.is_none() {
            self.source = self.walls.as_mut()?.next(&self.cells, WALL);
            self.queue.extend(self.source);
            self.count = 0;
        }
        let Some(wall) = self.source else {
            self.walls = None;
            return Some(Step::Done);
        };
        let Some(cell) = self.queue.pop_front() else {
            self.source = None;
            return Some(Step::Wall { cell: wall, rooms: Few::default(), sum: self.count });
        };
        for next in cell.neighbours() {
            if self.cells[next] == OPEN && std::mem::replace(&mut self.reached_from[next], wall) != wall {
                self.queue.push_back(next);
            }
        }
        self.count += 1;
        Some(Step::Flood { cell, count: self.count })
    }
}

struct Recording {
    /// The default algorithm's result, which a run that is cut short never reaches.
    plan: Plan,
    trails: Trails,
}

async fn record(puzzle: Puzzle, progress: Progress) -> Box<dyn Run> {
    let plan = colouring::record::<Dfs>(puzzle.clone(), Frontier::Stack, progress.part(0.0, 0.3)).await.plan;
    let events = Flood::paced(&puzzle).await.map(|step| match step {
        Step::Flood { cell, .. } => Event::Reach(cell),
        Step::Wall { .. } => Event::Conclude,
        _ => Event::Done,
    });
    Box::new(Recording { plan, trails: Trails::record(puzzle.size(), events, progress.part(0.3, 1.0)).await })
}

impl Run for Recording {
    fn steps(&self) -> u32 {
        self.trails.steps()
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        let (grid, Trail { cells, set: flooded, concluded, index }) =
            (&self.plan.rooms.cells, self.trails.trail(step));
        let panels = vec![Panel::stack(say!(FLOODED, n = cells.len()), cells, Tone::hue(0))];
        if step == 0 {
            return Scene { panels, ..look::bare(grid) };
        }
        let wall = cells.first().copied().unwrap_or(Pos::new(i16::MAX, 0));
        let last = Pos::new(wall.row, wall.col - i16::from(!concluded));
        let fill = move |pos| {
            let open = [Tone::FLOOR, Tone::hue(0)][usize::from(flooded.contains(pos))];
            [open, if pos <= last { SUMMED } else { Tone::WALL }][usize::from(grid[pos] == WALL)]
        };
        let total = self.trails.reached(step);
        let mut scene =
            Scene::new(say!(DONE, walls = index, total), fill, move |pos| self.plan.digit_label(pos, last));
        (scene.line, scene.tally, scene.panels) = (Some(5), Some(say!(TALLY, total)), panels);
        if let Some(&cell) = cells.last() {
            scene.marks.push(Mark::Ring(if concluded { wall } else { cell }, Tone::FOCUS));
            let (named, n) = (Text::toned(Tone::FOCUS, wall), cells.len());
            match n {
                _ if concluded => scene.tell(5, say!(COUNTED, wall = named, n, digit = n % 10)),
                1 => scene.tell(1, say!(BEGIN, wall = named)),
                _ => scene.tell(3, say!(REACH, wall, cell = Text::toned(Tone::hue(0), cell), n)),
            }
        }
        self.trails.own_up(step, &mut scene);
        scene
    }

    fn stride(&self, step: u32) -> u32 {
        self.trails.index(step) as u32
    }

    fn examined(&self, step: u32) -> u64 {
        u64::from(step) + 4 * self.trails.reached(step) as u64
    }

    fn answer(&self) -> &str {
        &self.plan.answer
    }

    fn why(&self, _step: u32, cell: Pos) -> Option<Why> {
        let is_wall = self.plan.rooms.cells.get(cell)? == WALL;
        Some(
            self.plan
                .why(cell, self.trails.conclusion(self.plan.walls_before(cell) as usize).filter(|_| is_wall)),
        )
    }

    fn cut_short(&self) -> bool {
        self.trails.cut_short()
    }

    fn whole_value(&self, cell: Pos) -> u32 {
        self.plan.whole_value(cell)
    }
}

catalog! {
    NAME "Flood from every wall (slow)" "벽마다 새로 탐색(느림)"
    CODE "for each wall:\n  clear visited; queue ← the wall\n  while the queue is not empty:\n    cell ← queue.pop(); count += 1\n    queue its new open neighbours\n  print count mod 10"
        "for 벽마다:\n  방문 배열 초기화; 큐 ← 그 벽\n  while 큐가 비어 있지 않음:\n    cell ← 큐.pop(); count += 1\n    방문하지 않은 빈 이웃을 큐에 넣기\n  count % 10 출력"
    FLOODED "This flood ({n}), latest first" "이번 탐색(최근 칸부터): {n}개"
    TALLY "cells flooded in all: {total}" "지금까지 방문: {total}칸"
    BEGIN "Break wall {wall} and flood from it, remembering nothing of earlier floods." "벽 {wall}만 부수고, 앞선 탐색은 모두 잊은 채 새로 탐색합니다."
    REACH "The flood from {wall} reaches {cell}: {n} cells so far." "벽 {wall}에서 시작한 탐색이 {cell} 칸을 방문합니다. 지금까지 {n}칸입니다."
    COUNTED "Wall {wall} reaches {n} {n|cell|cells}, so its digit is {digit}." "벽 {wall}에서 {n}칸에 갈 수 있으므로 출력할 값은 {digit}입니다."
    DONE "Done: {walls} {walls|wall|walls} took {total} cell {total|visit|visits} in all." "끝났습니다. 벽 {walls}개를 위해 칸을 모두 {total}번 방문했습니다."
}
