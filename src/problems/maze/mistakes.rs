//! Slips in the direction table. Each solves the maze that its wrong table makes of the input.

use super::bfs::Bfs;
use super::step::Step;
use crate::base::grid::Dir::{self, Down, Left, Right, Up};
use crate::base::progress::Progress;
use crate::base::text::catalog;
use crate::model::problem::{Mistake, MistakeOutcome};
use crate::model::puzzle::{OUTSIDE, Puzzle};
use crate::model::run::Choice;

pub static MISTAKES: &[Mistake] = &[
    Mistake {
        cause: &UP_DOWN,
        witness: "3 3\nDDD\nUUU\nLLL\n",
        play: |puzzle, progress| Box::pin(misread([Down, Up, Left, Right], puzzle, progress)),
    },
    Mistake {
        cause: &LEFT_RIGHT,
        witness: "3 3\nRLU\nRLU\nRLU\n",
        play: |puzzle, progress| Box::pin(misread([Up, Down, Right, Left], puzzle, progress)),
    },
    Mistake {
        cause: &REVERSED,
        witness: "3 3\nRDL\nRUL\nRUL\n",
        play: |puzzle, progress| Box::pin(misread([Down, Up, Right, Left], puzzle, progress)),
    },
    Mistake {
        cause: &TRANSPOSED,
        witness: "3 3\nRLL\nUUU\nUUU\n",
        play: |puzzle, progress| Box::pin(misread([Left, Right, Up, Down], puzzle, progress)),
    },
];

/// Plays with U, D, L and R moving as `table` says.
async fn misread(table: [Dir; 4], puzzle: Puzzle, progress: Progress) -> MistakeOutcome {
    let arrows = puzzle.grid.map(|cell| table.get(usize::from(cell)).map_or(OUTSIDE, |&dir| dir as u8)).await;
    let (mut right, wrong) = (Bfs::new(&puzzle), Bfs::new(&Puzzle::new(puzzle.problem, arrows, 0)));
    let (mut output, mut step, mut parted) = (String::new(), 0, false);
    progress
        .drain(wrong, puzzle.size().cells(), |taken| {
            if !parted {
                step += 1;
                parted = right.next() != Some(taken);
            }
            if let Step::Done { escaped, .. } = taken {
                output = format!("{escaped}\n");
            }
        })
        .await;
    MistakeOutcome { output, choice: Choice::default(), step }
}

catalog! {
    UP_DOWN "U and D are swapped in the direction table" "방향 배열에서 U와 D가 뒤바뀐 경우"
    LEFT_RIGHT "L and R are swapped in the direction table" "방향 배열에서 L과 R이 뒤바뀐 경우"
    REVERSED "every arrow is followed backwards" "모든 화살표를 반대 방향으로 따라간 경우"
    TRANSPOSED "rows and columns are swapped in the moves" "이동할 때 행과 열이 뒤바뀐 경우"
}
