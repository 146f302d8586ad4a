//! A stack through time: each cell remembers the one that it lay on, so the top says it all.

use std::iter::successors;

use super::NEVER;
use super::frontier::{Frontier, Place};
use super::series::Series;
use crate::base::grid::{Grid, Pos, Size};

/// What the first cell lies on: a corner of the grid's ring, at depth 0.
const FLOOR: Pos = Pos::new(-1, -1);

/// One depth in this many is indexed, so that a deep entry is found without a walk from the top.
const INDEX_EVERY: u32 = 256;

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
    /// For each indexed depth, the cells that were pushed to it, in order.
    indexed: Vec<Vec<Pos>>,
    /// The top and its depth, as far as the recording has come.
    top: Pos,
    depth: u32,
}

impl Stack {
    fn top_at(&self, step: u32) -> Pos {
        self.tops.at(step).unwrap_or(FLOOR)
    }

    #[cold]
    fn index_top(&mut self) {
        let level = (self.depth / INDEX_EVERY) as usize;
        if self.indexed.len() < level {
            self.indexed.push(Vec::new());
        }
        self.indexed[level - 1].push(self.top);
    }

    /// A cell of the stack after `step` that lies at `depth`, or not far above it.
    fn near_depth(&self, step: u32, depth: u32) -> Pos {
        let level = depth.div_ceil(INDEX_EVERY).max(1);
        if level * INDEX_EVERY > self.len(step) {
            return self.top_at(step);
        }
        let cells = &self.indexed[level as usize - 1];
        let pushed = cells.partition_point(|&cell| self.stays[cell].pushed <= step);
        cells[pushed - 1]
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
            indexed: Vec::new(),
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
        if self.depth.is_multiple_of(INDEX_EVERY) {
            self.index_top();
        }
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

    fn entries_after(&self, step: u32, skipped: usize) -> impl Iterator<Item = Pos> {
        let depth = self.len(step).saturating_sub(skipped as u32);
        let start = self.near_depth(step, depth);
        let downward = successors(Some(start), |&cell| Some(self.frames[cell].below));
        downward.take_while(|&cell| cell != FLOOR).skip((self.frames[start].depth - depth) as usize)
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
