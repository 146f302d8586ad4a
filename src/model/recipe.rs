//! Generated grids.
//!
//! Links carry recipes, so a released pattern must give the same cells for ever. To improve one,
//! add another.

use oorandom::Rand32;

use super::problem::Problem;
use super::puzzle::{OUTSIDE, Puzzle};
use crate::base::grid::{Grid, Pos, Size};
use crate::base::progress::Progress;
use crate::base::text::{Phrase, Text};

/// Densities are in thousandths, which every platform reads alike.
pub const FULL_DENSITY: u16 = 1000;

pub struct Pattern {
    pub id: &'static str,
    pub name: &'static Phrase,
    /// The default density; `None` if the pattern takes none.
    pub density: Option<u16>,
    pub cells: fn(PatternRng) -> Cells,
}

/// Every cell of a grid once, with its value, in any order.
pub type Cells = Box<dyn Iterator<Item = (Pos, u8)>>;

/// What a pattern may consult.
pub struct PatternRng {
    pub size: Size,
    pub density: u16,
    random: Rand32,
}

impl PatternRng {
    /// Asks for each cell's value in reading order.
    pub fn each(mut self, mut value: impl FnMut(Pos, &mut Self) -> u8 + 'static) -> Cells {
        Box::new(self.size.positions().map(move |pos| (pos, value(pos, &mut self))))
    }

    /// True as often as the density says.
    pub fn chance(&mut self) -> bool {
        self.below(FULL_DENSITY.into()) < self.density.into()
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        let scaled = u64::from(self.random.rand_u32()) * u64::from(bound);
        (scaled >> u32::BITS) as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub pattern: &'static str,
    pub size: Size,
    pub range: u32,
    pub density: u16,
    pub seed: u32,
}

/// A recipe as a user asks for it: unchecked, and with gaps for the defaults.
#[derive(Default)]
pub struct GenOptions<'a> {
    pub pattern: Option<&'a str>,
    pub rows: u64,
    pub cols: u64,
    pub range: Option<u32>,
    pub density: Option<u16>,
    pub seed: u32,
}

/// Short enough that placements differ, long enough that archers share targets.
const DEFAULT_RANGE: u32 = 3;

impl Recipe {
    pub const fn new(pattern: &'static str, rows: i16, cols: i16) -> Self {
        Self { pattern, size: Size::new(rows, cols), range: 0, density: 0, seed: 0 }
    }

    pub const fn scattered(self, density: u16, seed: u32) -> Self {
        Self { density, seed, ..self }
    }

    pub const fn ranged(self, range: u32) -> Self {
        Self { range, ..self }
    }

    pub fn from_options(problem: &Problem, options: &GenOptions) -> Result<Self, Text> {
        let pattern = options.pattern.map_or(Ok(&problem.patterns[0]), |id| problem.pattern(id))?;
        Ok(Self {
            pattern: pattern.id,
            size: problem.admit(options.rows, options.cols)?,
            range: problem.limits.range.as_ref().map_or(0, |_| options.range.unwrap_or(DEFAULT_RANGE)),
            density: options.density.or(pattern.density).unwrap_or(0).min(FULL_DENSITY),
            seed: options.seed,
        })
    }

    pub async fn generate(self, problem: &'static Problem, progress: Progress) -> Puzzle {
        let pattern = problem.pattern(self.pattern).expect("a recipe names one of its problem's patterns");
        let rng =
            PatternRng { size: self.size, density: self.density, random: Rand32::new(self.seed.into()) };
        let mut grid = Grid::filled(self.size, OUTSIDE);
        progress.drain((pattern.cells)(rng), self.size.cells(), |(pos, value)| grid[pos] = value).await;
        Puzzle::new(problem, grid, self.range)
    }
}
