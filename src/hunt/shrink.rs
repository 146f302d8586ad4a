//! Makes a failing puzzle as small and plain as it can be while it fails in the same way.

use super::finding::{Finding, Kind};
use super::host::Host;
use super::sampler::smallest;
use super::trials::{Timer, Trials};
use crate::base::grid::{Pos, Size};
use crate::base::text::{Text, catalog};
use crate::model::puzzle::Puzzle;

const OTHER_STARTS: usize = 600;
/// A counterexample with more cells than this is worth a longer look for other starts.
const SMALL_ENOUGH: usize = 36;
/// Cutting a row and a column together takes a run for each cell, so it waits until the grid is small.
const CROSS_CUT_CELLS: usize = 150;

/// Shrinks the finding. That can get stuck, so it then shrinks other small inputs that fail alike.
pub async fn minimise(trials: &mut Trials<'_, impl Host>, found: Finding) -> Result<Finding, Text> {
    // Each try would take the whole time limit.
    if found.kind == Kind::TimeOut {
        return Ok(found);
    }
    let timer = trials.timer(trials.plan.shrink_time);
    let mut best = Shrinker { trials, timer, best: found }.shrink().await?;

    let fewest_cells = smallest(trials.problem).size().cells().max(4);
    let short_timer = trials.timer(trials.plan.short_time);
    for index in 0..OTHER_STARTS {
        let cells = best.puzzle.size().cells();
        let patience = if cells <= SMALL_ENOUGH { 1.0 } else { 3.0 };
        let done = trials.used(timer).max(trials.used(short_timer) / patience);
        if cells <= fewest_cells || done >= 1.0 || trials.has_timed_out_too_often() {
            break;
        }
        trials.enter(&SHRINKING, done);
        let side = 4 + (index / 3 % 6) as i16;
        let recipe = trials.sampler.small_probe(index, side, trials.plan.draws);
        let failure = trials.run_recipe_if_easy(recipe).await?;
        if let Some(other) = failure.filter(|other| other.kind == best.kind) {
            let shrunk = Shrinker { trials, timer, best: other }.shrink().await?;
            if weight(&shrunk.puzzle) < weight(&best.puzzle) {
                best = shrunk;
            }
        }
    }
    Ok(best)
}

/// Less is simpler. The fields are compared in this order.
#[derive(PartialEq, PartialOrd)]
struct Weight {
    cells: usize,
    /// Those that do not hold the first symbol.
    filled_cells: usize,
    range: u32,
}

fn weight(puzzle: &Puzzle) -> Weight {
    let filled_cells = puzzle.grid.rows().flatten().filter(|&&cell| cell != 0).count();
    Weight { cells: puzzle.size().cells(), filled_cells, range: puzzle.range }
}

struct Shrinker<'a, 'b, H> {
    trials: &'a mut Trials<'b, H>,
    timer: Timer,
    best: Finding,
}

impl<H: Host> Shrinker<'_, '_, H> {
    async fn shrink(mut self) -> Result<Finding, Text> {
        loop {
            let before = weight(&self.best.puzzle);
            self.cut_bands().await?;
            // While cutting halves the grid, changing cells one by one would only waste runs.
            if 2 * self.size().cells() > before.cells {
                self.shorten_range().await?;
                self.clear_cells().await?;
                self.cross_cut().await?;
            }
            if weight(&self.best.puzzle) == before {
                return Ok(self.best);
            }
        }
    }

    fn size(&self) -> Size {
        self.best.puzzle.size()
    }

    fn has_time(&self) -> bool {
        self.trials.used(self.timer) < 1.0 && !self.trials.has_timed_out_too_often()
    }

    /// Keeps the candidate if it is valid, is simpler and fails alike, and says whether it did.
    async fn offer(&mut self, candidate: Puzzle) -> Result<bool, Text> {
        let is_simpler = weight(&candidate) < weight(&self.best.puzzle);
        if !(is_simpler && candidate.is_within_judge_limits() && self.has_time()) {
            return Ok(false);
        }
        self.trials.enter(&SHRINKING, self.trials.used(self.timer));
        match self.trials.run(candidate, None).await? {
            Some(finding) if finding.kind == self.best.kind => {
                self.best = finding;
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Removes bands of rows and of columns, wide ones first.
    async fn cut_bands(&mut self) -> Result<(), Text> {
        let longest_side = self.size().rows.max(self.size().cols);
        for width in halves(longest_side as usize / 2) {
            self.cut_everywhere(Size::new(width as i16, 0)).await?;
            self.cut_everywhere(Size::new(0, width as i16)).await?;
        }
        Ok(())
    }

    /// Tries to remove a band of rows, or of columns, at each place in turn.
    async fn cut_everywhere(&mut self, band: Size) -> Result<(), Text> {
        let width = band.rows.max(band.cols);
        let length = |size: Size| if band.rows > 0 { size.rows } else { size.cols };
        let mut at = 0;
        while at + width <= length(self.size()) && self.has_time() {
            let was_cut = self.offer(without(&self.best.puzzle, Pos::new(at, at), band)).await?;
            if !was_cut {
                at += width;
            }
        }
        Ok(())
    }

    /// Removes a row and a column together, as some failures need the grid to keep its proportions.
    async fn cross_cut(&mut self) -> Result<(), Text> {
        if self.size().cells() > CROSS_CUT_CELLS {
            return Ok(());
        }
        for crossing in self.size().positions() {
            if self.offer(without(&self.best.puzzle, crossing, Size::new(1, 1))).await? {
                break;
            }
        }
        Ok(())
    }

    async fn shorten_range(&mut self) -> Result<(), Text> {
        for range in 0..self.best.puzzle.range {
            self.offer(Puzzle { range, ..self.best.puzzle.clone() }).await?;
        }
        Ok(())
    }

    /// Sets stretches of cells to the first symbol, long stretches first.
    async fn clear_cells(&mut self) -> Result<(), Text> {
        let size = self.size();
        for length in halves(size.cells()) {
            for start in (0..size.cells()).step_by(length) {
                if !self.has_time() {
                    return Ok(());
                }
                let Puzzle { problem, grid, range } = &self.best.puzzle;
                let stretch = start..start + length;
                let cell = |pos| if stretch.contains(&size.rank(pos)) { 0 } else { grid[pos] };
                let cleared = Puzzle::from_fn(problem, size, *range, cell);
                self.offer(cleared).await?;
            }
        }
        Ok(())
    }
}

/// The puzzle with `cut.rows` rows and `cut.cols` columns taken out, beginning at `from`.
fn without(puzzle: &Puzzle, from: Pos, cut: Size) -> Puzzle {
    let size = Size::new(puzzle.size().rows - cut.rows, puzzle.size().cols - cut.cols);
    Puzzle::from_fn(puzzle.problem, size, puzzle.range, |pos| {
        let row = if pos.row < from.row { pos.row } else { pos.row + cut.rows };
        let col = if pos.col < from.col { pos.col } else { pos.col + cut.cols };
        puzzle.grid[Pos::new(row, col)]
    })
}

/// `n`, `n / 2` and so on down to 1.
fn halves(n: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(n.max(1)), |&n| (n > 1).then_some(n / 2))
}

catalog! {
    SHRINKING "shrinking" "반례 줄이는 중"
}
