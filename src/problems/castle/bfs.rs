//! Aim by breadth-first search outward from the archer.
//!
//! Looking left, up and right, cells leave the queue by distance and then from the left, so the
//! first enemy met is the target:
//!
//! ```text
//!     7
//!   6 3 8
//! 5 2 1 4 9
//!     A
//! ```

use std::collections::VecDeque;

use super::rules::{Archer, Field};
use super::step::Step;
use crate::base::cell_set::CellSet;
use crate::base::grid::Dir::{Left, Right, Up};
use crate::base::grid::Pos;

/// One archer's looks, and then its aim.
pub struct Bfs<'a> {
    field: &'a Field,
    archer: Archer,
    queue: VecDeque<Pos>,
    seen: CellSet,
    target: Option<Pos>,
    done: bool,
}

impl<'a> Bfs<'a> {
    pub fn new(field: &'a Field, archer: Archer) -> Self {
        let first = archer.post.step(Up);
        let seen = CellSet::new(field.size, &[first]);
        Self { field, archer, queue: VecDeque::from([first]), seen, target: None, done: false }
    }

    fn look(&mut self, cell: Pos) -> Step {
        let enemy = self.field.has_enemy(cell);
        if enemy {
            self.target = Some(cell);
        } else {
            for dir in [Left, Up, Right] {
                let next = cell.step(dir);
                if self.field.size.contains(next) && self.seen.insert(next) {
                    self.queue.push_back(next);
                }
            }
        }
        Step::Look { archer: self.archer.number, cell, distance: cell.distance(self.archer.post), enemy }
    }
}

impl Iterator for Bfs<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.done {
            return None;
        }
        if self.target.is_none()
            && let Some(cell) = self.queue.pop_front()
            && self.field.in_range(self.archer, cell)
        {
            return Some(self.look(cell));
        }
        self.done = true;
        Some(Step::Aim { archer: self.archer.number, target: self.target })
    }
}
