//! A stack through time: each cell remembers the one that it lay on, so the top says it all.

use std::iter::successors;

use super::NEVER;
use super::frontier::{Frontier, Place};
use super::series::Series;
use crate::base::grid::{Grid, Pos, Size};

/// What the first cell lies on: a corner of the grid's ring, at depth 0.
const FLOOR: Pos = Pos::new(-1, -1);

/// The steps between which a cell is on the stack.
#[derive(Clone, Copy)]
struct Stay {
    pushed: u32,
    popped: u32,
}

#[derive(Clone, Copy)]
struct Frame {
    below: Pos,
    depth: u32,
}

pub struct Stack {
    stays: Grid<Stay>,
    frames: Grid<Frame>,
    tops: Series<Pos>,
    /// The top and its depth, as far as the recording has come.
    top: Pos,
    depth: u32,
}

impl Stack {
    fn top_at(&self, step: u32) -> Pos {
        self.tops.at(step).unwrap_or(FLOOR)
    }

    /// The cell that `cell` lies on while it is on the stack.
    pub fn below(&self, cell: Pos) -> Option<Pos> {
        Some(self.frames[cell].below).filter(|&below| below != FLOOR)
    }

    /// The step at which a cell leaves, if it ever does.
    pub fn popped_at(&self, cell: Pos) -> Option<u32> {
        self.stays.get(cell).map(|stay| stay.popped).filter(|&step| step != NEVER)
    }
}

impl Frontier for Stack {
    fn new(size: Size) -> Self {
        Self {
            stays: Grid::filled(size, Stay { pushed: NEVER, popped: NEVER }),
            frames: Grid::filled(size, Frame { below: FLOOR, depth: 0 }),
            tops: Series::new(),
            top: FLOOR,
            depth: 0,
        }
    }

    #[inline]
    fn push(&mut self, step: u32, cell: Pos) {
        self.stays[cell].pushed = step;
        self.depth += 1;
        self.frames[cell] = Frame { below: self.top, depth: self.depth };
        self.top = cell;
        self.tops.set(step, self.top);
    }

    #[inline]
    fn pop(&mut self, step: u32) {
        self.stays[self.top].popped = step;
        self.depth -= 1;
        self.top = self.frames[self.top].below;
        self.tops.set(step, self.top);
    }

    #[inline]
    fn pending(&self) -> u32 {
        self.depth
    }

    fn len(&self, step: u32) -> u32 {
        self.frames[self.top_at(step)].depth
    }

    fn entries(&self, step: u32) -> impl Iterator<Item = Pos> {
        let downward = successors(Some(self.top_at(step)), |&cell| Some(self.frames[cell].below));
        downward.take_while(|&cell| cell != FLOOR)
    }

    fn newest(&self, step: u32) -> Option<Pos> {
        self.entries(step).next()
    }

    fn places(&self, step: u32) -> impl Fn(Pos) -> Place {
        move |cell| match self.stays[cell] {
            stay if stay.popped <= step => Place::Left,
            stay if stay.pushed <= step => Place::Waiting,
            _ => Place::Unseen,
        }
    }

    fn pushed_at(&self, cell: Pos) -> Option<u32> {
        self.stays.get(cell).map(|stay| stay.pushed).filter(|&step| step != NEVER)
    }
}
