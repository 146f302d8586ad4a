//! How walls are drawn, whatever the algorithm.

use super::step::WALL;
use crate::base::grid::Grid;
use crate::base::text::{catalog, say};
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::scene::{Key, Scene};

/// A wall whose digit is known.
pub const SUMMED: Tone = Tone::STONE;

pub static LEGEND: &[Key] = &[
    Key(Tone::FLOOR, None, &OPEN),
    Key(Tone::hue(0).pale(), None, &ROOM),
    Key(Tone::hue(0), None, &LIT_ROOM),
    Key(Tone::WALL, None, &A_WALL),
    Key(SUMMED, None, &SUMMED_WALL),
];

pub fn bare(cells: &Grid<u8>) -> Scene<'_> {
    let fill = |pos| [Tone::FLOOR, Tone::WALL][usize::from(cells[pos] == WALL)];
    Scene::new(say!(START, size = cells.size()), fill, |_| None)
}

pub fn still(puzzle: &Puzzle) -> Scene<'_> {
    bare(&puzzle.grid)
}

catalog! {
    OPEN "open" "빈 칸"
    ROOM "pale: room, with its size" "옅은 색: 영역과 크기"
    LIT_ROOM "bright: room in use" "진한 색: 지금 보는 영역"
    A_WALL "wall" "벽"
    SUMMED_WALL "wall, with its digit" "값을 구한 벽"
    START "A {size} map. Nothing has been measured yet." "{size} 맵입니다. 아직 아무것도 세지 않았습니다."
    ROOMS "rooms: {n}" "영역: {n}개"
}
