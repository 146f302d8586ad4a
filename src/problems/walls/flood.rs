//! Flood afresh from every wall: the question, word for word.
//!
//! A room is measured again for each wall beside it, so a large room with many walls is quadratic:
//!
//! ```text
//! . . . .      4 4 4 4     how many floods pass each cell
//! # # # #      1 1 1 1
//! ```

use std::collections::VecDeque;

use super::rules::Map;
use super::step::Step;
use crate::base::few::Few;
use crate::base::grid::{Grid, Pos, Positions};

pub struct Flood {
    map: Map,
    scan: Positions,
    /// The wall being flooded from.
    wall: Option<Pos>,
    /// The number of the last flood to reach each cell, which spares clearing a visited grid.
    reached_by: Grid<u32>,
    number: u32,
    queue: VecDeque<Pos>,
    count: u32,
    done: bool,
}

impl Flood {
    pub fn new(map: Map) -> Self {
        let scan = map.size().positions();
        let reached_by = Grid::filled(map.size(), 0);
        Self { map, scan, wall: None, reached_by, number: 0, queue: VecDeque::new(), count: 0, done: false }
    }

    fn break_next_wall(&mut self) {
        self.wall = self.scan.find(|&cell| self.map.is_wall(cell));
        self.queue.extend(self.wall);
        self.number += 1;
        self.count = 0;
    }

    fn spread(&mut self, wall: Pos) -> Step {
        let Some(cell) = self.queue.pop_front() else {
            self.wall = None;
            return Step::Wall { cell: wall, rooms: Few::default(), sum: self.count };
        };
        self.count += 1;
        for next in cell.neighbours() {
            if self.map.is_open(next) && self.reached_by[next] != self.number {
                self.reached_by[next] = self.number;
                self.queue.push_back(next);
            }
        }
        Step::Flood { cell, count: self.count }
    }
}

impl Iterator for Flood {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.wall.is_none() {
            self.break_next_wall();
        }
        match self.wall {
            Some(wall) => Some(self.spread(wall)),
            None if self.done => None,
            None => {
                self.done = true;
                Some(Step::Done)
            }
        }
    }
}
