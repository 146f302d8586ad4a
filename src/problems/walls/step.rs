//! What the wall-breaking algorithms report.

use serde::Serialize;

use crate::base::few::Few;
use crate::base::grid::{Pos, Size};
use crate::base::progress::{block_on, by_rows};

pub(super) const OPEN: u8 = 0;
pub(super) const WALL: u8 = 1;

/// One step of a wall-breaking algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "WallsStep", missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text names its fields")]
pub enum Step {
    /// DFS and BFS: `cell` joins `room`, which now has `size` cells. The stack or queue holds
    /// `pending` cells, this one included.
    Colour { cell: Pos, room: u32, size: u32, pending: u32 },
    /// Union-find: `cell` joins `set`, which now has `size` cells and may have `absorbed` another.
    Join { cell: Pos, set: u32, size: u32, absorbed: Option<u32> },
    /// Flood: `cell` is reached, bringing this flood to `count` cells. The first is the wall.
    Flood { cell: Pos, count: u32 },
    /// Breaking the wall at `cell` reaches `sum` cells, through the distinct `rooms` beside it.
    /// The flood knows no rooms, and lists none.
    Wall { cell: Pos, rooms: Few<Room>, sum: u32 },
    /// Always last.
    Done,
}

/// A largest group of connected open cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Room {
    /// Rooms are numbered from 1, in the reading order of their first cells.
    pub id: u32,
    /// How many cells it has.
    pub size: u32,
}

/// The judge's output, filled in as the walls are summed.
pub(super) struct Digits {
    line: usize,
    text: Vec<u8>,
}

impl Digits {
    pub async fn new(size: Size) -> Self {
        let mut line = vec![b'0'; size.cols as usize];
        line.push(b'\n');
        let mut text = Vec::with_capacity(line.len() * size.rows as usize);
        by_rows(size.rows as usize, &mut || text.extend_from_slice(&line)).await;
        Self { line: line.len(), text }
    }

    #[inline(always)]
    pub fn set(&mut self, cell: Pos, sum: u32) {
        self.text.as_mut_slice()[cell.row as usize * self.line + cell.col as usize] = b'0' + (sum % 10) as u8;
    }

    pub fn finish(self) -> String {
        String::from_utf8(self.text).unwrap_or_default()
    }
}

/// Drains an algorithm for the judge's output.
pub(super) fn answer(size: Size, steps: impl Iterator<Item = Step>) -> String {
    let mut digits = block_on(Digits::new(size));
    for step in steps {
        if let Step::Wall { cell, sum, .. } = step {
            digits.set(cell, sum);
        }
    }
    digits.finish()
}
