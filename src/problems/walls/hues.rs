//! Colours the map so that rooms which share a wall differ.
//!
//! Two rooms share a wall exactly when they have cells two moves apart. Rooms take turns through
//! a few everyday hues, and the spare ones are for a room whose neighbours have used those up.

use super::rooms::Rooms;
use crate::base::grid::Pos;
use crate::base::pace::Pace;
use crate::base::tone::Tone;

const EVERYDAY: u32 = 6;

/// For each room, by its number.
pub struct Looks {
    pub tones: Vec<Tone>,
    pub firsts: Vec<Pos>,
}

pub fn everyday(number: u32) -> u8 {
    ((number - 1) % EVERYDAY) as u8
}

/// `cells` are the open cells, room after room.
pub async fn choose(rooms: &Rooms, cells: impl Iterator<Item = Pos>, pace: Pace) -> Looks {
    let count = rooms.sizes.len();
    let mut looks = Looks { tones: vec![Tone::WALL; count], firsts: vec![Pos::default(); count] };
    let mut bits = vec![0_u16; count];
    let (mut room, mut left, mut taken) = (0, 0, 0);
    pace.drain(cells, rooms.open, |cell| {
        if left == 0 {
            room += 1;
            (left, taken, looks.firsts[room]) = (rooms.sizes[room], 0, cell);
        }
        for label in rooms.labels.two_away(cell) {
            taken |= bits[label as usize];
        }
        left -= 1;
        if left == 0 {
            let hue = free_hue(taken, everyday(room as u32));
            (bits[room], looks.tones[room]) = (1 << hue, Tone::hue(hue));
        }
    })
    .await;
    looks
}

/// The first hue not `taken`: everyday ones from `wish` round, then the spares.
fn free_hue(taken: u16, wish: u8) -> u8 {
    let free = !taken & ((1 << Tone::HUES) - 1);
    let from_wish = free & ((1 << EVERYDAY) - (1 << wish));
    let choice = if from_wish != 0 { from_wish } else { free };
    if choice == 0 { wish } else { choice.trailing_zeros() as u8 }
}
