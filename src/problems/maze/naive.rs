//! Walk afresh from every cell.
//!
//! A walk ends outside, or on a cell that it has passed before. Nothing learnt on one walk helps
//! the next, so one path through `n` cells takes `n²/2` steps:
//!
//! ```text
//! → → → →      1 2 3 4     how many walks pass each cell
//! ```

use super::rules::Arrows;
use super::step::Step;
use crate::base::grid::{Grid, Pos, Positions};

#[derive(Clone, Copy)]
struct Walk {
    start: Pos,
    at: Pos,
    length: u32,
}

impl Walk {
    fn new(start: Pos) -> Self {
        Self { start, at: start, length: 0 }
    }
}

pub struct Naive {
    maze: Arrows,
    /// The number of the last walk to pass each cell, which spares clearing a visited grid.
    passed_by: Grid<u32>,
    number: u32,
    starts: Positions,
    walk: Option<Walk>,
    escaped: u32,
    done: bool,
}

impl Naive {
    pub fn new(maze: Arrows) -> Self {
        let passed_by = Grid::filled(maze.size(), 0);
        let mut starts = maze.size().positions();
        let walk = starts.next().map(Walk::new);
        Self { maze, passed_by, number: 1, starts, walk, escaped: 0, done: false }
    }

    fn go_on(&mut self, walk: Walk) -> Step {
        let cell = walk.at;
        let escapes = !self.maze.size().contains(cell);
        if escapes || self.passed_by[cell] == self.number {
            self.escaped += u32::from(escapes);
            self.number += 1;
            self.walk = self.starts.next().map(Walk::new);
            return Step::Verdict { cell: walk.start, escapes };
        }
        self.passed_by[cell] = self.number;
        let length = walk.length + 1;
        self.walk = Some(Walk { at: self.maze.follow(cell), length, ..walk });
        Step::Walk { cell, length }
    }
}

impl Iterator for Naive {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        match self.walk {
            Some(walk) => Some(self.go_on(walk)),
            None if self.done => None,
            None => {
                self.done = true;
                Some(Step::Done { escaped: self.escaped, trapped: self.maze.trapped(self.escaped) })
            }
        }
    }
}
