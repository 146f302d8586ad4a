//! The rooms that a colouring has found so far.

use super::rules::Map;
use super::step::{Room, Step};
use crate::base::grid::{Grid, Pos, Positions};

const NO_ROOM: u32 = 0;

pub struct Rooms {
    map: Map,
    /// Each cell's room. Rooms are numbered from 1.
    labels: Grid<u32>,
    sizes: Vec<u32>,
    /// Where the scan for the next room has got to.
    scan: Positions,
    uncoloured: usize,
}

impl Rooms {
    pub fn new(map: Map) -> Self {
        let labels = Grid::filled(map.size(), NO_ROOM);
        Self { labels, sizes: vec![0], scan: map.size().positions(), uncoloured: map.open_cells(), map }
    }

    pub fn are_complete(&self) -> bool {
        self.uncoloured == 0
    }

    /// Starts an empty room, for the next open cell without one.
    pub fn start_room(&mut self) -> Option<Pos> {
        let first = self.scan.find(|&cell| self.map.is_open(cell) && self.labels[cell] == NO_ROOM)?;
        self.sizes.push(0);
        Some(first)
    }

    /// The first open neighbour without a room, looking up, down, left and right.
    pub fn uncoloured_beside(&self, cell: Pos) -> Option<Pos> {
        cell.neighbours().into_iter().find(|&next| self.map.is_open(next) && self.labels[next] == NO_ROOM)
    }

    /// Adds `cell` to the latest room.
    pub fn colour(&mut self, cell: Pos, pending: usize) -> Step {
        let room = self.sizes.len() - 1;
        self.labels[cell] = room as u32;
        self.sizes[room] += 1;
        self.uncoloured -= 1;
        Step::Colour { cell, room: room as u32, size: self.sizes[room], pending: pending as u32 }
    }

    pub fn room_at(&self, cell: Pos) -> Option<Room> {
        let id = self.labels[cell];
        (id != NO_ROOM).then(|| Room { id, size: self.sizes[id as usize] })
    }
}
