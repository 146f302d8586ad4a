//! Wrong ways to sum a wall, each played over the right rooms.

use std::fmt::Write;

use super::rooms::{Rooms, Solver};
use super::step::WALL;
use super::union_find::UnionFind;
use crate::base::grid::Pos;
use crate::base::progress::Progress;
use crate::base::text::catalog;
use crate::model::problem::{Mistake, MistakeOutcome};
use crate::model::puzzle::Puzzle;
use crate::model::run::Choice;

pub static MISTAKES: &[Mistake] = &[
    Mistake {
        cause: &PER_SIDE,
        witness: "2 2\n00\n01\n",
        play: |puzzle, progress| Box::pin(play(per_side, puzzle, progress)),
    },
    Mistake {
        cause: &NO_MODULO,
        witness: "2 5\n00000\n00001\n",
        play: |puzzle, progress| Box::pin(play(no_modulo, puzzle, progress)),
    },
    Mistake {
        cause: &IN_PLACE,
        witness: "1 11\n10000000001\n",
        play: |puzzle, progress| Box::pin(play(in_place, puzzle, progress)),
    },
];

/// The rooms as the mistaken program sees them.
struct Belief {
    rooms: Rooms,
    merged: UnionFind,
}

fn per_side(Belief { rooms, .. }: &mut Belief, wall: Pos) -> u32 {
    (1 + rooms.labels.around(wall).iter().map(|&room| rooms.sizes[room as usize]).sum::<u32>()) % 10
}

fn no_modulo(Belief { rooms, .. }: &mut Belief, wall: Pos) -> u32 {
    rooms.beside(wall).1
}

/// A wall written back as 0 is open from then on, and makes one room of those beside it.
fn in_place(Belief { rooms, merged }: &mut Belief, wall: Pos) -> u32 {
    for side in wall.neighbours() {
        rooms.labels[side] = merged.find(rooms.labels[side]);
    }
    let (beside, sum) = rooms.beside(wall);
    if sum % 10 == 0 {
        let largest = beside.iter().max_by_key(|room| room.size).map_or(0, |room| room.id);
        beside.iter().for_each(|room| merged.parents[room.id as usize] = largest);
        (rooms.labels[wall], rooms.sizes[largest as usize]) = (largest, sum);
    }
    sum % 10
}

async fn play(printed: fn(&mut Belief, Pos) -> u32, puzzle: Puzzle, progress: Progress) -> MistakeOutcome {
    let (size, mut solver) = (puzzle.size(), Solver::<UnionFind>::new(&puzzle));
    let mut digits = Vec::new();
    let note = |step| {
        if let super::Step::Wall { sum, .. } = step {
            digits.push((sum % 10) as u8);
        }
    };
    progress.part(0.0, 0.5).drain_ref(&mut solver, size.cells(), note).await;

    let merged = UnionFind { parents: (0..solver.rooms.sizes.len() as u32).collect() };
    let (mut step, mut belief) = (solver.rooms.open as u32, Belief { rooms: solver.rooms, merged });
    let (mut output, mut digits, mut parted) = (String::new(), digits.into_iter(), false);
    let print = |cell: Pos| {
        let mut value = 0;
        if puzzle.grid[cell] == WALL {
            value = printed(&mut belief, cell);
            step += u32::from(!parted);
            parted |= digits.next().map(u32::from) != Some(value);
        }
        let _ = write!(output, "{value}{}", if cell.col + 1 == size.cols { "\n" } else { "" });
    };
    progress.part(0.5, 1.0).drain(size.positions(), size.cells(), print).await;
    MistakeOutcome { output, choice: Choice::default(), step }
}

catalog! {
    PER_SIDE "a room is added once for each side that it touches" "같은 영역을 맞닿은 면마다 중복해서 더한 경우"
    NO_MODULO "the count is printed without taking it modulo 10" "10으로 나눈 나머지를 구하지 않고 출력한 경우"
    IN_PLACE "results are written into the input grid, so that a wall worth 10 later reads as open"
        "결과를 입력 배열에 덮어써서 값이 10인 벽이 나중에 빈 칸으로 읽힌 경우"
}
