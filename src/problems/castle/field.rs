//! The rules of a turn, on a field that keeps each row as a bit mask.

use crate::base::grid::{Pos, Size};
use crate::model::puzzle::Puzzle;

/// Longer than any distance on the largest field.
const UNLIMITED_RANGE: u32 = 255;

#[derive(Clone)]
pub struct Field {
    pub size: Size,
    pub range: u16,
    /// The rows as they were at the start. Enemies stay put, and the view shifts instead.
    masks: [u64; 64],
    /// How many rows the enemies have advanced.
    pub advanced: i16,
    pub enemies: u32,
}

impl Field {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut masks = [0_u64; 64];
        for (mask, row) in masks.iter_mut().zip(puzzle.grid.rows()) {
            *mask = row.iter().rev().fold(0, |mask, &cell| mask << 1 | u64::from(cell));
        }
        let (range, enemies) =
            (puzzle.range.min(UNLIMITED_RANGE) as u16, masks.iter().map(|mask| mask.count_ones()).sum());
        Self { size: puzzle.size(), range, masks, advanced: 0, enemies }
    }

    /// Where the archer in this column stands.
    #[inline]
    pub fn post(&self, col: i16) -> Pos {
        Pos::new(self.size.rows, col)
    }

    /// The enemies now in a row of the field, column 0 in the lowest bit.
    #[inline(always)]
    pub fn row(&self, row: i16) -> u64 {
        self.masks.get((row - self.advanced) as usize).copied().unwrap_or(0)
    }

    pub fn has_enemy(&self, cell: Pos) -> bool {
        self.size.contains(cell) && self.row(cell.row) >> cell.col & 1 == 1
    }

    /// How far it is from `col` to the row's nearest enemy on the left and on the right: 64 if none.
    #[inline(always)]
    pub fn gaps(&self, row: i16, col: i16) -> (u16, u16) {
        let mask = self.row(row);
        ((mask << (63 - col)).leading_zeros() as u16, (mask >> col).trailing_zeros() as u16)
    }

    /// Removes the target, unless it is gone already. It does not branch on whether there is one.
    #[inline(always)]
    pub fn remove(&mut self, target: Option<Pos>) {
        let cell = target.unwrap_or_default();
        let mask = &mut self.masks[(cell.row - self.advanced) as usize % 64];
        let hit = *mask & u64::from(target.is_some()) << cell.col;
        *mask ^= hit;
        self.enemies -= u32::from(hit != 0);
    }

    /// All shoot at once. Returns the kills: an enemy that several picked is one.
    #[inline(always)]
    pub fn volley(&mut self, targets: [Option<Pos>; 3]) -> u32 {
        let before = self.enemies;
        for target in targets {
            self.remove(target);
        }
        before - self.enemies
    }

    /// Everyone moves down a row. Returns how many reach the castle and leave the game.
    #[inline(always)]
    pub fn advance(&mut self) -> u32 {
        let breached = self.row(self.size.rows - 1).count_ones();
        self.advanced += 1;
        self.enemies -= breached;
        breached
    }

    /// The same enemies, those who have left included, back where they started.
    pub fn rewound(&self) -> Self {
        Self { advanced: 0, enemies: self.masks.iter().map(|mask| mask.count_ones()).sum(), ..self.clone() }
    }
}
