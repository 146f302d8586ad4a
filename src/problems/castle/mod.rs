//! Castle defense (Baekjoon Online Judge 17135): where should three archers stand to kill the most?

mod bfs;
mod field;
mod game;
mod grids;
mod look;
mod masks;
mod measure;
mod mistakes;
mod replay;
mod search;
mod step;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use step::Step;

use self::game::{Game, Placements};
use crate::base::text::catalog;
use crate::input::{self, Error};
use crate::model::problem::{BINARY, Limits, Output, Problem, toggle};
use crate::model::puzzle::Puzzle;
use crate::model::run::Choice;
use crate::model::scene::Margin;

/// A field of enemies and the archers' range. Parse it from any form that
/// [`solve`](crate::solve) reads.
///
/// ```
/// use gridstep::problems::castle::{Castle, Step, Targeting};
///
/// let castle: Castle = "3 4 1\n0 0 0 1\n0 0 0 0\n0 1 1 1".parse()?;
/// let scores: Vec<_> = castle
///     .placements(Targeting::Masks)
///     .filter_map(|step| match step {
///         Step::Placement { archers, kills, .. } => Some((archers, kills)),
///         _ => None,
///     })
///     .collect();
/// assert_eq!(scores, [([0, 1, 2], 2), ([0, 1, 3], 3), ([0, 2, 3], 3), ([1, 2, 3], 4)]);
///
/// let game = castle.game([1, 2, 3], Targeting::Bfs).expect("three columns of the field");
/// assert_eq!(game.last(), Some(Step::Done { kills: 4 }));
/// # Ok::<(), gridstep::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Castle(Puzzle);

/// How an archer finds its target. All find the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Targeting {
    /// Breadth-first search outward: left, up, right.
    Bfs,
    /// Measure the distance to every enemy.
    Measure,
    /// Take the nearest set bit of each row. Much the fastest.
    Masks,
}

impl FromStr for Castle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        input::read_one(text, &PROBLEM).map(Self)
    }
}

impl Castle {
    /// Scores every placement, in lexicographic order.
    pub fn placements(&self, targeting: Targeting) -> impl Iterator<Item = Step> + use<> {
        Placements::new(&self.0, targeting.aim())
    }

    /// Plays one game; `None` unless `archers` are columns of the field in rising order.
    pub fn game(
        &self,
        archers: [i16; 3],
        targeting: Targeting,
    ) -> Option<impl Iterator<Item = Step> + use<>> {
        let choice = Choice { search: false, placement: Some(archers.to_vec()) };
        self.0.allows(&choice).ok().map(|()| Game::new(&self.0, archers, targeting.aim()))
    }
}

impl Targeting {
    fn aim(self) -> game::Aim {
        match self {
            Self::Bfs => bfs::aim,
            Self::Measure => measure::aim,
            Self::Masks => masks::aim,
        }
    }
}

pub(super) static PROBLEM: Problem = Problem {
    id: "castle",
    number: 17135,
    name: &NAME,
    question: &QUESTION,
    rules: &RULES,
    idea: &IDEA,
    spellings: BINARY,
    spaced: true,
    output: Output::Number,
    judge: Limits { rows: 3..=15, cols: 3..=15, range: Some(1..=10) },
    // A row has to fit in a `u64`.
    limits: Limits { rows: 1..=64, cols: 3..=64, range: Some(0..=u32::MAX) },
    pieces: 3,
    algorithms: &[&bfs::ALGORITHM, &measure::ALGORITHM, &masks::ALGORITHM],
    fastest: &masks::ALGORITHM,
    margin: Margin { top: 0, sides: 0, bottom: 2 },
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
    NAME "Castle defense" "캐슬 디펜스"
    QUESTION "Where should three archers stand to kill the most enemies?" "궁수 3명을 어디에 두어야 적을 가장 많이 제거할까요?"
    RULES "Three archers stand on the castle below the field. Each turn, each picks the nearest enemy within range D (Manhattan distance; the leftmost on a tie), and all shoot at once. The survivors then move down a row, and leave the game when they reach the castle."
        "궁수 3명이 격자 아래의 성에 섭니다. 턴마다 각 궁수는 사정거리 D 안에서 가장 가까운 적(맨해튼 거리, 같으면 가장 왼쪽)을 고르고 모두 동시에 쏩니다. 살아남은 적은 한 칸 내려오고, 성에 닿으면 게임에서 빠집니다."
    IDEA "There are few placements, so play them all, each on a fresh copy of the field. Within a turn, let everyone aim before anyone shoots: two archers may pick the same enemy, and that is one kill."
        "배치의 수가 적으므로 모든 조합을 해 보되, 매번 처음 상태의 맵에서 시작합니다. 한 턴에서는 세 궁수가 모두 조준한 뒤에 적을 제거합니다. 같은 적을 고를 수 있고, 그때는 하나만 제거됩니다."
    STROKE "Click or drag to add enemies, or to remove them." "클릭하거나 드래그해서 적을 놓거나 없앱니다."
}
