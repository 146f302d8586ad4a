//! Follow the arrows, and remember each path's fate.
//!
//! A walk stops at the first cell that is not new: outside, settled earlier, or on this very path
//! (a cycle). The path is then unwound, as a recursion would return, and every cell is settled.

use std::sync::Arc;

use super::fates::Fates;
use super::look::{self, follow};
use super::step::{Fate, Step, answer};
use crate::base::grid::{Grid, Pos};
use crate::base::progress::{Progress, block_on};
use crate::base::text::{Text, catalog, say};
use crate::base::tone::Tone;
use crate::model::problem::Algorithm;
use crate::model::puzzle::{OUTSIDE, Puzzle};
use crate::model::run::{Run, Why};
use crate::model::scene::{Mark, Panel, Scene};
use crate::model::steps::erase;

pub static ALGORITHM: Algorithm = Algorithm {
    id: "memo",
    name: &NAME,
    code: &CODE,
    steps: |puzzle, _| erase(Memo::new(puzzle)),
    solve: Some(|puzzle| answer(Memo::new(puzzle))),
    record: |puzzle, progress| Box::pin(record(puzzle, progress)),
};

#[derive(Clone, Copy, PartialEq)]
enum Known {
    Nothing,
    OnPath,
    Escapes,
    Trapped,
}

#[derive(Clone, Copy)]
enum Phase {
    Walk(Pos),
    Unwind(Fate),
    /// Unwinding a cycle, which began at this cell.
    UnwindCycle(Pos),
    Done,
}

pub struct Memo {
    arrows: Arc<Grid<u8>>,
    known: Grid<Known>,
    path: Vec<Pos>,
    /// Where the latest walk started.
    start: Pos,
    phase: Phase,
    escaped: u32,
    /// Knowing that none is left spares one long step of looking for it.
    unsettled: usize,
}

impl Memo {
    pub fn new(puzzle: &Puzzle) -> Self {
        block_on(Self::paced(puzzle))
    }

    pub async fn paced(puzzle: &Puzzle) -> Self {
        let at_first = |cell| if cell == OUTSIDE { Known::Escapes } else { Known::Nothing };
        let known = puzzle.grid.map(at_first).await;
        let (unsettled, start) = (puzzle.size().cells(), Pos::new(0, 0));
        let (arrows, path) = (puzzle.grid.clone(), Vec::with_capacity(unsettled));
        Self { arrows, known, path, start, phase: Phase::Walk(start), escaped: 0, unsettled }
    }

    #[inline(always)]
    fn walk(&mut self, cell: Pos) -> Step {
        self.known[cell] = Known::OnPath;
        self.path.push(cell);
        let next = follow(&self.arrows, cell);
        self.phase = match self.known[next] {
            Known::Nothing => Phase::Walk(next),
            Known::OnPath => Phase::UnwindCycle(next),
            Known::Escapes => Phase::Unwind(Fate::Escapes),
            Known::Trapped => Phase::Unwind(Fate::Trapped),
        };
        Step::Walk { cell, length: self.path.len() as u32 }
    }

    #[inline(always)]
    fn settle(&mut self, cell: Pos, fate: Fate) -> Step {
        self.known[cell] = if fate == Fate::Escapes { Known::Escapes } else { Known::Trapped };
        self.escaped += u32::from(fate == Fate::Escapes);
        self.unsettled -= 1;
        Step::Settle { cell, fate }
    }

    fn start_again(&mut self) -> Step {
        let size = self.known.size();
        while self.unsettled > 0 {
            let rest = &self.known.row(self.start.row)[self.start.col as usize..];
            if let Some(ahead) = rest.iter().position(|&known| known == Known::Nothing) {
                self.start.col += ahead as i16;
                return self.walk(self.start);
            }
            self.start = Pos::new(self.start.row + 1, 0);
        }
        self.phase = Phase::Done;
        Step::Done { escaped: self.escaped, trapped: size.cells() as u32 - self.escaped }
    }
}

impl Iterator for Memo {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        Some(match self.phase {
            Phase::Walk(cell) => self.walk(cell),
            Phase::UnwindCycle(first) => {
                let cell = self.path.pop()?;
                if cell == first {
                    self.phase = Phase::Unwind(Fate::Trapped);
                }
                self.settle(cell, Fate::Cycle)
            }
            Phase::Unwind(fate) => match self.path.pop() {
                Some(cell) => self.settle(cell, fate),
                None => self.start_again(),
            },
            Phase::Done => return None,
        })
    }
}

/// A walk over `n` new cells is `n` steps out and `n` back, so the order of arrival says it all.
struct Recording {
    fates: Fates,
    order: Vec<Pos>,
    /// Each cell's place in `order`.
    rank: Grid<u32>,
    walks: Vec<Walk>,
}

#[derive(Clone, Copy)]
struct Walk {
    /// Where in `order` it starts.
    start: u32,
    escaped_before: u32,
}

async fn record(puzzle: Puzzle, progress: Progress) -> Box<dyn Run> {
    let (fates, cells) = (Fates::find(&puzzle, progress.part(0.0, 0.4)).await, puzzle.size().cells());
    let (mut order, mut walks, mut escaped) = (Vec::with_capacity(cells), Vec::with_capacity(cells), 0);
    let mut rank = puzzle.grid.map(|_| 0).await;
    let note = |step| match step {
        Step::Walk { cell, length } => {
            if length == 1 {
                walks.push(Walk { start: order.len() as u32, escaped_before: escaped });
            }
            rank[cell] = order.len() as u32;
            order.push(cell);
        }
        Step::Settle { fate: Fate::Escapes, .. } => escaped += 1,
        _ => {}
    };
    progress.part(0.4, 1.0).drain(Memo::paced(&puzzle).await, 2 * cells, note).await;
    Box::new(Recording { fates, order, rank, walks })
}

