//! How a maze is drawn, whatever the algorithm.

use crate::base::grid::Pos;
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::scene::{Figure, Key, Scene, Shape};
use crate::problems::maze::rules::Arrows;
use crate::problems::maze::step::Fate;
use crate::problems::maze::text::board as text;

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
    Key(Tone::OUTSIDE, None, &text::OUTSIDE),
    Key(Tone::GOOD, None, &text::EXIT),
    Key(Tone::PENDING, None, &text::WAITING),
    Key(ESCAPED, None, &text::ESCAPES),
    Key(TRAPPED, None, &text::IS_TRAPPED),
    Key(Tone::CYCLE, None, &text::ON_CYCLE),
    Key(Tone::FAINT, Some(&DASHES), &text::LOOKED_AT),
];

#[inline]
pub fn tone(fate: Fate) -> Tone {
    match fate {
        Fate::Escapes => ESCAPED,
        Fate::Cycle => Tone::CYCLE,
        Fate::Trapped => TRAPPED,
    }
}

/// Arrows on cells coloured by `fill`, in a ring that is open beside each exit found so far.
pub fn draw<'a>(maze: &Arrows, fill: impl Fn(Pos) -> Tone + 'a) -> Scene<'a> {
    let size = maze.size();
    let arrows = maze.clone();
    let with_ring = move |pos: Pos| {
        if size.contains(pos) {
            return fill(pos);
        }
        let beside = Pos::new(pos.row.clamp(0, size.rows - 1), pos.col.clamp(0, size.cols - 1));
        let is_way_out = arrows.follow(beside) == pos && fill(beside) != Tone::FLOOR;
        if is_way_out { Tone::GOOD } else { Tone::OUTSIDE }
    };
    let arrows = maze.clone();
    let glyph = move |pos| arrows.arrow(pos).map(|dir| Shape::Turned(&ARROW, dir).into());
    Scene::new(say!(text::START, size), with_ring, glyph)
}

pub fn still(puzzle: &Puzzle) -> Scene<'_> {
    draw(&Arrows::new(puzzle), |_| Tone::FLOOR)
}

pub fn tally(count: u32) -> Option<Text> {
    Some(say!(text::TALLY, count))
}
