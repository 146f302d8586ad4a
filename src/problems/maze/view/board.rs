//! How a maze is drawn, whatever the algorithm.

use crate::base::grid::Pos;
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::scene::{Link, Scene};
use crate::problems::maze::rules::Arrows;
use crate::problems::maze::text::board as text;

/// Arrows on cells coloured by `fill`, in a rim that is coloured by `opening` where an arrow leaves.
pub fn draw<'a>(
    maze: &Arrows,
    fill: impl Fn(Pos) -> Tone + 'a,
    opening: impl Fn(Pos) -> Tone + 'a,
) -> Scene<'a> {
    let size = maze.size();
    let arrows = maze.clone();
    let with_rim = move |pos: Pos| {
        if size.contains(pos) {
            return fill(pos);
        }
        let beside = Pos::new(pos.row.clamp(0, size.rows - 1), pos.col.clamp(0, size.cols - 1));
        let is_known_exit = arrows.follow(beside) == pos && fill(beside) != Tone::FLOOR;
        if is_known_exit { opening(beside) } else { Tone::OUTSIDE }
    };
    let arrows = maze.clone();
    let mut scene = Scene::new(say!(text::START, size), with_rim, |_| None);
    scene.link = Some(Box::new(move |pos| arrows.arrow(pos).map(Link::Arrow)));
    scene
}

pub fn still(puzzle: &Puzzle) -> Scene<'_> {
    draw(&Arrows::new(puzzle), |_| Tone::FLOOR, |_| Tone::OUTSIDE)
}

pub fn tally(count: u32) -> Option<Text> {
    Some(say!(text::TALLY, count))
}
