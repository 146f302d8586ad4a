//! Label the rooms once, then sum around each wall.
//!
//! ```text
//! . # .      a # b      the upper wall is 1 + |a| + |b| = 1 + 3 + 1:
//! . . #      a a #      a touches it twice, and counts once
//! ```
//!
//! The algorithms differ only in how they label.

use std::sync::Arc;

use super::step::{OPEN, Room, Step, WALL};
use crate::base::few::Few;
use crate::base::grid::{Dir, Grid, Pos, Slot};
use crate::base::progress::block_on;
use crate::base::scan::Scan;
use crate::model::puzzle::Puzzle;

/// The label of an open cell that has none yet.
pub const UNLABELLED: u32 = u32::MAX;

pub struct Rooms {
    pub cells: Arc<Grid<u8>>,
    /// Walls and the outside are room 0, of size 0.
    pub labels: Grid<u32>,
    pub sizes: Vec<u32>,
    pub open: usize,
    /// Knowing that none is left spares one long step of looking for it.
    pub uncoloured: usize,
    starts: Scan,
}

impl Rooms {
    async fn new(puzzle: &Puzzle) -> Self {
        let labels = puzzle.grid.map(|cell| if cell == OPEN { UNLABELLED } else { 0 }).await;
        let open = puzzle.size().cells() - puzzle.grid.rows().map(walls_in).sum::<usize>();
        let mut sizes = Vec::with_capacity(1 + open.min(puzzle.size().cells().div_ceil(2)));
        sizes.push(0);
        Self { cells: puzzle.grid.clone(), labels, sizes, open, uncoloured: open, starts: Scan::new() }
    }

    #[inline(always)]
    pub fn next_open(&mut self) -> Option<Pos> {
        self.starts.next(&self.cells, OPEN)
    }

    /// Starts an empty room for the next unlabelled cell in reading order.
    #[inline(always)]
    pub fn start_room(&mut self) -> Option<Slot> {
        while self.uncoloured > 0 {
            let cell = self.next_open()?;
            let cell = self.labels.slot(cell);
            if self.labels[cell] == UNLABELLED {
                self.sizes.push(0);
                return Some(cell);
            }
        }
        None
    }

    /// The first unlabelled neighbour, looking up, down, left and right.
    #[inline(always)]
    pub fn unlabelled_beside(&self, cell: Slot) -> Option<Slot> {
        let [up, down, left, right] = self.labels.around_slot(cell);
        let bit = |label: u32, bit: u8| u8::from(label == UNLABELLED) << bit;
        let found = bit(up, 0) | bit(down, 1) | bit(left, 2) | bit(right, 3);
        (found != 0).then(|| self.labels.step(cell, Dir::from_code(found.trailing_zeros() as u8)))
    }

    /// Adds `cell` to the latest room.
    #[inline(always)]
    pub fn colour(&mut self, cell: Slot, pending: usize) -> Step {
        let room = self.sizes.len() - 1;
        let size = &mut self.sizes.as_mut_slice()[room];
        self.labels[cell] = room as u32;
        *size += 1;
        self.uncoloured -= 1;
        Step::Colour { cell: self.labels.pos(cell), room: room as u32, size: *size, pending: pending as u32 }
    }

    /// The distinct rooms beside `wall`, and one more than their sizes.
    #[inline(always)]
    pub fn beside(&self, wall: Pos) -> (Few<Room>, u32) {
        let [a, b, c, d] = self.labels.around(wall);
        let (sizes, mut rooms, mut sum) = (self.sizes.as_slice(), Few::default(), 1);
        add_room(&mut rooms, &mut sum, sizes, a, true);
        add_room(&mut rooms, &mut sum, sizes, b, b != a);
        add_room(&mut rooms, &mut sum, sizes, c, (c != a) & (c != b));
        add_room(&mut rooms, &mut sum, sizes, d, (d != a) & (d != b) & (d != c));
        (rooms, sum)
    }
}

#[inline(always)]
fn add_room(rooms: &mut Few<Room>, sum: &mut u32, sizes: &[u32], id: u32, first: bool) {
    let size = sizes[id as usize];
    rooms.push_if(first & (id != 0), Room { id, size });
    *sum += size * u32::from(first);
}

/// Cells are 0 or 1, so eight at a time are counted by their set bits.
pub fn walls_in(row: &[u8]) -> usize {
    let (words, rest) = row.as_chunks();
    let whole: u32 = words.iter().map(|&word| u64::from_ne_bytes(word).count_ones()).sum();
    whole as usize + rest.iter().filter(|&&cell| cell == WALL).count()
}

/// A way to label the rooms, a step at a time.
pub trait Labeller {
    fn new(rooms: &Rooms) -> Self;

    /// `None` when every open cell has its room's number.
    fn next(&mut self, rooms: &mut Rooms) -> Option<Step>;
}

pub struct Solver<L> {
    pub rooms: Rooms,
    labeller: Option<L>,
    walls: Option<Scan>,
}

impl<L: Labeller> Solver<L> {
    pub fn new(puzzle: &Puzzle) -> Self {
        block_on(Self::paced(puzzle))
    }

    pub async fn paced(puzzle: &Puzzle) -> Self {
        let rooms = Rooms::new(puzzle).await;
        Self { labeller: Some(L::new(&rooms)), rooms, walls: Some(Scan::new()) }
    }
}

impl<L: Labeller> Iterator for Solver<L> {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        if let Some(labeller) = &mut self.labeller {
            match labeller.next(&mut self.rooms) {
                None => self.labeller = None,
                step => return step,
            }
        }
        let Some(cell) = self.walls.as_mut()?.next(&self.rooms.cells, WALL) else {
            self.walls = None;
            return Some(Step::Done);
        };
        let (rooms, sum) = self.rooms.beside(cell);
        Some(Step::Wall { cell, rooms, sum })
    }
}
