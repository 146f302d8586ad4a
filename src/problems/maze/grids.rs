//! Where mazes come from: patterns, examples and drawing.

use crate::base::grid::{Dir, Grid, Pos, Size};
use crate::base::text::catalog;
use crate::model::problem::{Example, Source, Stress};
use crate::model::recipe::{Pattern, PatternRng, Recipe};

pub static PATTERNS: &[Pattern] = &[
    Pattern { id: "random", name: &RANDOM, density: Some(300), cell: |pos, rng| random(pos, rng) as u8 },
    Pattern { id: "path", name: &PATH, density: None, cell: |pos, rng| path(pos, rng.size) as u8 },
    Pattern { id: "cycle", name: &CYCLE, density: None, cell: |pos, rng| cycle(pos, rng.size) as u8 },
];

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
    for pair in path.windows(2) {
        if let Some(dir) = Dir::ALL.into_iter().find(|&dir| pair[0].step(dir) == pair[1]) {
            (grid[pair[0]], grid[pair[1]]) = (dir as u8, dir as u8);
        }
    }
}

pub static EXAMPLES: &[Example] = &[
    Example { name: &TOUR, source: Source::Text("5 7\nRULLRDL\nURULUDU\nRURDULL\nDLULLUD\nRDLURRR\n") },
    Example { name: &NO_EXIT, source: Source::Text("4 4\nRRDD\nUDLL\nURRD\nULLL\n") },
    Example { name: &ONE_PATH, source: Source::Recipe(Recipe::new("path", 9, 12)) },
    Example { name: &FRONTIER, source: Source::Recipe(Recipe::new("random", 60, 80).scattered(820, 4)) },
    Example { name: &FULL_SIZE, source: Source::Recipe(Recipe::new("random", 500, 500).scattered(950, 1)) },
];

pub static STRESSES: &[Stress] = &[
    Stress { exposes: &STRESS_PATH, recipe: Recipe::new("path", 500, 500) },
    Stress { exposes: &STRESS_CYCLE, recipe: Recipe::new("cycle", 500, 500) },
];

catalog! {
    RANDOM "Random arrows" "무작위 화살표"
    PATH "One path through every cell" "모든 칸을 지나는 경로 하나"
    CYCLE "One giant cycle" "거대한 사이클 하나"
    TOUR "Exits and cycles" "출구와 사이클"
    NO_EXIT "No way out" "출구가 없는 미로"
    ONE_PATH "One long path: why walking from every cell is slow" "긴 경로 하나: 칸마다 따라가면 느린 이유"
    FRONTIER "The frontier moves inward (60×80)" "안쪽으로 퍼지는 탐색(60×80)"
    FULL_SIZE "The judge's full size (500×500)" "최대 크기(500×500)"
    STRESS_PATH "one path of 250,000 cells: walking from every cell, or a new visited grid per cell, times out, and recursion overflows"
        "길이 250,000인 경로 하나: 칸마다 새로 따라가거나 방문 배열을 매번 만들면 시간 초과, 재귀는 스택 오버플로"
    STRESS_CYCLE "one cycle of 250,000 cells: remembering only the cells that escape times out"
        "길이 250,000인 사이클 하나: 탈출하는 칸만 기억하면 시간 초과"
}
