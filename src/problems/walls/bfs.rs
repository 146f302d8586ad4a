//! Colour each room breadth first, then sum around each wall.
//!
//! Go on from the oldest cell for as long as it has an uncoloured neighbour, so that the room fills
//! by distance. A cell is coloured as it enters the queue, not as it leaves, or it could enter twice.
//!
//! ```text
//! . . .      1 3 5     the order of colouring,
//! . . .      2 4 6     looking up, down, left, right
//! ```

use std::collections::VecDeque;

use super::rooms::Rooms;
use super::rules::Map;
use super::step::Step;
use super::sums::Sums;
use crate::base::grid::Pos;

pub struct Bfs {
    rooms: Rooms,
    queue: VecDeque<Pos>,
    sums: Sums,
}

impl Bfs {
    pub fn new(map: Map) -> Self {
        Self { rooms: Rooms::new(&map), queue: VecDeque::new(), sums: Sums::new(map) }
    }

    /// The next cell of this room, or the first of the next.
    fn next_cell(&mut self) -> Option<Pos> {
        while let Some(&front) = self.queue.front() {
            if let Some(next) = self.rooms.uncoloured_beside(front) {
                return Some(next);
            }
            self.queue.pop_front();
        }
        self.rooms.start_room()
    }
}

impl Iterator for Bfs {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.rooms.are_complete() {
            return self.sums.next(|wall| self.rooms.beside(wall));
        }
        let cell = self.next_cell()?;
        self.queue.push_back(cell);
        Some(self.rooms.colour(cell, self.queue.len()))
    }
}
