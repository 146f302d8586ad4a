//! Where mazes come from: patterns, examples and drawing.

use super::forest::Forest;
use super::text::grids as text;
use crate::base::grid::{Dir, Grid, Pos, Size};
use crate::model::problem::{Example, Source, Stress};
use crate::model::recipe::{Pattern, PatternRng, Recipe};

pub static PATTERNS: &[Pattern] = &[
    Pattern {
        id: "random",
        name: &text::RANDOM,
        density: Some(300),
        cells: |rng| rng.each(|pos, rng| random(pos, rng) as u8),
    },
    Pattern {
        id: "path",
        name: &text::PATH,
        density: None,
        cells: |rng| rng.each(|pos, rng| path(pos, rng.size) as u8),
    },
    Pattern {
        id: "cycle",
        name: &text::CYCLE,
        density: None,
        cells: |rng| rng.each(|pos, rng| cycle(pos, rng.size) as u8),
    },
    Pattern {
        id: "forest",
        name: &text::FOREST,
        density: Some(TRAPPED_SHARE),
        cells: |rng| Box::new(Forest::new(rng)),
    },
    Pattern { id: "down", name: &text::DOWN, density: None, cells: |rng| rng.each(|_, _| Dir::Down as u8) },
];

const TRAPPED_SHARE: u16 = 150;

/// The density is the share of arrows that head for a nearer edge; the others point anywhere.
fn random(pos: Pos, rng: &mut PatternRng) -> Dir {
    match (rng.chance(), rng.below(4) as u8) {
        (false, any) => Dir::from_code(any),
        (true, 0 | 1) if 2 * pos.row < rng.size.rows => Dir::Up,
        (true, 0 | 1) => Dir::Down,
        (true, _) if 2 * pos.col < rng.size.cols => Dir::Left,
        (true, _) => Dir::Right,
    }
}

/// Back and forth through every cell, and out at the bottom.
fn path(pos: Pos, size: Size) -> Dir {
    match pos.row % 2 {
        0 if pos.col + 1 < size.cols => Dir::Right,
        1 if pos.col > 0 => Dir::Left,
        _ => Dir::Down,
    }
}

/// Back and forth, and home up the first column. An odd row left over leads into the cycle.
fn cycle(Pos { row, col }: Pos, Size { rows, cols }: Size) -> Dir {
    let looped = rows / 2 * 2;
    match (row, col) {
        (0, 0) if cols == 1 => Dir::Down,
        (0, 0) => Dir::Right,
        _ if rows == 1 => Dir::Left,
        _ if col == 0 || row == looped => Dir::Up,
        _ if row % 2 == 0 && col + 1 < cols => Dir::Right,
        _ if row % 2 == 1 && (col > 1 || row + 1 == looped) => Dir::Left,
        _ => Dir::Down,
    }
}

/// A click turns an arrow clockwise; a drag points each cell at the next.
pub fn stroke(grid: &mut Grid<u8>, path: &[Pos]) {
    if let [cell] = *path {
        grid[cell] = [Dir::Right, Dir::Left, Dir::Up, Dir::Down][usize::from(grid[cell])] as u8;
    }
    for (index, pair) in path.windows(2).enumerate() {
        let (from, to) = (pair[0], pair[1]);
        let Some(dir) = from.dir_to(to) else { continue };
        if grid.size().contains(from) {
            grid[from] = dir as u8;
        }
        // The last cell points onwards, unless the drag has been there before: that closes a loop.
        let is_last = index + 2 == path.len();
        if is_last && grid.size().contains(to) && !path[..index].contains(&to) {
            grid[to] = dir as u8;
        }
    }
}

const fn forest(rows: i16, cols: i16, seed: u32) -> Source {
    Source::Recipe(Recipe::new("forest", rows, cols).scattered(TRAPPED_SHARE, seed))
}

pub static EXAMPLES: &[Example] = &[
    Example { name: &text::WAVE, source: forest(11, 15, 2) },
    Example { name: &text::TOUR, source: Source::Text("5 7\nRULLRDL\nURULUDU\nRURDULL\nDLULLUD\nRDLURRR\n") },
    Example { name: &text::NO_EXIT, source: Source::Text("4 4\nRRDD\nUDLL\nURRD\nULLL\n") },
    Example { name: &text::ONE_PATH, source: Source::Recipe(Recipe::new("path", 9, 12)) },
    Example { name: &text::FRONTIER, source: forest(60, 80, 4) },
    Example { name: &text::FULL_SIZE, source: forest(500, 500, 1) },
];

pub static STRESSES: &[Stress] = &[
    Stress { exposes: &text::STRESS_PATH, recipe: Recipe::new("path", 500, 500) },
    Stress { exposes: &text::STRESS_CYCLE, recipe: Recipe::new("cycle", 500, 500) },
    Stress { exposes: &text::STRESS_DOWN, recipe: Recipe::new("down", 500, 500) },
];
