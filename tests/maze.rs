//! The maze's algorithms against a naive oracle.

mod common;

use common::{Rows, any_grid, every_grid, judge_text, seeded};
use gridstep::Pos;
use gridstep::problems::maze::{Fate, Maze, Step};
use proptest::prelude::*;

/// A cell's fate and the moves it took to tell, by walking for as many moves as there are cells.
fn oracle(grid: &Rows, start: Pos) -> (Fate, u32) {
    let (mut row, mut col) = (start.row, start.col);
    for moves in 0..=(grid.len() * grid[0].len()) as u32 {
        match grid.get(row as usize).and_then(|line| line.get(col as usize)) {
            None => return (Fate::Escapes, moves),
            Some(_) if moves > 0 && Pos::new(row, col) == start => return (Fate::Cycle, moves),
            Some(b'U') => row -= 1,
            Some(b'D') => row += 1,
            Some(b'L') => col -= 1,
            Some(_) => col += 1,
        }
    }
    (Fate::Trapped, 0)
}

fn check(grid: &Rows) {
    let maze: Maze = judge_text(grid, None).parse().unwrap();
    let cells =
        (0..grid.len() as i16).flat_map(|row| (0..grid[0].len() as i16).map(move |col| Pos::new(row, col)));
    let cells: Vec<Pos> = cells.collect();
    let escapes = |cell| oracle(grid, cell).0 == Fate::Escapes;
    let escaping: Vec<Pos> = cells.iter().copied().filter(|&cell| escapes(cell)).collect();
    let done = Step::Done { escaped: escaping.len() as u32, trapped: (cells.len() - escaping.len()) as u32 };

    let mut queued = Vec::new();
    let mut visited = Vec::new();
    for step in before_done(maze.bfs(), done) {
        match step {
            Step::Exit { cell } => {
                assert_eq!(oracle(grid, cell), (Fate::Escapes, 1), "{grid:?}");
                queued.push(cell);
            }
            Step::Visit { cell, layer, joined } => {
                assert_eq!(oracle(grid, cell), (Fate::Escapes, layer + 1), "{grid:?}");
                visited.push(cell);
                queued.extend_from_slice(&joined);
            }
            _ => panic!("BFS gave {step:?}"),
        }
    }
    assert_eq!(visited, queued, "{grid:?}");
    visited.sort();
    assert_eq!(visited, escaping, "{grid:?}");

    let mut settled = Vec::new();
    for step in before_done(maze.memo(), done) {
        if let Step::Settle { cell, fate } = step {
            settled.push((cell, fate));
        }
    }
    settled.sort_by_key(|&(cell, _)| cell);
    let fates: Vec<_> = cells.iter().map(|&cell| (cell, oracle(grid, cell).0)).collect();
    assert_eq!(settled, fates, "{grid:?}");

    let mut verdicts = before_done(maze.naive(), done);
    verdicts.retain(|step| matches!(step, Step::Verdict { .. }));
    let expected: Vec<_> = cells.iter().map(|&cell| Step::Verdict { cell, escapes: escapes(cell) }).collect();
    assert_eq!(verdicts, expected, "{grid:?}");
}

/// All steps but the last, which has to be `done`.
#[track_caller]
fn before_done(steps: impl Iterator<Item = Step>, done: Step) -> Vec<Step> {
    let mut steps: Vec<Step> = steps.collect();
    assert_eq!(steps.pop(), Some(done));
    steps
}

#[test]
fn every_tiny_maze() {
    for (rows, cols) in [(1, 1), (1, 5), (5, 1), (2, 2), (2, 4), (3, 2), (3, 3)] {
        every_grid(rows, cols, b"UDLR").for_each(|grid| check(&grid));
    }
}

proptest! {
    #![proptest_config(seeded(100))]
    #[test]
    fn larger_mazes(grid in any_grid(1..20, 1..20, b"UDDLRRR")) {
        check(&grid);
    }
}

#[test]
fn exits_come_top_bottom_then_row_ends_and_neighbours_right_left_down_up() {
    let maze: Maze = "4 4\nRDLU\nRDLR\nLLLU\nDUUU".parse().unwrap();
    let order: Vec<_> = maze
        .bfs()
        .filter_map(
            |step| if let Step::Visit { cell, .. } = step { Some(10 * cell.row + cell.col) } else { None },
        )
        .collect();
    assert_eq!(order, [3, 30, 13, 20, 23, 21, 33, 22, 31, 11, 32, 12, 10, 1, 2, 0]);
}

#[test]
fn a_path_of_a_million_cells_needs_no_call_stack() {
    let rows = (0..1000).map(|row| {
        if row % 2 == 0 { "R".repeat(999) + "D\n" } else { "D".to_owned() + &"L".repeat(999) + "\n" }
    });
    let maze: Maze = ("1000 1000\n".to_owned() + &rows.collect::<String>()).parse().unwrap();
    let done = Some(Step::Done { escaped: 1_000_000, trapped: 0 });
    assert_eq!((maze.bfs().last(), maze.memo().last()), (done, done));
    // Lazy: all of this one would be 500 billion steps.
    assert_eq!(maze.naive().nth(2), Some(Step::Walk { cell: Pos::new(0, 2), length: 3 }));
}
