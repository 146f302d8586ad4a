//! Aim by breadth-first search outward from the archer.
//!
//! Looking left, up and right, cells leave the queue by distance and then from the left, so the
//! first enemy met is the target:
//!
//! ```text
//!     7
//!   6 3 8
//! 5 2 1 4 9
//!     A
//! ```

use std::collections::VecDeque;

use super::field::Field;
use super::game::{self, Log};
use super::search;
use super::step::Step;
use crate::base::cell_set::CellSet;
use crate::base::grid::{Dir, Pos};
use crate::base::text::catalog;
use crate::model::problem::Algorithm;

pub static ALGORITHM: Algorithm = Algorithm {
    id: "bfs",
    name: &NAME,
    code: &CODE,
    steps: |puzzle, choice| game::steps(puzzle, choice, aim),
    solve: Some(|puzzle| game::answer(puzzle, aim)),
    record: |puzzle, progress| Box::pin(search::record(puzzle, aim, progress)),
};

pub fn aim(field: &Field, col: i16, log: &mut Log) -> Option<Pos> {
    let post = field.post(col);
    let mut queue = VecDeque::from([post.step(Dir::Up)]);
    let mut seen = CellSet::new(field.size, &[queue[0]]);
    while let Some(cell) = queue.pop_front().filter(|cell| cell.distance(post) <= field.range) {
        let enemy = field.has_enemy(cell);
        log.note(|archer| Step::Look { archer, cell, distance: cell.distance(post), enemy });
        if enemy {
            return Some(cell);
        }
        for next in [Dir::Left, Dir::Up, Dir::Right].map(|dir| cell.step(dir)) {
            if field.size.contains(next) && seen.insert(next) {
                queue.push_back(next);
            }
        }
    }
    None
}

catalog! {
    NAME "Aim by BFS" "BFS로 조준"
    CODE "for each placement, on a fresh field:\n  while enemies remain:\n    for each archer:\n      BFS left, up, right, within D\n      target ← the first enemy met\n    remove all targets at once\n    enemies move down a row\nprint the most kills"
        "for 열 3개의 조합마다(맵 복사):\n  while 적이 남아 있음:\n    for 궁수마다:\n      D 안에서 왼쪽, 위, 오른쪽 순 BFS\n      목표 ← 처음 만난 적\n    목표를 한꺼번에 제거\n    적이 한 칸 내려옴\n최대 제거 수 출력"
}
