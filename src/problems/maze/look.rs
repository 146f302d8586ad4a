//! How a maze is drawn, whatever the algorithm.

use super::step::Fate;
use crate::base::grid::{Dir, Grid, Pos};
use crate::base::text::{Text, catalog, say};
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::scene::{Figure, Key, Scene, Shape};

static ARROW: Figure = Figure { path: "M50 22L72 49H56V77H44V49H28Z", letter: '^' };
/// For the legend: the dashed frame of a `Mark::Glance`, which plain text does not show.
static DASHES: Figure = Figure {
    path: "M20 4h22v10H20ZM58 4h22v10H58ZM20 86h22v10H20ZM58 86h22v10H58Z\
           M4 20h10v22H4ZM4 58h10v22H4ZM86 20h10v22H86ZM86 58h10v22H86Z",
    letter: ' ',
};

pub const ESCAPED: Tone = Tone::GOOD.pale();
pub const TRAPPED: Tone = Tone::BAD.pale();

pub static LEGEND: &[Key] = &[
    Key(Tone::OUTSIDE, None, &OUTSIDE),
    Key(Tone::GOOD, None, &EXIT),
    Key(Tone::PENDING, None, &WAITING),
    Key(ESCAPED, None, &ESCAPES),
    Key(TRAPPED, None, &IS_TRAPPED),
    Key(Tone::CYCLE, None, &ON_CYCLE),
    Key(Tone::FAINT, Some(&DASHES), &LOOKED_AT),
];

/// Where the arrow on `cell` leads.
#[inline(always)]
pub fn follow(arrows: &Grid<u8>, cell: Pos) -> Pos {
    cell.step(Dir::from_code(arrows[cell]))
}

pub fn tone(fate: Fate) -> Tone {
    // A table, as this runs for every pixel of a large grid.
    [ESCAPED, Tone::CYCLE, TRAPPED][fate as usize]
}

/// Arrows on cells coloured by `fill`, in a ring that is open beside each exit found so far.
pub fn board<'a>(arrows: &'a Grid<u8>, fill: impl Fn(Pos) -> Tone + 'a) -> Scene<'a> {
    let size = arrows.size();
    let nearest = move |pos: Pos| Pos::new(pos.row.clamp(0, size.rows - 1), pos.col.clamp(0, size.cols - 1));
    // With one call to `fill`, it is inlined.
    let fill = move |pos: Pos| {
        let inside = size.contains(pos);
        match fill(if inside { pos } else { nearest(pos) }) {
            tone if inside => tone,
            tone if tone != Tone::FLOOR && follow(arrows, nearest(pos)) == pos => Tone::GOOD,
            _ => Tone::OUTSIDE,
        }
    };
    let glyph = |pos| arrows.get(pos).map(|code| Shape::Turned(&ARROW, Dir::from_code(code)).into());
    Scene::new(say!(START, size), fill, glyph)
}

pub fn still(puzzle: &Puzzle) -> Scene<'_> {
    board(&puzzle.grid, |_| Tone::FLOOR)
}

pub fn tally(count: impl Into<Text>) -> Option<Text> {
    Some(say!(TALLY, count))
}

catalog! {
    OUTSIDE "outside" "바깥"
    EXIT "exit" "출구"
    WAITING "in queue or on path" "큐 또는 경로에 있음"
    ESCAPES "escapes" "탈출"
    IS_TRAPPED "trapped" "갇힘"
    LOOKED_AT "looked at" "살펴본 칸"
    ON_CYCLE "cycle" "사이클"
    START "A {size} maze. No cell is known to escape yet." "{size} 미로입니다. 아직 탈출이 확인된 칸은 없습니다."
    TALLY "escaping: {count}" "탈출: {count}칸"
}
