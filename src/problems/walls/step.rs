//! What the wall-breaking algorithms report.

use serde::Serialize;

use crate::base::few::Few;
use crate::base::grid::Pos;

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
