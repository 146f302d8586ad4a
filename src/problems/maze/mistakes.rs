//! Slips in the direction table. Each solves the maze that its wrong table makes of the input.

use super::bfs::Bfs;
use super::rules::{self, Arrows};
use super::step::Step;
use super::text::mistakes::*;
use crate::base::grid::Dir::{self, Down, Left, Right, Up};
use crate::base::progress::Progress;
use crate::model::mistake::{Flaws, MistakeOutcome, Mistakes, flaws};
use crate::model::puzzle::{OUTSIDE, Puzzle};
use crate::model::run::Choice;

flaws! {
    UpDown UP_DOWN "3 3\nDDD\nUUU\nLLL\n"
    LeftRight LEFT_RIGHT "3 3\nRLU\nRLU\nRLU\n"
    Reversed REVERSED "3 3\nRDL\nRUL\nRUL\n"
    Transposed TRANSPOSED "3 3\nRLL\nUUU\nUUU\n"
}

pub static MISTAKES: Mistakes = Mistakes {
    list: LIST,
    can_combine: |flaws| flaws.avoid_rivals(&[ALL]),
    output: |flaws, puzzle, progress| Box::pin(async move { outcome(flaws, puzzle, progress).await.output }),
    play: |flaws, puzzle, progress| Box::pin(outcome(flaws, puzzle, progress)),
};

const ALL: &[Flaw] = &[Flaw::UpDown, Flaw::LeftRight, Flaw::Reversed, Flaw::Transposed];

async fn outcome(flaws: Flaws, puzzle: Puzzle, progress: Progress) -> MistakeOutcome {
    let flaw = *ALL.iter().find(|&&flaw| flaws.has(flaw)).expect("a diagnosis has a flaw");
    let tables =
        [[Down, Up, Left, Right], [Up, Down, Right, Left], [Down, Up, Right, Left], [Left, Right, Up, Down]];
    misread(tables[flaw as usize], puzzle, progress).await
}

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
