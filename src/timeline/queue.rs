//! A queue through time: every cell in the order of entering, and a window that slides along them.

use std::ops::Range;

use super::NEVER;
use super::chunks::Chunks;
use super::frontier::{Frontier, Place};
use super::series::Series;
use crate::base::grid::{Grid, Pos, Size};

pub struct Queue {
    entered: Chunks<Pos>,
    /// Each cell's index in `entered`.
    indices: Grid<u32>,
    /// The two ends of the window: how many cells have left, and how many have entered.
    fronts: Series<u32>,
    backs: Series<u32>,
    front: u32,
}

impl Queue {
    fn window(&self, step: u32) -> Range<u32> {
        self.fronts.at(step).unwrap_or(0)..self.backs.at(step).unwrap_or(0)
    }

    /// The cells that one end of the window passed during `step`.
    fn passed(&self, end: &Series<u32>, step: u32) -> Vec<Pos> {
        let before = step.checked_sub(1).and_then(|step| end.at(step)).unwrap_or(0);
        let after = end.at(step).unwrap_or(0);
        (before..after).map(|index| self.entered.get(index)).collect()
    }

    pub fn pushed_in(&self, step: u32) -> Vec<Pos> {
        self.passed(&self.backs, step)
    }

    pub fn popped_in(&self, step: u32) -> Vec<Pos> {
        self.passed(&self.fronts, step)
    }

    /// How many cells have left by `step`.
    pub fn popped(&self, step: u32) -> u32 {
        self.window(step).start
    }
}

impl Frontier for Queue {
    fn new(size: Size) -> Self {
        Self {
            entered: Chunks::new(),
            indices: Grid::filled(size, NEVER),
            fronts: Series::new(),
            backs: Series::new(),
            front: 0,
        }
    }

    #[inline]
    fn push(&mut self, step: u32, cell: Pos) {
        self.indices[cell] = self.entered.len();
        self.entered.push(cell);
        self.backs.set(step, self.entered.len());
    }

    #[inline]
    fn pop(&mut self, step: u32) {
        self.front += 1;
        self.fronts.set(step, self.front);
    }

    #[inline]
    fn pending(&self) -> u32 {
        self.entered.len() - self.front
    }

    fn len(&self, step: u32) -> u32 {
        self.window(step).len() as u32
    }

    fn entries_after(&self, step: u32, skipped: usize) -> impl Iterator<Item = Pos> {
        self.window(step).skip(skipped).map(|index| self.entered.get(index))
    }

    fn newest(&self, step: u32) -> Option<Pos> {
        self.window(step).next_back().map(|index| self.entered.get(index))
    }

    fn places(&self, step: u32) -> impl Fn(Pos) -> Place {
        let window = self.window(step);
        move |cell| match self.indices[cell] {
            index if index < window.start => Place::Left,
            index if index < window.end => Place::Waiting,
            _ => Place::Unseen,
        }
    }

    fn pushed_at(&self, cell: Pos) -> Option<u32> {
        let index = self.indices.get(cell)?;
        self.backs.first_step(|back| back > index)
    }
}
