//! Slips in the direction table. Each solves the maze that its wrong table makes of the input.

use super::bfs::Bfs;
use super::rules::{self, Arrows};
use super::step::Step;
use super::text::mistakes as text;
use crate::base::grid::Dir::{self, Down, Left, Right, Up};
use crate::base::progress::Progress;
use crate::model::problem::{Mistake, MistakeOutcome};
use crate::model::puzzle::{OUTSIDE, Puzzle};
use crate::model::run::Choice;

pub static MISTAKES: &[Mistake] = &[
    Mistake {
        cause: &text::UP_DOWN,
        witness: "3 3\nDDD\nUUU\nLLL\n",
        play: |puzzle, progress| Box::pin(misread([Down, Up, Left, Right], puzzle, progress)),
    },
    Mistake {
        cause: &text::LEFT_RIGHT,
        witness: "3 3\nRLU\nRLU\nRLU\n",
        play: |puzzle, progress| Box::pin(misread([Up, Down, Right, Left], puzzle, progress)),
    },
    Mistake {
        cause: &text::REVERSED,
        witness: "3 3\nRDL\nRUL\nRUL\n",
        play: |puzzle, progress| Box::pin(misread([Down, Up, Right, Left], puzzle, progress)),
    },
    Mistake {
        cause: &text::TRANSPOSED,
        witness: "3 3\nRLL\nUUU\nUUU\n",
        play: |puzzle, progress| Box::pin(misread([Left, Right, Up, Down], puzzle, progress)),
    },
];

/// Plays with U, D, L and R moving as `table` says.
async fn misread(table: [Dir; 4], puzzle: Puzzle, progress: Progress) -> MistakeOutcome {
    let misread = puzzle.grid.map(|cell| table.get(usize::from(cell)).map_or(OUTSIDE, |&dir| dir as u8));
    let wrong = Bfs::new(Arrows::new(&Puzzle::new(puzzle.problem, misread, 0)));
    let mut right = Bfs::new(Arrows::new(&puzzle));
    let mut output = String::new();
    let mut step = 0;
    let mut parted = false;
    let compare = |taken| {
        if !parted {
            step += 1;
            parted = right.next() != Some(taken);
        }
        if let Step::Done { escaped, .. } = taken {
            output = rules::output(escaped);
        }
    };
    progress.drain(wrong, puzzle.size().cells(), compare).await;
    MistakeOutcome { output, choice: Choice::default(), step }
}
