//! Where maps come from: patterns and examples.

use super::caves;
use super::text::grids as text;
use crate::base::grid::Pos;
use crate::model::problem::{Example, Source, Stress};
use crate::model::recipe::{Pattern, PatternRng, Recipe};

pub static PATTERNS: &[Pattern] = &[
    Pattern {
        id: "random",
        name: &text::RANDOM,
        density: Some(450),
        cells: |rng| rng.each(|_, rng| rng.chance().into()),
    },
    Pattern {
        id: "room",
        name: &text::ROOM,
        density: None,
        cells: |rng| rng.each(|pos, rng| giant_room(pos, rng).into()),
    },
    Pattern {
        id: "checkerboard",
        name: &text::CHECKERBOARD,
        density: None,
        cells: |rng| rng.each(|pos, _| ((pos.row + pos.col) % 2) as u8),
    },
    Pattern {
        id: "comb",
        name: &text::COMB,
        density: None,
        cells: |rng| rng.each(|pos, _| (pos.row > 0 && pos.col % 2 == 1).into()),
    },
    Pattern {
        id: "path",
        name: &text::PATH,
        density: None,
        cells: |rng| rng.each(|pos, rng| corridor(pos, rng).into()),
    },
    Pattern { id: "caves", name: &text::CAVES, density: Some(300), cells: caves::cells },
];

/// One wall, in the last corner, so that the room's size shows in the answer.
fn giant_room(pos: Pos, rng: &PatternRng) -> bool {
    pos == Pos::new(rng.size.rows - 1, rng.size.cols - 1)
}

/// Every other row is a wall, with a gap at alternate ends.
fn corridor(pos: Pos, rng: &PatternRng) -> bool {
    pos.row % 2 == 1 && pos.col != if pos.row % 4 == 1 { rng.size.cols - 1 } else { 0 }
}

pub static EXAMPLES: &[Example] = &[
    Example { name: &text::TOUR, source: Source::Text("5 7\n0010001\n0110110\n1001000\n0101110\n0010011\n") },
    Example { name: &text::ONCE, source: Source::Text("4 5\n00010\n01011\n00100\n11010\n") },
    Example { name: &text::TEN, source: Source::Text("3 6\n000101\n000110\n000100\n") },
    Example { name: &text::SLOW, source: Source::Recipe(Recipe::new("comb", 12, 17)) },
    Example {
        name: &text::FEW_CAVES,
        source: Source::Recipe(Recipe::new("caves", 30, 40).scattered(300, 1)),
    },
    Example { name: &text::MANY, source: Source::Recipe(Recipe::new("random", 45, 60).scattered(440, 3)) },
    Example {
        name: &text::FULL_SIZE,
        source: Source::Recipe(Recipe::new("caves", 1000, 1000).scattered(300, 1)),
    },
];

pub static STRESSES: &[Stress] = &[
    Stress { exposes: &text::STRESS_ROOM, recipe: Recipe::new("room", 1000, 1000) },
    Stress { exposes: &text::STRESS_NO_WALL, recipe: Recipe::new("random", 1000, 1000).scattered(0, 0) },
    Stress { exposes: &text::STRESS_COMB, recipe: Recipe::new("comb", 1000, 1000) },
    Stress { exposes: &text::STRESS_CHECKERBOARD, recipe: Recipe::new("checkerboard", 1000, 1000) },
];
