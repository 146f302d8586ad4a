//! What a queue and a stack have in common.

use crate::base::grid::{Pos, Size};

/// Where a cell stands towards a frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Unseen,
    Waiting,
    Left,
}

/// The cells that wait their turn in a search. Each cell enters at most once.
pub trait Frontier {
    fn new(size: Size) -> Self;

    fn push(&mut self, step: u32, cell: Pos);

    /// Call only while a cell is waiting.
    fn pop(&mut self, step: u32);

    /// How many cells wait at the point that the recording has reached.
    fn pending(&self) -> u32;

    fn len(&self, step: u32) -> u32;

    /// The cells that wait after `step`, the next to leave first.
    fn entries(&self, step: u32) -> impl Iterator<Item = Pos> {
        self.entries_after(step, 0)
    }

    /// The same without the first `skipped`, at a cost that does not grow with them.
    fn entries_after(&self, step: u32, skipped: usize) -> impl Iterator<Item = Pos>;

    /// Of the cells that wait after `step`, the last to have entered.
    fn newest(&self, step: u32) -> Option<Pos>;

    /// Each cell's place after `step`.
    fn places(&self, step: u32) -> impl Fn(Pos) -> Place;

    /// The step at which a cell enters, if it ever does.
    fn pushed_at(&self, cell: Pos) -> Option<u32>;
}
