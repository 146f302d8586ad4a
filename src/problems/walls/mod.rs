//! Wall breaking (Baekjoon Online Judge 16946): how far does each wall reach if it alone is broken?

mod bfs;
mod colouring;
mod dfs;
mod flood;
mod grids;
mod hues;
mod look;
mod mistakes;
mod plan;
mod rooms;
mod step;
#[cfg(test)]
mod tests;
mod union_find;

use std::str::FromStr;

pub use step::{Room, Step};

use self::rooms::Solver;
use crate::base::text::catalog;
use crate::input::{self, Error};
use crate::model::problem::{BINARY, Limits, Output, Problem, toggle};
use crate::model::puzzle::Puzzle;
use crate::model::scene::Margin;

/// A grid of walls and open cells. Parse it from any form that [`solve`](crate::solve) reads.
#[derive(Clone, Debug)]
pub struct Walls(Puzzle);

impl FromStr for Walls {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        input::read_one(text, &PROBLEM).map(Self)
    }
}

impl Walls {
    /// Colours the rooms depth first, then sums around each wall.
    ///
    /// ```
    /// use gridstep::problems::walls::{Step, Walls};
    ///
    /// let walls: Walls = "2 3\n010\n001".parse()?;
    /// let sums: Vec<_> = walls
    ///     .dfs()
    ///     .filter_map(|step| match step {
    ///         Step::Wall { sum, .. } => Some(sum),
    ///         _ => None,
    ///     })
    ///     .collect();
    /// assert_eq!(sums, [1 + 3 + 1, 1 + 1 + 3]);
    /// # Ok::<(), gridstep::Error>(())
    /// ```
    pub fn dfs(&self) -> impl Iterator<Item = Step> + use<> {
        Solver::<dfs::Dfs>::new(&self.0)
    }

    /// Colours the rooms breadth first, then sums around each wall.
    pub fn bfs(&self) -> impl Iterator<Item = Step> + use<> {
        Solver::<bfs::Bfs>::new(&self.0)
    }

    /// Finds the rooms in one scan with union-find, then sums around each wall.
    pub fn union_find(&self) -> impl Iterator<Item = Step> + use<> {
        Solver::<union_find::UnionFind>::new(&self.0)
    }

    /// Floods afresh from every wall, which takes quadratic time.
    pub fn flood(&self) -> impl Iterator<Item = Step> + use<> {
        flood::Flood::new(&self.0)
    }
}

pub(super) static PROBLEM: Problem = Problem {
    id: "walls",
    number: 16946,
    name: &NAME,
    question: &QUESTION,
    rules: &RULES,
    idea: &IDEA,
    spellings: BINARY,
    spaced: false,
    output: Output::Digits,
    judge: Limits { rows: 1..=1000, cols: 1..=1000, range: None },
    limits: Limits { rows: 1..=4096, cols: 1..=4096, range: None },
    pieces: 0,
    algorithms: &[&dfs::ALGORITHM, &bfs::ALGORITHM, &union_find::ALGORITHM, &flood::ALGORITHM],
    fastest: &union_find::ALGORITHM,
    margin: Margin { top: 0, sides: 0, bottom: 0 },
    legend: look::LEGEND,
    still: look::still,
    stroke: toggle,
    stroke_hint: &STROKE,
    patterns: grids::PATTERNS,
    examples: grids::EXAMPLES,
    mistakes: mistakes::MISTAKES,
    stresses: grids::STRESSES,
};

catalog! {
    NAME "Break a wall" "벽 부수기"
    QUESTION "If one wall is broken, how many cells can be reached from it?" "벽 하나를 부수면 그 자리에서 몇 칸까지 갈 수 있을까요?"
    RULES "0 is an open cell and 1 a wall. Take each wall on its own, break it, and count the cells you can walk to from there, itself included. Print that count's last digit in its place, and 0 for open cells."
        "0은 빈 칸, 1은 벽입니다. 벽마다 그 벽 하나만 부쉈을 때 그 자리에서 상하좌우로 갈 수 있는 칸의 수를 자신을 포함해 셉니다. 벽 자리에는 그 수를 10으로 나눈 나머지를, 빈 칸에는 0을 출력합니다."
    IDEA "Breaking a wall only joins rooms that are already there. So measure each room once; a wall is then 1 plus the sizes of the rooms beside it, counting a room once even if it touches on several sides."
        "벽을 부수면 이미 있는 영역들이 이어질 뿐입니다. 그러니 영역의 크기를 한 번씩만 재 두면, 벽의 값은 1에 맞닿은 영역의 크기를 더한 것입니다. 같은 영역은 여러 면이 닿아도 한 번만 더합니다."
    STROKE "Click or drag to build walls, or to clear them." "클릭하거나 드래그해서 벽을 세우거나 없앱니다."
}
