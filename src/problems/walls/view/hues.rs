//! Chooses hues so that rooms which share a wall differ.
//!
//! Rooms take turns through a few everyday hues. A room whose turn would clash with an earlier
//! neighbour takes the first that is free; the spare ones are for large rooms with many neighbours.

use crate::base::grid::{Grid, Pos};
use crate::base::tone::Tone;

const EVERYDAY: u32 = 6;

/// Where a room can be that shares a wall with a cell: two moves away.
const ACROSS_A_WALL: [(i16, i16); 8] = [(-2, 0), (-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1), (2, 0)];

pub fn everyday(number: u32) -> u8 {
    (number.wrapping_sub(1) % EVERYDAY) as u8
}

/// A set of hues is a bit for each.
pub struct Hues {
    /// Each room's hue. Room 0 and the room being coloured have none.
    of_room: Vec<u16>,
    /// The hues beside the room being coloured.
    taken: u16,
}

impl Hues {
    pub fn new() -> Self {
        Self { of_room: vec![0, 0], taken: 0 }
    }

    /// Looks at the rooms near one cell of the room being coloured.
    #[inline]
    pub fn look_around(&mut self, cell: Pos, labels: &Grid<u32>) {
        for (down, right) in ACROSS_A_WALL {
            let room = labels.get(Pos::new(cell.row + down, cell.col + right)).unwrap_or(0);
            self.taken |= self.of_room[room as usize];
        }
    }

    /// Gives that room its tone, and moves on to the next.
    pub fn finish_room(&mut self) -> Tone {
        let room = self.of_room.len() - 1;
        let turn = everyday(room as u32);
        let first_free = self.taken.trailing_ones() as u8;
        let clashes = self.taken & (1 << turn) != 0;
        let hue = if clashes && first_free < Tone::HUES { first_free } else { turn };
        self.of_room[room] = 1 << hue;
        self.of_room.push(0);
        self.taken = 0;
        Tone::hue(hue)
    }
}
