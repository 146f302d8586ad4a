//! Aim by measuring the distance to every enemy: the rules, word for word.

use super::field::Field;
use super::game::{self, Log};
use super::search;
use super::step::Step;
use crate::base::grid::Pos;
use crate::base::text::catalog;
use crate::model::problem::Algorithm;

pub static ALGORITHM: Algorithm = Algorithm {
    id: "measure",
    name: &NAME,
    code: &CODE,
    steps: |puzzle, choice| game::steps(puzzle, choice, aim),
    solve: Some(|puzzle| game::answer(puzzle, aim)),
    record: |puzzle, progress| Box::pin(search::record(puzzle, aim, progress)),
};

pub fn aim(field: &Field, col: i16, log: &mut Log) -> Option<Pos> {
    let post = field.post(col);
    (field.size.positions().filter(|&cell| field.has_enemy(cell)))
        .inspect(|&cell| {
            log.note(|archer| Step::Look { archer, cell, distance: cell.distance(post), enemy: true })
        })
        .min_by_key(|cell| (cell.distance(post), cell.col))
        .filter(|cell| cell.distance(post) <= field.range)
}

catalog! {
    NAME "Measure every enemy" "모든 적과의 거리 재기"
    CODE "for each placement, on a fresh field:\n  while enemies remain:\n    for each archer:\n      measure every enemy\n      target ← nearest in D, leftmost\n    remove all targets at once\n    enemies move down a row\nprint the most kills"
        "for 열 3개의 조합마다(맵 복사):\n  while 적이 남아 있음:\n    for 궁수마다:\n      모든 적까지의 거리 계산\n      목표 ← D 안에서 (거리, 열)이 최소\n    목표를 한꺼번에 제거\n    적이 한 칸 내려옴\n최대 제거 수 출력"
}
