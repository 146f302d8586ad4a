//! Which enemy an archer of the wrong program picks.

use super::Flaw::*;
use crate::base::grid::Pos;
use crate::model::mistake::Flaws;
use crate::problems::castle::rules::{Field, NO_ENEMY};

/// A straight line is left squared.
fn distance(flaws: Flaws, rise: i32, gap: i32) -> i32 {
    if flaws.has(StraightLine) { rise * rise + gap * gap } else { rise + gap }
}

/// The greatest [`distance`] that is in range.
fn limit(flaws: Flaws, field: &Field) -> i32 {
    let range = i32::from(field.range) + i32::from(flaws.has(RangeLong));
    distance(flaws, range, 0) - i32::from(flaws.has(RangeShort))
}

/// Of the enemies within range, the one with the least of these is shot.
fn priority(flaws: Flaws, rise: i32, col: i16, distance: i32) -> (i32, i32, i32, i16) {
    let row_first = if flaws.has(RowFirst) { rise } else { 0 };
    let measure = if flaws.has(Leftmost) { col.into() } else { distance };
    let tie_by_row = if flaws.has(TieLowest) {
        rise
    } else if flaws.has(TieFarthest) {
        -rise
    } else {
        0
    };
    let tie_by_col = if flaws.has(TieRight) { -col } else { col };
    (row_first, measure, tie_by_row, tie_by_col)
}

/// The column of the only enemy in a row that the archer in `col` could prefer.
/// `spare` is how much of the range is left on reaching the row.
fn pick_in_row(flaws: Flaws, field: &Field, row: i16, col: i16, spare: i32) -> Option<i16> {
    if flaws.has(Leftmost) {
        let widest_gap = if flaws.has(StraightLine) { spare.isqrt() } else { spare };
        let first_in_range = (i32::from(col) - widest_gap).max(0) as i16;
        let (_, gap) = field.gaps(row, first_in_range);
        return (gap != NO_ENEMY).then_some(first_in_range + gap as i16);
    }
    let (left, right) = field.gaps(row, col);
    let goes_left = if flaws.has(TieRight) { left < right } else { left <= right };
    let nearest = if goes_left { col - left as i16 } else { col + right as i16 };
    (left.min(right) != NO_ENEMY).then_some(nearest)
}

/// The target of the archer in `col`. Where all else is equal, it is the one in the nearest row.
pub fn aim(flaws: Flaws, field: &Field, col: i16) -> Option<Pos> {
    let mut limit = limit(flaws, field);
    let mut best = None;
    for (row, rise) in (field.advanced..field.size.rows).rev().zip(1..) {
        let spare = limit - distance(flaws, rise, 0);
        if spare < 0 {
            break;
        }
        let Some(picked) = pick_in_row(flaws, field, row, col, spare) else { continue };
        let distance = distance(flaws, rise, picked.abs_diff(col).into());
        let priority = priority(flaws, rise, picked, distance);
        if distance <= limit && best.is_none_or(|(least, _)| priority < least) {
            best = Some((priority, Pos::new(row, picked)));
            // No enemy further away can be preferred, so the rows beyond are spared.
            if !flaws.has(Leftmost) {
                limit = distance;
            }
        }
    }
    best.map(|(_, target)| target)
}
