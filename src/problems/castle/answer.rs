//! Scores alone, tuned for speed: the aim of `masks.rs` with no steps.
//!
//! The page scores every placement with this, whichever way the watched game aims: 64 columns make
//! 41,664 games, which searching cell by cell takes many seconds over.

use super::placements::Placements;
use super::rules::{Archers, Field, output};
use crate::base::grid::Pos;
use crate::model::puzzle::Puzzle;

pub fn answer(puzzle: &Puzzle) -> String {
    let (_, most) = Placements::new(Field::new(puzzle), kills).best();
    output(most)
}

pub fn kills(field: Field, archers: Archers) -> u32 {
    play(field, archers, |_| {})
}

/// Plays a game to its end, and returns the kills. `watch` is shown each turn's targets, by the cells
/// that they started on.
pub fn play(mut field: Field, [a, b, c]: Archers, mut watch: impl FnMut([Option<Pos>; 3])) -> u32 {
    let mut kills = 0;
    while field.enemies > 0 {
        let targets = [target(&field, a), target(&field, b), target(&field, c)];
        let start = |(row, bit): (i16, u64)| {
            (bit != 0).then(|| field.origin(Pos::new(row, bit.trailing_zeros() as i16)))
        };
        watch(targets.map(start));
        let before = field.enemies;
        for (row, bit) in targets {
            field.remove_masked(row, bit);
        }
        kills += before - field.enemies;
        field.advance();
    }
    kills
}

/// Distance, column and row in one number, so that the least is the target.
#[inline]
fn pack(distance: u16, row: i16, col: i16) -> u32 {
    let [high, low] = distance.to_be_bytes();
    u32::from_be_bytes([high, low, col as u8, row as u8])
}

/// The target's row and its bit there. No target is no bit, which spares the volley a branch.
#[inline(always)]
fn target(field: &Field, col: i16) -> (i16, u64) {
    let nobody = pack(field.range + 1, field.advanced, 0);
    let mut best = nobody;
    for (row, rise) in (field.advanced..field.size.rows).rev().zip(1..) {
        if pack(rise, row, col) >= best || rise > field.range {
            break;
        }
        let (left, right) = field.gaps(row, col);
        let nearest = if left <= right { col - left as i16 } else { col + right as i16 };
        let candidate = pack(rise + left.min(right), row, nearest);
        best = best.min(if field.row(row) == 0 { nobody } else { candidate });
    }
    let [high, low, col, row] = best.to_be_bytes();
    let in_range = u16::from_be_bytes([high, low]) <= field.range;
    (row.into(), u64::from(in_range) << col)
}
