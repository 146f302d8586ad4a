//! Inputs to try a solution on, all within the judge's limits.

use oorandom::Rand32;

use super::lookup;
use crate::base::grid::Size;
use crate::base::progress::{Progress, block_on};
use crate::model::mistake::{Diagnosis, Mistake};
use crate::model::problem::{Problem, Source};
use crate::model::puzzle::Puzzle;
use crate::model::recipe::Recipe;
use crate::problems;

pub fn witness(problem: &'static Problem, mistake: &Mistake) -> Puzzle {
    block_on(lookup::open(problem, Source::Text(mistake.witness), Progress::new()))
}

/// What a program with this mistake prints.
pub fn output(puzzle: &Puzzle, diagnosis: Diagnosis) -> String {
    block_on(diagnosis.output(puzzle, Progress::new()))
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

    /// A sparse puzzle as wide as the judge allows, where a long range has something to reach.
    fn wide(&mut self, side: i16) -> Recipe {
        let (judge, density) = (&self.problem.judge, self.between(120, 240) as u16);
        let size = Size::new(self.up_to(side).size.rows, *judge.cols.end());
        let range = judge.range.as_ref().map_or(0, |range| self.between(range.end() / 3, *range.end()));
        Recipe { range, density, ..self.sized(size) }
    }

    /// Of `tries` puzzles from `draw`, the one with the highest score.
    pub fn best_of(
        &mut self,
        tries: usize,
        draw: impl Fn(&mut Self) -> Recipe,
        score: impl Fn(&Puzzle) -> usize,
    ) -> Recipe {
        let (problem, first) = (self.problem, draw(self));
        let recipes = (1..tries).map(|_| draw(self)).chain([first]);
        recipes
            .max_by_key(|recipe| score(&block_on(recipe.generate(problem, Progress::new()))))
            .unwrap_or(first)
    }

    /// The `index`-th puzzle of a search.
    ///
    /// Most random grids are blunt: nearly right programs get them right. We solve far faster than
    /// the program starts, so two in three are picked from many: for tripping many known mistakes,
    /// as it will then trip unknown ones, or for needing every bit of a long range.
    pub fn probe(&mut self, index: usize, side: i16) -> Recipe {
        let problem = self.problem;
        let tripped = |puzzle: &Puzzle| {
            let answer = lookup::answer(puzzle);
            problems::mistakes(problem)
                .singles()
                .into_iter()
                .filter(|&mistake| output(puzzle, mistake) != answer)
                .count()
        };
        let range_needed = |puzzle: &Puzzle| {
            let shorter = Puzzle { range: puzzle.range - 1, ..puzzle.clone() };
            if lookup::answer(&shorter) == lookup::answer(puzzle) { 0 } else { puzzle.range as usize }
        };
        match index % 6 {
            1 | 3 | 5 => self.best_of(if side <= 8 { 40 } else { 4 }, |sampler| sampler.up_to(side), tripped),
            2 if problem.judge.range.is_some() => {
                self.best_of(150, |sampler| sampler.wide(side), range_needed)
            }
            _ => self.up_to(side),
        }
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
