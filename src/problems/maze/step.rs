//! What the maze's algorithms report.

use serde::Serialize;

use crate::base::few::Few;
use crate::base::grid::Pos;

/// One step of a maze algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "MazeStep", missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text names its fields")]
pub enum Step {
    /// BFS: `cell` points out of the grid, and joins the queue.
    Exit { cell: Pos },
    /// BFS: `cell`, which is `layer` moves from an exit, left the queue; its neighbours in `joined`
    /// point at it and entered.
    Visit { cell: Pos, layer: u32, joined: Few<Pos> },
    /// Both walks: the walk is on `cell`, and has been on `length` cells.
    Walk { cell: Pos, length: u32 },
    /// Memoised walk: the `fate` of `cell` is written down.
    Settle { cell: Pos, fate: Fate },
    /// Walk from every cell: whether the walk that started on `cell` `escapes`.
    Verdict { cell: Pos, escapes: bool },
    /// Always last. `escaped` is the answer; the other cells are `trapped`.
    Done { escaped: u32, trapped: u32 },
}

/// Where the arrows take a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Fate {
    /// Out of the grid.
    Escapes,
    /// Back to itself.
    Cycle,
    /// Into a cycle that it is not part of.
    Trapped,
}
