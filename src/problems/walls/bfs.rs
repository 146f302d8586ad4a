//! Colour each room breadth first. A cell is coloured as it enters the queue, so it enters once.

use std::collections::VecDeque;

use super::colouring::{self, Frontier};
use super::rooms::{Labeller, Rooms, Solver};
use super::step::{Step, answer};
use crate::base::grid::Slot;
use crate::base::text::catalog;
use crate::model::problem::Algorithm;
use crate::model::steps::erase;

pub static ALGORITHM: Algorithm = Algorithm {
    id: "bfs",
    name: &NAME,
    code: &CODE,
    steps: |puzzle, _| erase(Solver::<Bfs>::new(puzzle)),
    solve: Some(|puzzle| answer(puzzle.size(), Solver::<Bfs>::new(puzzle))),
    record: |puzzle, progress| {
        Box::pin(async { Box::new(colouring::record::<Bfs>(puzzle, Frontier::Queue, progress).await) as _ })
    },
};

pub struct Bfs {
    /// The front stays until it has no uncoloured neighbour left.
    queue: VecDeque<Slot>,
}

impl Labeller for Bfs {
    fn new(_: &Rooms) -> Self {
        Self { queue: VecDeque::new() }
    }

    #[inline(always)]
    fn next(&mut self, rooms: &mut Rooms) -> Option<Step> {
        let cell = loop {
            let Some(&front) = self.queue.front() else { break rooms.start_room()? };
            match rooms.unlabelled_beside(front) {
                Some(next) => break next,
                None => self.queue.pop_front(),
            };
        };
        self.queue.push_back(cell);
        Some(rooms.colour(cell, self.queue.len()))
    }
}

catalog! {
    NAME "Colour rooms by BFS" "BFS로 영역 칠하기"
    CODE "for each uncoloured open cell:\n  start a room; colour it; queue it\n  while the queue is not empty:\n    for front's uncoloured neighbours:\n      colour it; size += 1; queue it\n    pop the front\nfor each wall:\n  print (1 + distinct rooms) mod 10"
        "for 칠하지 않은 빈 칸마다:\n  새 영역 시작; 칠하고 큐에 넣기\n  while 큐가 비어 있지 않음:\n    for front의 칠하지 않은 이웃마다:\n      칠하기; 크기 += 1; 큐에 넣기\n    front 꺼내기\nfor 벽마다:\n  (1 + 서로 다른 영역의 크기) % 10"
}
