//! What the castle's algorithms report.

use serde::Serialize;

use crate::base::grid::Pos;

/// One step of a game, or of the search over placements.
///
/// Archers are 0, 1 and 2 from the left, turns count from 1, and a cell is where the enemy stands
/// in that turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "CastleStep", missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text names its fields")]
pub enum Step {
    /// The search: with `archers` in these columns the game has `kills`; `best` is the most so far.
    Placement { archers: [i16; 3], kills: u32, best: u32 },
    /// BFS and measuring: `archer` looks at `cell`, `distance` away, and sees an `enemy` or none.
    Look { archer: u8, cell: Pos, distance: u16, enemy: bool },
    /// Bit masks: `archer` reads `row`, and finds its `nearest` enemy if it has any.
    Row { archer: u8, row: i16, nearest: Option<Pos> },
    /// `archer` settles on its `target`, if any is in range.
    Aim { archer: u8, target: Option<Pos> },
    /// All shoot at their `targets` in this `turn`. That has `killed` some, for `kills` in all.
    Volley { turn: u32, targets: [Option<Pos>; 3], killed: u32, kills: u32 },
    /// The survivors of this `turn` move down. Some have `breached` the castle; some are `left`.
    Advance { turn: u32, breached: u32, left: u32 },
    /// Always last: the game's `kills`, or the search's most.
    Done { kills: u32 },
}
