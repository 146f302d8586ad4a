//! The arrow maze (Baekjoon Online Judge 17090): from how many cells do the arrows lead out?

mod bfs;
mod fates;
mod grids;
mod look;
mod memo;
mod mistakes;
mod naive;
mod step;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use step::{Fate, Step};

use crate::base::text::catalog;
use crate::input::{self, Error};
use crate::model::problem::{Limits, Output, Problem};
use crate::model::puzzle::Puzzle;
use crate::model::scene::Margin;

/// A grid of arrows. Parse it from any form that [`solve`](crate::solve) reads.
#[derive(Clone, Debug)]
pub struct Maze(Puzzle);

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        input::read_one(text, &PROBLEM).map(Self)
    }
}

impl Maze {
    /// Breadth-first search backwards from the exits.
    ///
    /// ```
    /// use gridstep::problems::maze::{Maze, Step};
    ///
    /// let maze: Maze = "2 3\nLLD\nURU".parse()?;
    /// let visited: Vec<_> = maze
    ///     .bfs()
    ///     .filter_map(|step| match step {
    ///         Step::Visit { cell, .. } => Some((cell.row, cell.col)),
    ///         _ => None,
    ///     })
    ///     .collect();
    /// assert_eq!(visited, [(0, 0), (0, 1), (1, 0)]);
    /// assert_eq!(maze.bfs().last(), Some(Step::Done { escaped: 3, trapped: 3 }));
    /// # Ok::<(), gridstep::Error>(())
    /// ```
    pub fn bfs(&self) -> impl Iterator<Item = Step> + use<> {
        bfs::Bfs::new(&self.0)
    }

    /// Follows the arrows, and remembers each path's fate.
    pub fn memo(&self) -> impl Iterator<Item = Step> + use<> {
        memo::Memo::new(&self.0)
    }

    /// Follows the arrows afresh from every cell, which takes quadratic time.
    pub fn naive(&self) -> impl Iterator<Item = Step> + use<> {
        naive::Naive::new(&self.0)
    }
}

pub(super) static PROBLEM: Problem = Problem {
    id: "maze",
    number: 17090,
    name: &NAME,
    question: &QUESTION,
    rules: &RULES,
    idea: &IDEA,
    // In the order of `Dir`.
    spellings: &["UDLR", "^V<>", "↑↓←→", "⬆⬇⬅➡", "▲▼◀▶", "△▽◁▷", "⇧⇩⇦⇨", "⇑⇓⇐⇒", "상하좌우"],
    spaced: false,
    output: Output::Number,
    judge: Limits { rows: 3..=500, cols: 3..=500, range: None },
    limits: Limits { rows: 1..=4096, cols: 1..=4096, range: None },
    pieces: 0,
    algorithms: &[&bfs::ALGORITHM, &memo::ALGORITHM, &naive::ALGORITHM],
    fastest: &bfs::ALGORITHM,
    margin: Margin { top: 1, sides: 1, bottom: 1 },
    legend: look::LEGEND,
    still: look::still,
    stroke: grids::stroke,
    stroke_hint: &STROKE,
    patterns: grids::PATTERNS,
    examples: grids::EXAMPLES,
    mistakes: mistakes::MISTAKES,
    stresses: grids::STRESSES,
};

catalog! {
    NAME "Arrow maze" "화살표 미로"
    QUESTION "From how many cells do the arrows lead out of the grid?" "화살표를 따라가면 미로 밖으로 나가는 칸은 몇 개일까요?"
    RULES "Every cell holds an arrow, and standing on it moves you one cell that way. Some starting cells carry you over the edge; the others send you round a cycle for ever. Count the first kind."
        "칸마다 화살표가 있고, 그 칸에 서면 화살표 방향으로 한 칸 이동합니다. 어떤 칸에서 출발하면 미로 밖으로 나가고, 어떤 칸에서 출발하면 사이클을 끝없이 돕니다. 밖으로 나가는 칸의 수를 구합니다."
    IDEA "Turn the question round. A cell escapes exactly when it points at one that does, so start from the exits and spread backwards along the arrows. Each cell is handled once, and what is never reached is trapped."
        "거꾸로 생각합니다. 탈출하는 칸을 가리키는 칸만 탈출할 수 있으므로, 출구에서 시작해 화살표를 거슬러 퍼져 나갑니다. 각 칸은 한 번만 방문하고, 끝내 방문하지 못한 칸은 갇힌 칸입니다."
    STROKE "Click to turn an arrow. Drag to lay arrows along a path." "클릭하면 화살표가 돌아가고, 드래그하면 그 경로대로 화살표가 놓입니다."
}
