//! The castle's algorithms against a naive oracle.

mod common;

use common::{Rows, any_grid, every_grid, judge_text, seeded};
use gridstep::Pos;
use gridstep::problems::castle::{Castle, Step, Targeting};
use proptest::prelude::*;

const TARGETINGS: [Targeting; 4] = [Targeting::Bfs, Targeting::BfsSort, Targeting::Measure, Targeting::Masks];

/// Each turn's targets, and the kills, from a list of enemies that really move.
fn oracle(grid: &Rows, range: usize, archers: [i16; 3]) -> (Vec<[Option<Pos>; 3]>, u32) {
    let castle = grid.len() as i16;
    let cells = (0..castle).flat_map(|row| (0..grid[0].len() as i16).map(move |col| Pos::new(row, col)));
    let mut enemies: Vec<Pos> =
        cells.filter(|cell| grid[cell.row as usize][cell.col as usize] == b'1').collect();
    let (mut turns, mut kills) = (Vec::new(), 0);
    while !enemies.is_empty() {
        let targets = archers.map(|col| {
            let distance = |enemy: &Pos| (castle - enemy.row + (enemy.col - col).abs()) as usize;
            enemies
                .iter()
                .copied()
                .filter(|enemy| distance(enemy) <= range)
                .min_by_key(|enemy| (distance(enemy), enemy.col))
        });
        kills += enemies.extract_if(.., |enemy| targets.contains(&Some(*enemy))).count() as u32;
        enemies.iter_mut().for_each(|enemy| enemy.row += 1);
        enemies.retain(|enemy| enemy.row < castle);
        turns.push(targets);
    }
    (turns, kills)
}

fn check_game(castle: &Castle, grid: &Rows, range: usize, archers: [i16; 3]) -> u32 {
    let (turns, kills) = oracle(grid, range, archers);
    for targeting in TARGETINGS {
        let steps: Vec<Step> = castle.game(archers, targeting).unwrap().collect();
        let volleys = steps
            .iter()
            .filter_map(|step| if let Step::Volley { targets, .. } = step { Some(*targets) } else { None });
        assert_eq!(volleys.collect::<Vec<_>>(), turns, "{targeting:?} {archers:?} {range} {grid:?}");
        assert_eq!(steps.last(), Some(&Step::Done { kills }));
    }
    kills
}

fn check(grid: &Rows, range: usize) {
    let (castle, cols) = (judge_text(grid, Some(range)).parse().unwrap(), grid[0].len() as i16);
    let (mut search, mut best) = (Vec::new(), 0);
    for archers in
        (0..cols).flat_map(|a| (a + 1..cols).flat_map(move |b| (b + 1..cols).map(move |c| [a, b, c])))
    {
        let kills = check_game(&castle, grid, range, archers);
        best = best.max(kills);
        search.push(Step::Placement { archers, kills, best });
    }
    search.push(Step::Done { kills: best });
    for targeting in TARGETINGS {
        assert_eq!(castle.placements(targeting).collect::<Vec<_>>(), search);
    }
}

#[test]
fn every_tiny_field() {
    for ((rows, cols), range) in [(1, 3), (2, 5), (3, 3), (3, 4), (4, 3)]
        .into_iter()
        .flat_map(|size| (0..=4).map(move |range| (size, range)))
    {
        every_grid(rows, cols, b"01").for_each(|grid| check(&grid, range));
    }
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn larger_fields(grid in any_grid(1..10, 3..9, b"0001"), range in 1..12_usize) {
        check(&grid, range);
    }

    #[test]
    fn games_at_the_edges_of_the_widest_field(grid in any_grid(60..65, 64..65, b"0000000000000000000000001"), range in 1..300_usize) {
        check_game(&judge_text(&grid, Some(range)).parse().unwrap(), &grid, range, [0, 31, 63]);
    }
}

#[test]
fn the_sorting_search_looks_up_first_and_goes_round_enemies_to_the_end_of_its_range() {
    let castle: Castle = "3 3 3\n0 1 0\n0 1 0\n1 0 0".parse().unwrap();
    let game = castle.game([0, 1, 2], Targeting::BfsSort).unwrap();
    let first_turn = game.take_while(|step| !matches!(step, Step::Volley { .. }));
    let looks = first_turn.filter_map(|step| match step {
        Step::Look { archer: 1, cell, .. } => Some((cell.row, cell.col)),
        _ => None,
    });
    assert_eq!(looks.collect::<Vec<_>>(), [(2, 1), (1, 1), (2, 0), (2, 2), (1, 2)]);
}

#[test]
fn a_game_needs_three_rising_columns_of_the_field() {
    let castle: Castle = "1 4 1\n1 1 1 1".parse().unwrap();
    assert!(castle.game([0, 1, 3], Targeting::Bfs).is_some());
    for archers in [[0, 1, 4], [-1, 0, 1], [1, 1, 2], [2, 1, 0]] {
        assert!(castle.game(archers, Targeting::Bfs).is_none(), "{archers:?}");
    }
}
