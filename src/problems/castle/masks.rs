//! Aim with bit masks: two bit counts give a row's nearest enemy, however wide the row.
//!
//! Rows are read from the castle upward, until they are further than the best enemy so far.

use super::field::Field;
use super::game::{self, Log};
use super::search;
use super::step::Step;
use crate::base::grid::Pos;
use crate::base::text::catalog;
use crate::model::problem::Algorithm;

pub static ALGORITHM: Algorithm = Algorithm {
    id: "masks",
    name: &NAME,
    code: &CODE,
    steps: |puzzle, choice| game::steps(puzzle, choice, aim),
    solve: Some(|puzzle| game::answer(puzzle, aim)),
    record: |puzzle, progress| Box::pin(search::record(puzzle, aim, progress)),
};

#[inline(always)]
pub fn aim(field: &Field, col: i16, log: &mut Log) -> Option<Pos> {
    // Distance, column and row in one number, so that the least is the target.
    let pack =
        |distance: u16, cell: Pos| u32::from(distance) << 16 | (cell.col as u32) << 8 | cell.row as u32;
    let nobody = u32::from(field.range + 1) << 16;
    let mut best = nobody;
    for (row, rise) in (field.advanced..field.size.rows).rev().zip(1..) {
        if pack(rise, Pos::new(row, col)) >= best {
            break;
        }
        let nearest = (field.row(row) != 0).then(|| {
            let (left, right) = field.gaps(row, col);
            let cell = Pos::new(row, if left <= right { col - left as i16 } else { col + right as i16 });
            best = best.min(pack(rise + left.min(right), cell));
            cell
        });
        log.note(|archer| Step::Row { archer, row, nearest });
    }
    (best < nobody).then_some(Pos::new((best as u8).into(), ((best >> 8) as u8).into()))
}

catalog! {
    NAME "Bit masks" "비트마스크"
    CODE "for each placement, on a fresh field:\n  while enemies remain:\n    for each archer:\n      take each row's nearest set bit\n      target ← nearest in D, leftmost\n    remove all targets at once\n    enemies move down a row\nprint the most kills"
        "for 열 3개의 조합마다(맵 복사):\n  while 적이 남아 있음:\n    for 궁수마다:\n      행마다 가장 가까운 1 비트 찾기\n      목표 ← D 안에서 (거리, 열)이 최소\n    목표를 한꺼번에 제거\n    적이 한 칸 내려옴\n최대 제거 수 출력"
}
