//! Grids for tests, written without any of the crate's code.
#![allow(dead_code, reason = "each test file uses some")]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub type Rows = Vec<Vec<u8>>;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2024), failure_persistence: None, ..Config::default() }
}

pub fn every_grid(rows: usize, cols: usize, symbols: &'static [u8]) -> impl Iterator<Item = Rows> {
    let base = symbols.len();
    (0..base.pow((rows * cols) as u32)).map(move |code| {
        let cell = |index: usize| symbols[code / base.pow(index as u32) % base];
        (0..rows).map(|row| (0..cols).map(|col| cell(row * cols + col)).collect()).collect()
    })
}

/// Repeating a symbol makes it likelier.
pub fn any_grid(
    rows: std::ops::Range<usize>,
    cols: std::ops::Range<usize>,
    symbols: &'static [u8],
) -> impl Strategy<Value = Rows> {
    (rows, cols).prop_flat_map(move |(rows, cols)| {
        prop::collection::vec(prop::collection::vec(prop::sample::select(symbols), cols), rows)
    })
}

/// The judge's input; with a range, a castle's.
pub fn judge_text(grid: &Rows, range: Option<usize>) -> String {
    let gap = if range.is_some() { " " } else { "" };
    let row = |row: &Vec<u8>| {
        row.iter().map(|&cell| char::from(cell).to_string()).collect::<Vec<_>>().join(gap) + "\n"
    };
    let range = range.map_or(String::new(), |range| format!(" {range}"));
    format!("{} {}{range}\n{}", grid.len(), grid[0].len(), grid.iter().map(row).collect::<String>())
}
