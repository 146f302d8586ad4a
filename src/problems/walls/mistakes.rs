//! Wrong ways to sum a wall, each played over the right rooms.

use std::fmt::Write;

use super::rules::{Map, digit, reach, rooms_beside};
use super::sets::Sets;
use super::step::{Room, Step};
use super::text::mistakes::*;
use super::union_find::UnionFind;
use crate::base::few::Few;
use crate::base::grid::{Grid, Pos};
use crate::base::progress::Progress;
use crate::model::mistake::{Flaws, MistakeOutcome, Mistakes, flaws};
use crate::model::puzzle::Puzzle;
use crate::model::run::Choice;

flaws! {
    PerSide PER_SIDE "2 2\n00\n01\n"
    NoModulo NO_MODULO "2 5\n00000\n00001\n"
    InPlace IN_PLACE "1 11\n10000000001\n"
}

pub static MISTAKES: Mistakes = Mistakes {
    list: LIST,
    can_combine: |flaws| flaws.avoid_rivals(&[ALL]),
    output: |flaws, puzzle, progress| Box::pin(async move { outcome(flaws, puzzle, progress).await.output }),
    play: |flaws, puzzle, progress| Box::pin(outcome(flaws, puzzle, progress)),
};

const ALL: &[Flaw] = &[Flaw::PerSide, Flaw::NoModulo, Flaw::InPlace];

async fn outcome(flaws: Flaws, puzzle: Puzzle, progress: Progress) -> MistakeOutcome {
    let flaw = *ALL.iter().find(|&&flaw| flaws.has(flaw)).expect("a diagnosis has a flaw");
    play([per_side, no_modulo, in_place][flaw as usize], puzzle, progress).await
}

/// The rooms as the mistaken program sees them.
struct SeenRooms {
    /// Each cell's set; 0 for a wall.
    labels: Grid<u32>,
    sets: Sets,
}

impl SeenRooms {
    fn sides(&mut self, cell: Pos) -> [u32; 4] {
        self.labels.around(cell).map(|set| self.sets.find(set))
    }

    fn beside(&mut self, cell: Pos) -> Few<Room> {
        rooms_beside(self.sides(cell), |set| self.sets.size(set))
    }

    fn reach(&mut self, wall: Pos) -> u32 {
        reach(&self.beside(wall))
    }

    /// Makes `cell` part of a room, and one room of all those beside it.
    fn open(&mut self, cell: Pos) {
        let beside = self.beside(cell);
        let mut set = beside.first().map_or_else(|| self.sets.add(), |room| room.id);
        for other in beside.iter().skip(1) {
            self.sets.union(set, other.id);
            set = self.sets.find(set);
        }
        self.labels[cell] = set;
        self.sets.grow(set);
    }
}

fn per_side(rooms: &mut SeenRooms, wall: Pos) -> u32 {
    let sides = rooms.sides(wall).map(|id| Room { id, size: rooms.sets.size(id) });
    digit(reach(&sides)).into()
}

fn no_modulo(rooms: &mut SeenRooms, wall: Pos) -> u32 {
    rooms.reach(wall)
}

/// A wall written back as 0 is open from then on.
fn in_place(rooms: &mut SeenRooms, wall: Pos) -> u32 {
    let printed = digit(rooms.reach(wall));
    if printed == 0 {
        rooms.open(wall);
    }
    printed.into()
}

async fn play(printed: fn(&mut SeenRooms, Pos) -> u32, puzzle: Puzzle, progress: Progress) -> MistakeOutcome {
    let map = Map::new(&puzzle);
    let size = map.size();
    let mut rooms = SeenRooms { labels: Grid::filled(size, 0), sets: Sets::new() };
    let mut right_digits = Vec::new();
    let note = |step| match step {
        Step::Join { cell, .. } => rooms.open(cell),
        Step::Wall { sum, .. } => right_digits.push(digit(sum)),
        _ => {}
    };
    progress.part(0.0, 0.5).drain(UnionFind::new(map.clone()), size.cells(), note).await;

    // The default run takes a step for each open cell, and then one for each wall.
    let mut step = map.open_cells() as u32;
    let mut parted = false;
    let mut right_digits = right_digits.into_iter();
    let mut output = String::new();
    let print = |cell: Pos| {
        let mut value = 0;
        if map.is_wall(cell) {
            value = printed(&mut rooms, cell);
            step += u32::from(!parted);
            parted |= right_digits.next().map(u32::from) != Some(value);
        }
        let line_end = if cell.col + 1 == size.cols { "\n" } else { "" };
        write!(output, "{value}{line_end}").expect("a string takes any text");
    };
    progress.part(0.5, 1.0).drain(size.positions(), size.cells(), print).await;
    MistakeOutcome { output, choice: Choice::default(), step }
}
