//! Count the trees in reading order.

use serde::Serialize;

use crate::base::grid::{Pos, Positions};
use crate::model::puzzle::Puzzle;

const TREE: u8 = 1;

/// `cell` has been looked at, which makes `trees` so far.
#[derive(Clone, Copy, Serialize)]
pub struct Step {
    pub cell: Pos,
    pub is_tree: bool,
    pub trees: u32,
}

pub struct Scan {
    puzzle: Puzzle,
    cells: Positions,
    trees: u32,
}

impl Scan {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { puzzle: puzzle.clone(), cells: puzzle.size().positions(), trees: 0 }
    }
}

impl Iterator for Scan {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let cell = self.cells.next()?;
        let is_tree = self.puzzle.grid[cell] == TREE;
        self.trees += u32::from(is_tree);
        Some(Step { cell, is_tree, trees: self.trees })
    }
}

/// The judge's output.
pub fn output(trees: u32) -> String {
    format!("{trees}\n")
}
