//! The pattern `caves`: large rooms between winding walls.
//!
//! Think of a hilly landscape, with a wall wherever it is near its middle height. Such a contour
//! closes on itself, so it parts the hills from the valleys. The density is about the share of walls.

use crate::base::grid::Pos;
use crate::model::recipe::{Cells, FULL_DENSITY, PatternRng};

/// Each layer has hills half as wide and half as high as the one before.
const LAYERS: usize = 4;
const HILLS_ACROSS: usize = 7;
const NARROWEST_HILL: usize = 6;

/// Random heights from -1 to 1 on a coarse lattice, and a smooth surface through them.
struct Layer {
    spacing: usize,
    width: usize,
    heights: Vec<f32>,
}

impl Layer {
    fn new(spacing: usize, rng: &mut PatternRng) -> Self {
        let width = rng.size.cols as usize / spacing + 2;
        let height = rng.size.rows as usize / spacing + 2;
        let heights = (0..width * height).map(|_| rng.below(2001) as f32 / 1000.0 - 1.0).collect();
        Self { spacing, width, heights }
    }

    /// The lattice point before a row or column, and the eased share of the way to the next.
    fn locate(&self, index: i16) -> (usize, f32) {
        let share = (index as usize % self.spacing) as f32 / self.spacing as f32;
        (index as usize / self.spacing, share * share * (3.0 - 2.0 * share))
    }

    fn height(&self, cell: Pos) -> f32 {
        let (row, down) = self.locate(cell.row);
        let (col, across) = self.locate(cell.col);
        let between = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let along = |row: usize| {
            let at = row * self.width + col;
            between(self.heights[at], self.heights[at + 1], across)
        };
        between(along(row), along(row + 1), down)
    }
}

pub fn cells(mut rng: PatternRng) -> Cells {
    let widest = (rng.size.cells().isqrt() / HILLS_ACROSS).max(NARROWEST_HILL);
    let spacings = (0..LAYERS).map(|layer| widest >> layer).filter(|&spacing| spacing > 2);
    let layers: Vec<Layer> = spacings.map(|spacing| Layer::new(spacing, &mut rng)).collect();
    let share = f32::from(rng.density) / f32::from(FULL_DENSITY);
    // Heights crowd round the middle, so the last walls need a far wider band than the first.
    let band = 0.7 * share + 1.3 * share * share * share * share;
    // Whether the latest cell of each column is above the middle.
    let mut is_high = vec![false; rng.size.cols as usize];
    rng.each(move |cell, _| {
        let height = layers.iter().rev().fold(0.0, |finer, layer| layer.height(cell) + finer / 2.0);
        let col = cell.col as usize;
        let differs = |other: usize| is_high[other] != (height > 0.0);
        // A steep slope may step over the band, and would leave a gap in the wall.
        let crosses = cell.row > 0 && differs(col) || col > 0 && differs(col - 1);
        is_high[col] = height > 0.0;
        u8::from(height.abs() < band || crosses && band > 0.0)
    })
}
