//! Colour each room depth first, in the order that recursion would, on an explicit stack.

use super::colouring::{self, Frontier};
use super::rooms::{Labeller, Rooms, Solver};
use super::step::{Step, answer};
use crate::base::grid::Slot;
use crate::base::text::catalog;
use crate::model::problem::Algorithm;
use crate::model::steps::erase;

pub static ALGORITHM: Algorithm = Algorithm {
    id: "dfs",
    name: &NAME,
    code: &CODE,
    steps: |puzzle, _| erase(Solver::<Dfs>::new(puzzle)),
    solve: Some(|puzzle| answer(puzzle.size(), Solver::<Dfs>::new(puzzle))),
    record: |puzzle, progress| {
        Box::pin(async { Box::new(colouring::record::<Dfs>(puzzle, Frontier::Stack, progress).await) as _ })
    },
};

pub struct Dfs {
    stack: Vec<Slot>,
}

impl Labeller for Dfs {
    fn new(rooms: &Rooms) -> Self {
        Self { stack: Vec::with_capacity(rooms.open) }
    }

    #[inline(always)]
    fn next(&mut self, rooms: &mut Rooms) -> Option<Step> {
        // With none left to colour there is no need to unwind, which in a giant room would be one long step.
        if rooms.uncoloured == 0 {
            return None;
        }
        // The sides already tried are labelled by now, so a frame need not remember them.
        let cell = loop {
            let Some(&top) = self.stack.last() else { break rooms.start_room()? };
            match rooms.unlabelled_beside(top) {
                Some(next) => break next,
                None => self.stack.pop(),
            };
        };
        self.stack.push(cell);
        Some(rooms.colour(cell, self.stack.len()))
    }
}

catalog! {
    NAME "Colour rooms by DFS" "DFS로 영역 칠하기"
    CODE "for each uncoloured open cell:\n  start a room; colour it; push it\n  while the stack is not empty:\n    if top has an uncoloured neighbour:\n      colour it; size += 1; push it\n    else: pop\nfor each wall:\n  print (1 + distinct rooms) mod 10"
        "for 칠하지 않은 빈 칸마다:\n  새 영역 시작; 칠하고 push\n  while 스택이 비어 있지 않음:\n    if top에 칠하지 않은 이웃이 있음:\n      칠하기; 크기 += 1; push\n    else: pop\nfor 벽마다:\n  (1 + 서로 다른 영역의 크기) % 10"
}
