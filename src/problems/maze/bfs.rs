//! Breadth-first search backwards from the exits.
//!
//! A cell escapes if it points out of the grid, or at a cell that escapes. So queue the cells that
//! point out, and spread against the arrows:
//!
//! ```text
//! ← ← ↓      0 1 .     each number is a layer;
//! ↑ → ↑      1 . .     the dots are never reached
//! ```
//!
//! A cell has one arrow, so only one neighbour can bring it in: no visited set is needed.

use std::collections::VecDeque;
use std::vec;

use super::rules::Arrows;
use super::step::Step;
use crate::base::few::Few;
use crate::base::grid::Dir::{self, Down, Left, Right, Up};
use crate::base::grid::Pos;

/// The order in which a cell's neighbours are looked at.
pub const LOOKS: [Dir; 4] = [Right, Left, Down, Up];

pub struct Bfs {
    maze: Arrows,
    /// The border cells still to test, each with its way out.
    border: vec::IntoIter<(Pos, Dir)>,
    /// Cells known to escape, each with its layer.
    queue: VecDeque<(Pos, u32)>,
    escaped: u32,
    done: bool,
}

impl Bfs {
    pub fn new(maze: Arrows) -> Self {
        Self { border: maze.border().into_iter(), maze, queue: VecDeque::new(), escaped: 0, done: false }
    }

    fn queue_exit(&mut self) -> Option<Step> {
        let (cell, _) = self.border.find(|&(cell, out)| self.maze.arrow(cell) == Some(out))?;
        self.queue.push_back((cell, 0));
        Some(Step::Exit { cell })
    }

    fn visit(&mut self) -> Option<Step> {
        let (cell, layer) = self.queue.pop_front()?;
        self.escaped += 1;
        let mut joined = Few::default();
        for dir in LOOKS {
            let next = cell.step(dir);
            if self.maze.arrow(next) == Some(dir.opposite()) {
                self.queue.push_back((next, layer + 1));
                joined.push(next);
            }
        }
        Some(Step::Visit { cell, layer, joined })
    }

    fn finish(&mut self) -> Step {
        self.done = true;
        Step::Done { escaped: self.escaped, trapped: self.maze.trapped(self.escaped) }
    }
}

impl Iterator for Bfs {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.done {
            return None;
        }
        let step = self.queue_exit().or_else(|| self.visit());
        Some(step.unwrap_or_else(|| self.finish()))
    }
}
