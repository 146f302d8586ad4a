//! Walk afresh from every cell.
//!
//! Nothing learnt on one walk helps the next, so one path through `n` cells takes `n²/2` steps.

use std::sync::Arc;

use super::fates::Fates;
use super::look::{self, follow};
use super::step::{Fate, Step, answer};
use crate::base::grid::{Grid, Pos};
use crate::base::progress::{Progress, block_on};
use crate::base::text::{Text, catalog, say};
use crate::base::tone::Tone;
use crate::model::problem::Algorithm;
use crate::model::puzzle::Puzzle;
use crate::model::run::{Run, Why};
use crate::model::scene::{Mark, Panel, Scene};
use crate::model::steps::erase;
use crate::model::trails::{Event, Trail, Trails};

pub static ALGORITHM: Algorithm = Algorithm {
    id: "naive",
    name: &NAME,
    code: &CODE,
    steps: |puzzle, _| erase(Naive::new(puzzle)),
    solve: Some(|puzzle| answer(Naive::new(puzzle))),
    record: |puzzle, progress| Box::pin(record(puzzle, progress)),
};

pub struct Naive {
    arrows: Arc<Grid<u8>>,
    /// The last walk to pass each cell, counted from 1.
    passed: Grid<u32>,
    walk: u32,
    at: Pos,
    length: u32,
    escaped: u32,
}

impl Naive {
    pub fn new(puzzle: &Puzzle) -> Self {
        block_on(Self::paced(puzzle))
    }

    async fn paced(puzzle: &Puzzle) -> Self {
        let passed = Grid::filled(puzzle.size(), 0).await;
        Self { arrows: puzzle.grid.clone(), passed, walk: 1, at: Pos::new(0, 0), length: 0, escaped: 0 }
    }
}

impl Iterator for Naive {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let (size, cell) = (self.arrows.size(), self.at);
        let cells = size.cells() as u32;
        if self.walk > cells {
            let last = std::mem::replace(&mut self.walk, u32::MAX) == cells + 1;
            return last.then_some(Step::Done { escaped: self.escaped, trapped: cells - self.escaped });
        }
        let escapes = !size.contains(cell);
        if escapes || self.passed[cell] == self.walk {
            let start = size.at(self.walk as usize - 1);
            (self.at, self.length) = (size.at(self.walk as usize), 0);
            self.walk += 1;
            self.escaped += u32::from(escapes);
            return Some(Step::Verdict { cell: start, escapes });
        }
        self.passed[cell] = self.walk;
        self.at = follow(&self.arrows, cell);
        self.length += 1;
        Some(Step::Walk { cell, length: self.length })
    }
}

struct Recording {
    fates: Fates,
    trails: Trails,
}

async fn record(puzzle: Puzzle, progress: Progress) -> Box<dyn Run> {
    let fates = Fates::find(&puzzle, progress.part(0.0, 0.3)).await;
    let events = Naive::paced(&puzzle).await.map(|step| match step {
        Step::Walk { cell, .. } => Event::Reach(cell),
        Step::Verdict { .. } => Event::Conclude,
        _ => Event::Done,
    });
    Box::new(Recording {
        fates,
        trails: Trails::record(puzzle.size(), events, progress.part(0.3, 1.0)).await,
    })
}

impl Run for Recording {
    fn steps(&self) -> u32 {
        self.trails.steps()
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        let (fates, Trail { cells, set, concluded, index }) = (&self.fates.of, self.trails.trail(step));
        let panels = vec![Panel::stack(say!(PATH, n = cells.len()), cells, Tone::PENDING)];
        if self.trails.is_done(step) {
            return Scene { panels, ..self.fates.finale(5) };
        }
        let (size, decided) = (fates.size(), index + usize::from(concluded));
        let mut scene = look::board(&self.fates.arrows, move |pos| match pos {
            _ if set.contains(pos) && !(concluded && size.rank(pos) == index) => Tone::PENDING,
            _ if size.rank(pos) < decided => look::tone(fates[pos]),
            _ => Tone::FLOOR,
        });
        scene.tally =
            look::tally(fates.rows().flatten().take(decided).filter(|&&fate| fate == Fate::Escapes).count());
        scene.panels = panels;
        if let (Some(&start), Some(&last)) = (cells.first(), cells.last()) {
            scene.marks.push(Mark::Ring(if concluded { start } else { last }, Tone::FOCUS));
            let (cell, n) = (Text::toned(Tone::PENDING, last), cells.len());
            match (concluded, fates[start]) {
                (false, _) if n == 1 => scene.tell(0, say!(BEGIN, cell)),
                (false, _) => scene.tell(3, say!(WALK, start, cell, n)),
                (true, Fate::Escapes) => {
                    scene.tell(4, say!(OUT, start = Text::toned(look::ESCAPED, start), n))
                }
                (true, fate) => scene.tell(4, say!(STUCK, start = Text::toned(look::tone(fate), start), n)),
            }
        }
        self.trails.own_up(step, &mut scene);
        scene
    }

    fn stride(&self, step: u32) -> u32 {
        self.trails.index(step) as u32
    }

    fn examined(&self, step: u32) -> u64 {
        step.into()
    }

    fn answer(&self) -> &str {
        &self.fates.answer
    }

    fn why(&self, _step: u32, cell: Pos) -> Option<Why> {
        let size = self.fates.of.size();
        size.contains(cell).then(|| self.fates.why(cell, self.trails.conclusion(size.rank(cell))))
    }

    fn cut_short(&self) -> bool {
        self.trails.cut_short()
    }
}

catalog! {
    NAME "Walk from every cell (slow)" "칸마다 새로 따라가기(느림)"
    CODE "for each cell:\n  forget where we have been\n  while inside and not here before:\n    follow the arrow\n  if outside: count += 1\nprint count"
        "for 모든 칸마다:\n  방문 배열 초기화\n  while 미로 안이고 방문하지 않음:\n    화살표로 이동\n  if 미로 밖: count += 1\ncount 출력"
    PATH "This walk ({n}), latest first" "이번 경로(최근 칸부터): {n}개"
    BEGIN "Start from {cell}, remembering nothing of earlier walks." "앞선 경로는 모두 잊고 {cell} 칸에서 새로 출발합니다."
    WALK "The walk from {start} reaches {cell}, and is {n} cells long." "{start} 칸에서 출발해 {cell} 칸에 왔습니다. 경로의 길이는 {n}입니다."
    OUT "{start} escapes. Finding that out took {n} {n|cell|cells}." "{start} 칸은 탈출합니다. 이를 알아내려고 {n}칸을 방문했습니다."
    STUCK "The walk met itself, so {start} is trapped. Finding that out took {n} cells."
        "방문한 칸으로 되돌아왔으므로 {start} 칸은 갇힙니다. 이를 알아내려고 {n}칸을 방문했습니다."
}
