//! Inputs to try a solution on, all within the judge's limits.

use oorandom::Rand32;

use super::lookup;
use crate::base::grid::Size;
use crate::base::pace::{Pace, finish};
use crate::model::problem::{Mistake, Problem, Source};
use crate::model::puzzle::Puzzle;
use crate::model::recipe::Recipe;

pub fn witness(problem: &'static Problem, mistake: &Mistake) -> Puzzle {
    finish(lookup::open(problem, Source::Text(mistake.witness), Pace::new()))
}

/// Seeded random puzzles of varied shape, density and range.
pub struct Sampler {
    problem: &'static Problem,
    random: Rand32,
}

impl Sampler {
    pub fn new(problem: &'static Problem, seed: u64) -> Self {
        Self { problem, random: Rand32::new(seed) }
    }

    fn between(&mut self, least: u32, most: u32) -> u32 {
        self.random.rand_range(least..most.max(least) + 1)
    }

    /// A puzzle whose sides are at most `side`. One in four is as thin as the judge allows.
    pub fn up_to(&mut self, side: i16) -> Recipe {
        let judge = &self.problem.judge;
        let thin = self.between(0, 7);
        let [rows, cols] = [(&judge.rows, 0), (&judge.cols, 1)].map(|(limit, axis)| {
            let (least, most) = (*limit.start() as u32, side.min(*limit.end()) as u32);
            let half = if self.between(0, 1) == 0 { least } else { least.max(most / 2) };
            (if thin == axis { least } else { self.between(half, most) }) as i16
        });
        self.sized(Size::new(rows, cols))
    }

    fn sized(&mut self, size: Size) -> Recipe {
        let patterns = self.problem.patterns;
        let pattern = if self.between(0, 9) == 0 { self.between(0, patterns.len() as u32 - 1) } else { 0 };
        let range = self.problem.judge.range.clone().map_or(0, |limit| {
            let short = self.between(0, 1) == 0;
            self.between(*limit.start(), if short { (*limit.end()).min(4) } else { *limit.end() })
        });
        let densities = [30, 80, 150, 220, 300, 380, 450, 550, 700, 900];
        let density = densities[self.between(0, 9) as usize];
        Recipe { pattern: patterns[pattern as usize].id, size, range, density, seed: self.random.rand_u32() }
    }

    /// The judge's largest inputs: long thin ones for array bounds, the stresses, and a random one.
    pub fn full_size(&mut self) -> Vec<Recipe> {
        let (rows, cols) = (&self.problem.judge.rows, &self.problem.judge.cols);
        let sizes = [(*rows.start(), *cols.end()), (*rows.end(), *cols.start()), (*rows.end(), *cols.end())];
        let [wide, tall, large] = sizes.map(|(rows, cols)| self.sized(Size::new(rows, cols)));
        [wide, tall]
            .into_iter()
            .chain(self.problem.stresses.iter().map(|stress| stress.recipe))
            .chain([large])
            .collect()
    }
}
