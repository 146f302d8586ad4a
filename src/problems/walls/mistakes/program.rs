//! The wrong program: measure the rooms breadth first, then sum around each wall.

use std::collections::VecDeque;

use fnv::FnvHashMap;

use super::Flaw::*;
use crate::base::grid::{Grid, Pos};
use crate::base::progress::{BATCH, Progress};
use crate::model::mistake::Flaws;
use crate::problems::walls::rules::{Map, NO_ROOM, digit, reach, rooms_beside};
use crate::problems::walls::sets::Sets;
use crate::problems::walls::step::Room;

/// Sizes wrap round here, which keeps their last digit. No real program gets through a queue this long.
const SIZE_WRAP: u32 = 1_000_000_000;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    /// A wall, or the ring around the grid.
    Closed,
    Unseen,
    Queued,
    Counted,
}

struct Program {
    flaws: Flaws,
    cells: Grid<Cell>,
    /// What each cell prints. Until it is summed, a wall has the 1 of the input.
    values: Grid<u32>,
    labels: Grid<u32>,
    rooms: Sets,
    /// The rooms by the digits of their first cell, for a program that names them so.
    named_rooms: FnvHashMap<String, u32>,
    queue: VecDeque<Pos>,
    /// How many times each cell is in the queue. Counting the copies spares their exponential time.
    copies: Grid<u32>,
    /// The walls met around the latest room, once for each side, for a program that adds to them at once.
    walls_met: Vec<Pos>,
}

/// What the program with these flaws prints for each cell.
pub async fn run(flaws: Flaws, map: &Map, progress: Progress) -> Grid<u32> {
    let size = map.size();
    let mut program = Program::new(flaws, map, &progress).await;
    program.measure_rooms(progress.part(0.0, 0.6)).await;
    if !flaws.has(AddsInPlace) {
        let sum = |cell| {
            if map.is_wall(cell) {
                program.sum(cell);
            }
        };
        progress.part(0.6, 1.0).drain(size.positions(), size.cells(), sum).await;
    }
    program.values
}

impl Program {
    async fn new(flaws: Flaws, map: &Map, progress: &Progress) -> Self {
        let cells = map.marked(Cell::Unseen, Cell::Closed);
        progress.rest().await;
        let values = map.marked(0, 1);
        progress.rest().await;
        Self {
            flaws,
            cells,
            values,
            labels: Grid::filled(map.size(), NO_ROOM),
            rooms: Sets::new(),
            named_rooms: FnvHashMap::default(),
            queue: VecDeque::new(),
            copies: Grid::filled(map.size(), 0),
            walls_met: Vec::new(),
        }
    }

    async fn measure_rooms(&mut self, progress: Progress) {
        let size = self.cells.size();
        let mut visited = 0;
        for (scanned, first) in size.positions().enumerate() {
            if scanned % BATCH == 0 {
                progress.pause(scanned, size.cells()).await;
            }
            if self.cells[first] != Cell::Unseen {
                continue;
            }
            let room = self.start_room(first);
            let mut room_size = 0;
            while let Some(cell) = self.queue.pop_front() {
                room_size = (room_size + self.copies[cell]) % SIZE_WRAP;
                self.visit(cell, room);
                visited += 1;
                if visited % BATCH == 0 {
                    progress.rest().await;
                }
            }
            self.finish_room(room, room_size);
        }
    }

    fn start_room(&mut self, first: Pos) -> u32 {
        self.enqueue(first, 1);
        if self.flaws.has(JoinedIds) {
            let name = format!("{}{}", first.row, first.col);
            *self.named_rooms.entry(name).or_insert_with(|| self.rooms.add())
        } else {
            self.rooms.add()
        }
    }

    fn enqueue(&mut self, cell: Pos, copies: u32) {
        self.cells[cell] = Cell::Queued;
        self.copies[cell] = copies;
        self.queue.push_back(cell);
    }

    fn visit(&mut self, cell: Pos, room: u32) {
        self.cells[cell] = Cell::Counted;
        self.labels[cell] = room;
        for next in cell.neighbours() {
            match self.cells[next] {
                Cell::Unseen => self.enqueue(next, self.copies[cell]),
                Cell::Queued if self.flaws.has(MarksLate) => {
                    self.copies[next] = (self.copies[next] + self.copies[cell]) % SIZE_WRAP;
                }
                Cell::Closed if self.flaws.has(AddsInPlace) && self.cells.size().contains(next) => {
                    self.walls_met.push(next);
                }
                _ => {}
            }
        }
    }

    fn finish_room(&mut self, room: u32, mut size: u32) {
        if self.flaws.has(FirstCellTwice) && size > 1 {
            size += 1;
        }
        self.rooms.resize(room, size);
        if self.flaws.has(AddsInPlace) {
            self.add_to_walls(room, size);
        }
    }

    /// A wall that comes to 0 looks like an open cell that nobody has seen.
    fn add_to_walls(&mut self, room: u32, size: u32) {
        for wall in self.walls_met.drain(..) {
            // A wall's label is the last room that it was given.
            let is_new = std::mem::replace(&mut self.labels[wall], room) != room;
            if is_new || self.flaws.has(PerSide) {
                self.values[wall] = digit(self.values[wall] + size).into();
                self.cells[wall] = if self.values[wall] == 0 { Cell::Unseen } else { Cell::Closed };
            }
        }
    }

    fn sides(&mut self, wall: Pos) -> [u32; 4] {
        self.labels.around(wall).map(|room| self.rooms.find(room))
    }

    /// The wall, and the rooms that the program adds to it.
    fn reach(&mut self, wall: Pos) -> u32 {
        let sides = self.sides(wall);
        let size_of = |room| self.rooms.size(room);
        if self.flaws.has(PerSide) {
            reach(&sides.map(|id| Room { id, size: size_of(id) }))
        } else if self.flaws.has(BySize) {
            reach(&rooms_beside(sides.map(size_of), |size| size))
        } else if self.flaws.has(FirstRoomOnly) {
            let first = sides.into_iter().filter(|&room| room != NO_ROOM).min();
            1 + first.map_or(0, size_of)
        } else {
            reach(&rooms_beside(sides, size_of))
        }
    }

    fn sum(&mut self, wall: Pos) {
        let count = self.reach(wall) - u32::from(self.flaws.has(ForgetsWall));
        self.values[wall] = if self.flaws.has(NoModulo) {
            count
        } else if self.flaws.has(ModuloEarly) {
            u32::from(digit(count - 1)) + 1
        } else {
            digit(count).into()
        };
        if self.flaws.has(InPlace) && self.values[wall] == 0 {
            self.open(wall);
        }
    }

    /// Makes one room of `wall` and all the rooms beside it.
    fn open(&mut self, wall: Pos) {
        let mut joined = self.rooms.add();
        self.rooms.grow(joined);
        self.labels[wall] = joined;
        for room in rooms_beside(self.sides(wall), |_| 0).iter() {
            self.rooms.union(joined, room.id);
            joined = self.rooms.find(joined);
        }
    }
}
