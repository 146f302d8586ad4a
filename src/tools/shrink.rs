//! Makes a failing puzzle as small and plain as it can be while it still fails.

use crate::base::grid::{Pos, Size};
use crate::model::puzzle::Puzzle;

/// Smaller is better: fewest cells, then fewest that are not the plainest value, then least range.
pub fn weight(puzzle: &Puzzle) -> (usize, usize, u32) {
    (puzzle.size().cells(), puzzle.grid.rows().flatten().filter(|&&cell| cell != 0).count(), puzzle.range)
}

/// `fails` answers `None` when there is no time for more tries. Every puzzle tried is within the
/// judge's limits.
pub fn shrink(start: Puzzle, fails: &mut dyn FnMut(&Puzzle) -> Option<bool>) -> Puzzle {
    let mut shrinker = Shrinker { best: start, fails };
    loop {
        let before = weight(&shrinker.best);
        if shrinker.round().is_none() || weight(&shrinker.best) == before {
            return shrinker.best;
        }
    }
}

struct Shrinker<'a> {
    best: Puzzle,
    fails: &'a mut dyn FnMut(&Puzzle) -> Option<bool>,
}

/// Cutting a row and a column together is quadratic in tries, so it waits until the grid is small.
const CROSS_CUT_CELLS: usize = 150;

impl Shrinker<'_> {
    fn round(&mut self) -> Option<()> {
        let cells = self.best.size().cells();
        self.cut_bands()?;
        // While cutting pays, changing cells one by one would only waste runs.
        if 2 * self.best.size().cells() > cells {
            self.shorten_range()?;
            self.clear_cells()?;
            self.cross_cut()?;
        }
        Some(())
    }

    fn attempt(&mut self, candidate: Puzzle) -> Option<bool> {
        let better = candidate.is_within_judge_limits()
            && weight(&candidate) < weight(&self.best)
            && (self.fails)(&candidate)?;
        if better {
            self.best = candidate;
        }
        Some(better)
    }

    /// The puzzle without `cut` rows and columns, from `from` on.
    fn without(&self, from: Pos, cut: Size) -> Puzzle {
        let Puzzle { problem, grid, range } = &self.best;
        let size = Size::new(grid.size().rows - cut.rows, grid.size().cols - cut.cols);
        let skip = |at: i16, from: i16, cut: i16| if at < from { at } else { at + cut };
        Puzzle::from_fn(problem, size, *range, |pos| {
            grid[Pos::new(skip(pos.row, from.row, cut.rows), skip(pos.col, from.col, cut.cols))]
        })
    }

    /// Removes bands of rows and of columns, wide ones first.
    fn cut_bands(&mut self) -> Option<()> {
        let Size { rows, cols } = self.best.size();
        for width in halves(rows.max(cols) as usize / 2).map(|width| width as i16) {
            for cut in [Size::new(width, 0), Size::new(0, width)] {
                let mut at = 0;
                while at + width <= if cut.rows > 0 { self.best.size().rows } else { self.best.size().cols } {
                    if !self.attempt(self.without(Pos::new(at, at), cut))? {
                        at += width;
                    }
                }
            }
        }
        Some(())
    }

    /// Some failures need the grid to keep its proportions.
    fn cross_cut(&mut self) -> Option<()> {
        for from in self
            .best
            .size()
            .positions()
            .filter(|_| self.best.size().cells() <= CROSS_CUT_CELLS)
            .collect::<Vec<_>>()
        {
            if self.attempt(self.without(from, Size::new(1, 1)))? {
                break;
            }
        }
        Some(())
    }

    fn shorten_range(&mut self) -> Option<()> {
        for range in 0..self.best.range {
            self.attempt(Puzzle { range, ..self.best.clone() })?;
        }
        Some(())
    }

    /// Sets runs of cells to the plainest value, long runs first.
    fn clear_cells(&mut self) -> Option<()> {
        let size = self.best.size();
        for length in halves(size.cells()) {
            for start in (0..size.cells()).step_by(length) {
                let Puzzle { problem, grid, range } = &self.best;
                let cell =
                    |pos| if (start..start + length).contains(&size.rank(pos)) { 0 } else { grid[pos] };
                self.attempt(Puzzle::from_fn(problem, size, *range, cell))?;
            }
        }
        Some(())
    }
}

/// `n`, `n / 2` and so on down to 1.
fn halves(n: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(n.max(1)), |&n| (n > 1).then_some(n / 2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::ALL;

    #[test]
    fn it_reaches_the_smallest_valid_puzzle_and_tries_no_invalid_one() {
        for &problem in ALL {
            let start = Puzzle::from_fn(problem, Size::new(12, 14), 9, |pos| ((pos.row * pos.col) % 2) as u8);
            let least = Size::new(*problem.judge.rows.start(), *problem.judge.cols.start());
            let shrunk = shrink(start, &mut |puzzle| {
                assert!(puzzle.is_within_judge_limits());
                Some(weight(puzzle).1 > 0)
            });
            assert_eq!(
                weight(&shrunk),
                (least.cells(), 1, problem.judge.range.as_ref().map_or(0, |range| *range.start()))
            );
        }
    }
}
