//! How walls are drawn, whatever the algorithm.

use crate::base::text::say;
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::scene::{Key, Scene};
use crate::problems::walls::rules::Map;
use crate::problems::walls::text::board as text;

/// A wall whose digit is known.
pub const SUMMED: Tone = Tone::STONE;

pub static LEGEND: &[Key] = &[
    Key(Tone::FLOOR, None, &text::OPEN),
    Key(Tone::hue(0).pale(), None, &text::ROOM),
    Key(Tone::hue(0), None, &text::LIT_ROOM),
    Key(Tone::WALL, None, &text::A_WALL),
    Key(SUMMED, None, &text::SUMMED_WALL),
];

pub fn bare(map: &Map) -> Scene<'static> {
    let sentence = say!(text::START, size = map.size());
    let map = map.clone();
    Scene::new(sentence, move |pos| if map.is_wall(pos) { Tone::WALL } else { Tone::FLOOR }, |_| None)
}

pub fn still(puzzle: &Puzzle) -> Scene<'_> {
    bare(&Map::new(puzzle))
}
