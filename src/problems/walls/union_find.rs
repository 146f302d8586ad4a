//! Find the rooms in one scan with union-find, then sum around each wall.
//!
//! A cell joins the set above it or to its left, or starts one. Where those two differ, they merge:
//!
//! ```text
//! 1 # 2      1 # 1
//! 1 1 ?      1 1 1
//! ```
//!
//! The older set absorbs the newer, so a room's root is the set of its first cell, and the rooms
//! come out numbered as a colouring would number them.

use std::mem;

use super::rules::{Map, rooms_beside};
use super::sets::{Numbering, Sets};
use super::step::Step;
use super::sums::Sums;
use crate::base::grid::{Dir, Grid, Pos, Positions};

const NO_SET: u32 = 0;

pub struct UnionFind {
    map: Map,
    scan: Positions,
    /// The set that each cell joined, which may since have been absorbed.
    joined: Grid<u32>,
    sets: Sets,
    /// Each set's room, once the scan is over.
    rooms: Option<Numbering>,
    sums: Sums,
}

impl UnionFind {
    pub fn new(map: Map) -> Self {
        let scan = map.size().positions();
        let joined = Grid::filled(map.size(), NO_SET);
        Self { sums: Sums::new(map.clone()), map, scan, joined, sets: Sets::new(), rooms: None }
    }

    fn root_of(&mut self, cell: Pos) -> Option<u32> {
        let set = self.joined[cell];
        (set != NO_SET).then(|| self.sets.find(set))
    }

    fn join(&mut self, cell: Pos) -> Step {
        let up = self.root_of(cell.step(Dir::Up));
        let left = self.root_of(cell.step(Dir::Left));
        let mut absorbed = None;
        let set = match (up, left) {
            (None, None) => self.sets.add(),
            (Some(up), Some(left)) if up != left => {
                absorbed = Some(self.sets.union(up, left));
                self.sets.find(up)
            }
            (Some(set), _) | (_, Some(set)) => set,
        };
        self.joined[cell] = set;
        let size = self.sets.grow(set);
        Step::Join { cell, set, size, absorbed }
    }
}

impl Iterator for UnionFind {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if let Some(cell) = self.scan.find(|&cell| self.map.is_open(cell)) {
            return Some(self.join(cell));
        }
        let rooms = self.rooms.get_or_insert_with(|| mem::replace(&mut self.sets, Sets::new()).into_rooms());
        self.sums.next(|wall| {
            let sides = self.joined.around(wall).map(|set| rooms.room_of[set as usize]);
            rooms_beside(sides, |room| rooms.sizes[room as usize])
        })
    }
}