impl Recording {
    /// The walk over the cell of this rank, and where it ends in `order`.
    fn walk_of(&self, rank: u32) -> (Walk, u32) {
        let next = self.walks.partition_point(|walk| walk.start <= rank);
        (self.walks[next - 1], self.walks.get(next).map_or(self.order.len() as u32, |walk| walk.start))
    }

    /// Why `cell` gets its fate; `turning` if it is the first of its walk to get one.
    fn reason(&self, cell: Pos, turning: bool) -> Text {
        let (next, fate) = (follow(&self.fates.arrows, cell), self.fates.of[cell]);
        let phrase = match fate {
            Fate::Escapes if !self.rank.size().contains(next) => &LEAVES,
            Fate::Escapes => &FOLLOWS_OUT,
            Fate::Cycle if turning => &CLOSES,
            Fate::Cycle => &ON_CYCLE,
            Fate::Trapped => &FOLLOWS_IN,
        };
        say!(*phrase, cell = Text::toned(look::tone(fate), cell), next)
    }
}

impl Run for Recording {
    fn steps(&self) -> u32 {
        2 * self.order.len() as u32 + 1
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        let path = |cells: &[Pos]| vec![Panel::stack(say!(PATH, n = cells.len()), cells, Tone::PENDING)];
        if step == self.steps() {
            return Scene { panels: path(&[]), ..self.fates.finale(6) };
        }
        let (Walk { start, escaped_before }, end) = self.walk_of(step.saturating_sub(1) / 2);
        let reached = (step - start).min(end);
        let settled = step - start - reached;
        let top = reached - settled;
        let mut scene = look::board(&self.fates.arrows, move |pos| match self.rank[pos] {
            rank if rank >= reached => Tone::FLOOR,
            rank if (start..top).contains(&rank) => Tone::PENDING,
            _ => look::tone(self.fates.of[pos]),
        });
        let escapes = self.fates.of[self.order[start as usize]] == Fate::Escapes;
        scene.tally = look::tally(escaped_before + if escapes { settled } else { 0 });
        scene.panels = path(&self.order[start as usize..top as usize]);
        if step > 0 {
            let cell = self.order[if settled > 0 { top } else { top - 1 } as usize];
            scene.marks.push(Mark::Ring(cell, Tone::FOCUS));
            match (settled, top - start) {
                (0, 1) => scene.tell(0, say!(BEGIN, cell = Text::toned(Tone::PENDING, cell))),
                (0, n) => scene.tell(2, say!(WALK, cell = Text::toned(Tone::PENDING, cell), n)),
                _ => scene.tell(if settled == 1 { 3 } else { 5 }, self.reason(cell, settled == 1)),
            }
        }
        scene
    }

    fn stride(&self, step: u32) -> u32 {
        self.walks.partition_point(|walk| 2 * walk.start < step) as u32 + u32::from(step == self.steps())
    }

    fn examined(&self, step: u32) -> u64 {
        step.into()
    }

    fn answer(&self) -> &str {
        &self.fates.answer
    }

    fn why(&self, _step: u32, cell: Pos) -> Option<Why> {
        let rank = self.rank.get(cell)?;
        let (walk, end) = self.walk_of(rank);
        Some(self.fates.why(cell, Some(walk.start + 2 * end - rank)))
    }
}

catalog! {
    NAME "Memoised walk" "메모이제이션"
    CODE "for each cell not yet known:\n  while cell is inside and new:\n    path.push(cell); follow its arrow\n  fate ← that of where it stopped\n  while the path is not empty:\n    known[path.pop()] ← fate\nprint how many escape"
        "for 아직 모르는 칸마다:\n  while 미로 안의 처음 온 칸:\n    경로.push(cell); 화살표로 이동\n  결과 ← 멈춘 곳의 결과\n  while 경로가 비어 있지 않음:\n    memo[경로.pop()] ← 결과\n탈출하는 칸의 수 출력"
    PATH "Path ({n}), a stack, top first" "경로(스택, 위쪽부터): {n}개"
    BEGIN "Nothing is known about {cell}, so a walk starts there." "{cell} 칸의 결과를 아직 모르므로 여기서 출발합니다."
    WALK "The arrow leads to {cell}, which is new. The path is {n} cells long." "화살표를 따라 처음 오는 {cell} 칸으로 갑니다. 경로의 길이는 {n}입니다."
    LEAVES "{cell} points out of the grid: it escapes." "{cell} 칸은 미로 바깥을 가리키므로 탈출합니다."
    FOLLOWS_OUT "{cell} points at {next}, which is known to escape, so it does too." "{cell} 칸은 탈출이 확인된 {next} 칸을 가리키므로 역시 탈출합니다."
    CLOSES "{cell} points back at {next}, which is on this very path: a cycle." "{cell} 칸은 지금 경로 위에 있는 {next} 칸을 가리킵니다. 사이클입니다."
    ON_CYCLE "{cell} is on the same cycle as {next}." "{cell} 칸도 {next} 칸과 같은 사이클 위에 있습니다."
    FOLLOWS_IN "{cell} points at {next}, which is known to be trapped, so it is too." "{cell} 칸은 갇힌 것이 확인된 {next} 칸을 가리키므로 역시 갇힙니다."
}
