//! The wall-breaking algorithms against a naive oracle.

mod common;

use common::{Rows, any_grid, every_grid, judge_text, seeded};
use gridstep::Pos;
use gridstep::problems::walls::{Step, Walls};
use proptest::prelude::*;

/// Recursion itself: up, down, left, right.
fn spread(grid: &Rows, at: Pos, seen: &mut Vec<Pos>) {
    seen.push(at);
    for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        let next = Pos::new(at.row + down, at.col + right);
        if grid.get(next.row as usize).and_then(|row| row.get(next.col as usize)) == Some(&b'0')
            && !seen.contains(&next)
        {
            spread(grid, next, seen);
        }
    }
}

fn check(grid: &Rows) {
    let mut sums = Vec::new();
    let mut order = Vec::new();
    let mut output = String::new();
    for (line, row) in grid.iter().zip(0..) {
        for (&cell, col) in line.iter().zip(0..) {
            let at = Pos::new(row, col);
            let mut reached = Vec::new();
            if cell == b'1' {
                spread(grid, at, &mut reached);
                sums.push((at, reached.len() as u32));
            } else if !order.contains(&at) {
                spread(grid, at, &mut order);
            }
            output += &(reached.len() % 10).to_string();
        }
        output.push('\n');
    }
    let text = judge_text(grid, None);
    let walls: Walls = text.parse().unwrap();
    assert_eq!(gridstep::solve("walls", &text).unwrap(), output);

    let summed = |steps: &mut dyn Iterator<Item = Step>| {
        steps.filter(|step| matches!(step, Step::Wall { .. })).collect::<Vec<_>>()
    };
    let (by_dfs, by_flood) = (summed(&mut walls.dfs()), summed(&mut walls.flood()));
    assert_eq!(summed(&mut walls.bfs()), by_dfs);
    assert_eq!(summed(&mut walls.union_find()), by_dfs);
    for steps in [by_dfs, by_flood] {
        let sum = |step| if let Step::Wall { cell, sum, .. } = step { Some((cell, sum)) } else { None };
        assert_eq!(steps.into_iter().filter_map(sum).collect::<Vec<_>>(), sums);
    }
    let coloured =
        walls.dfs().filter_map(|step| if let Step::Colour { cell, .. } = step { Some(cell) } else { None });
    assert_eq!(coloured.collect::<Vec<_>>(), order);

    // The others take the open cells in their own order, but take each of them once.
    order.sort();
    assert_eq!(open_cells_taken(walls.bfs()), order, "{grid:?}");
    assert_eq!(open_cells_taken(walls.union_find()), order, "{grid:?}");
}

fn open_cells_taken(steps: impl Iterator<Item = Step>) -> Vec<Pos> {
    let mut cells = Vec::new();
    for step in steps {
        if let Step::Colour { cell, .. } | Step::Join { cell, .. } = step {
            cells.push(cell);
        }
    }
    cells.sort();
    cells
}

#[test]
fn every_tiny_map() {
    for (rows, cols) in [(1, 1), (1, 11), (6, 1), (2, 2), (3, 4), (5, 3), (4, 4)] {
        every_grid(rows, cols, b"01").for_each(|grid| check(&grid));
    }
}

proptest! {
    #![proptest_config(seeded(100))]
    #[test]
    fn larger_maps(grid in any_grid(1..18, 1..18, b"00011")) {
        check(&grid);
    }
}

#[test]
fn a_room_of_a_million_cells_needs_no_call_stack() {
    let text = format!("1000 1000\n1{}\n{}", "0".repeat(999), ("0".repeat(1000) + "\n").repeat(999));
    let sum = |step| if let Step::Wall { sum, .. } = step { Some(sum) } else { None };
    assert_eq!(text.parse::<Walls>().unwrap().dfs().find_map(sum), Some(1_000_000));
}
