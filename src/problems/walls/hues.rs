//! Colours the map so that rooms which share a wall differ.
//!
//! Rooms take turns through a few everyday hues. Where two beside one wall clash, the smaller then
//! looks at all its neighbours (the cells two moves away) and takes a hue that none of them has.

use super::rooms::Rooms;
use super::step::Room;
use crate::base::grid::Pos;
use crate::base::progress::{BATCH, Progress};
use crate::base::tone::Tone;

const EVERYDAY: u32 = 6;

/// For each room, by its number.
pub struct Looks {
    pub tones: Vec<Tone>,
    pub firsts: Vec<Pos>,
}

#[inline(always)]
pub fn everyday(number: u32) -> u8 {
    (number.wrapping_sub(1) % EVERYDAY) as u8
}

/// Which rooms have to give up their everyday hue, by number.
pub struct Clashes(Vec<bool>);

impl Clashes {
    pub fn new(rooms: &Rooms) -> Self {
        Self(vec![false; rooms.sizes.capacity()])
    }

    /// Takes note of the rooms beside one wall.
    #[inline(always)]
    pub fn note(&mut self, mut beside: &[Room]) {
        while let [room, others @ ..] = beside
            && !others.is_empty()
        {
            for other in others {
                if everyday(room.id) == everyday(other.id) {
                    self.0[if room.size < other.size { room.id } else { other.id } as usize] = true;
                }
            }
            beside = others;
        }
    }

    /// `order` has the open cells, room after room.
    pub async fn settle<T>(self, rooms: &Rooms, order: &[(Pos, T)], progress: Progress) -> Looks {
        let count = rooms.sizes.len();
        let mut looks = Looks { tones: Vec::with_capacity(count), firsts: Vec::with_capacity(count) };
        let mut bits: Vec<u16> =
            (0..count as u32).map(|room| u16::from(room > 0) << everyday(room)).collect();
        looks.tones.push(Tone::WALL);
        looks.firsts.push(Pos::default());
        let (mut rest, mut pause_at) = (order, order.len());
        for room in 1..count {
            let cells = rest.split_off(..rooms.sizes[room] as usize).unwrap_or_default();
            let mut hue = everyday(room as u32);
            if self.0[room] {
                let mut taken = 0;
                bits[room] = 0;
                for (index, chunk) in cells.chunks(BATCH).enumerate() {
                    taken |= hues_around(rooms, &bits, chunk);
                    if index > 0 {
                        progress.rest().await;
                    }
                }
                hue = free_hue(taken).unwrap_or(hue);
                bits[room] = 1 << hue;
            }
            looks.tones.push(Tone::hue(hue));
            looks.firsts.push(cells[0].0);
            if rest.len() + BATCH < pause_at {
                pause_at = rest.len();
                progress.pause(order.len() - rest.len(), order.len()).await;
            }
        }
        looks
    }
}

fn hues_around<T>(rooms: &Rooms, bits: &[u16], cells: &[(Pos, T)]) -> u16 {
    let mut taken = 0;
    for (cell, _) in cells {
        for label in &rooms.labels.two_away(*cell) {
            taken |= bits[*label as usize];
        }
    }
    taken
}

/// The spare hues come after the everyday ones, for a room whose neighbours have used those up.
fn free_hue(taken: u16) -> Option<u8> {
    Some(taken.trailing_ones() as u8).filter(|&hue| hue < Tone::HUES)
}
