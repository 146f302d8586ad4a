//! The pattern `forest`: arrows grown inward from a few exits, around a few planted cycles.
//!
//! Each exit and each cycle is the root of a tree, and the trees take turns to point a free cell at
//! one of their own. Mostly that is a cell beside the tree's latest, which makes paths long; now and
//! then any, which makes them branch. The density is about the share of cells that lead into a cycle.

use std::collections::VecDeque;

use super::rules::clockwise_border;
use crate::base::cell_set::CellSet;
use crate::base::grid::{Dir, Pos, Size};
use crate::model::recipe::{FULL_DENSITY, PatternRng};

const MOST_EXITS: usize = 5;
const MOST_CYCLES: usize = 3;
const TRIES_PER_CYCLE: usize = 10;
/// How long a path grows, on average, before its tree branches elsewhere.
const RUN_LENGTH: u32 = 3;

/// A cell, and the arrow on it.
type Arrow = (Pos, Dir);

struct Tree {
    trapped: bool,
    /// Arrows that it may lay, unless their cells are taken first.
    offers: Vec<Arrow>,
}

pub struct Forest {
    rng: PatternRng,
    taken: CellSet,
    /// These arrows are laid, and have yet to be handed out.
    roots: Vec<Arrow>,
    /// The next to grow is first.
    growing: VecDeque<Tree>,
    /// Trapped trees past the allowance. In the end they fill what no exit can reach.
    resting: Vec<Tree>,
    /// How many more cells may be trapped.
    allowance: usize,
}

impl Forest {
    pub fn new(mut rng: PatternRng) -> Self {
        let size = rng.size;
        let usual = size.cells() as u64 * u64::from(rng.density) / u64::from(FULL_DENSITY);
        // Or every seed would have the same answer.
        let allowance = usual * u64::from(70 + rng.below(61)) / 100;
        let mut forest = Self {
            taken: CellSet::new(size, &[]),
            roots: Vec::new(),
            growing: VecDeque::new(),
            resting: Vec::new(),
            allowance: allowance as usize,
            rng,
        };
        forest.plant_exits((2 + size.cells() / 80).min(MOST_EXITS));
        if allowance > 0 && size.rows.min(size.cols) >= 4 {
            forest.plant_cycles((1 + size.cells() / 160).min(MOST_CYCLES));
        }
        forest
    }

    /// Starts a tree, if all these cells are free.
    fn plant(&mut self, roots: &[Arrow], trapped: bool) -> bool {
        if roots.iter().any(|&(cell, _)| self.taken.contains(cell)) {
            return false;
        }
        let mut tree = Tree { trapped, offers: Vec::new() };
        for &(cell, _) in roots {
            self.take(cell, &mut tree);
        }
        self.roots.extend(roots);
        self.growing.push_back(tree);
        true
    }

    /// One in each equal stretch of the border.
    fn plant_exits(&mut self, count: usize) {
        let border = clockwise_border(self.rng.size);
        let stretch = border.len() / count;
        let start = self.rng.below(border.len() as u32) as usize;
        for index in 0..count {
            let place = start + index * stretch + self.rng.below(stretch as u32 / 2) as usize;
            self.plant(&[border[place % border.len()]], false);
        }
    }

    fn plant_cycles(&mut self, count: usize) {
        let mut planted = 0;
        for _ in 0..count * TRIES_PER_CYCLE {
            let cycle = self.random_cycle();
            if planted < count && self.plant(&cycle, true) {
                planted += 1;
            }
        }
    }

    /// The edge of a rectangle that keeps off the border, clockwise.
    fn random_cycle(&mut self) -> Vec<Arrow> {
        let Size { rows, cols } = self.rng.size;
        let spread = rows.min(cols) / 14;
        let mut between = |least: i16, most: i16| least + self.rng.below((most - least + 1) as u32) as i16;
        let height = between(2 + spread / 2, 2 + spread);
        let width = between(2 + spread / 2, 2 + spread);
        let top = between(1 + spread, rows - 1 - spread - height);
        let left = between(1 + spread, cols - 1 - spread - width);

        let mut cell = Pos::new(top, left);
        let mut cycle = Vec::new();
        for (arrow, side) in [(Dir::Right, width), (Dir::Down, height), (Dir::Left, width), (Dir::Up, height)]
        {
            for _ in 1..side {
                cycle.push((cell, arrow));
                cell = cell.step(arrow);
            }
        }
        cycle
    }

    /// A trapped cell never lies on the border, so that the exits can always reach all the way round.
    fn take(&mut self, cell: Pos, tree: &mut Tree) {
        self.taken.insert(cell);
        self.allowance = self.allowance.saturating_sub(tree.trapped.into());
        let size = self.rng.size;
        let mut ways = Dir::ALL;
        // The last offer is the likeliest to be taken next, so shuffle them.
        for last in 1..ways.len() {
            ways.swap(last, self.rng.below(last as u32 + 1) as usize);
        }
        for way in ways {
            let next = cell.step(way);
            let is_allowed = size.contains(next) && (!tree.trapped || size.contains(next.step(way)));
            if is_allowed && !self.taken.contains(next) {
                tree.offers.push((next, way.opposite()));
            }
        }
    }

    /// Lays one of the tree's arrows, unless it is hemmed in.
    fn grow(&mut self, tree: &mut Tree) -> Option<Arrow> {
        loop {
            let latest = tree.offers.len().checked_sub(1)?;
            let branches = self.rng.below(RUN_LENGTH) == 0;
            let index = if branches { self.rng.below(latest as u32 + 1) as usize } else { latest };
            let (cell, arrow) = tree.offers.swap_remove(index);
            if !self.taken.contains(cell) {
                self.take(cell, tree);
                return Some((cell, arrow));
            }
        }
    }

    fn take_turn(&mut self) -> Option<Arrow> {
        loop {
            if self.growing.is_empty() {
                self.growing.extend(self.resting.drain(..));
                self.allowance = usize::MAX;
            }
            let mut tree = self.growing.pop_front()?;
            if tree.trapped && self.allowance == 0 {
                self.resting.push(tree);
            } else if let Some(arrow) = self.grow(&mut tree) {
                self.growing.push_back(tree);
                return Some(arrow);
            }
        }
    }
}

impl Iterator for Forest {
    type Item = (Pos, u8);

    fn next(&mut self) -> Option<(Pos, u8)> {
        let (cell, arrow) = self.roots.pop().or_else(|| self.take_turn())?;
        Some((cell, arrow as u8))
    }
}
