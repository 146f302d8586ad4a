//! The cells' colours.

use super::Raster;
use crate::base::tone::Tone;
use crate::model::scene::Scene;
use crate::render::axis::{Blend, Sampling};
use crate::render::palette::{Palette, Rgba, mix};

/// Cell sides, in CSS pixels.
const GRID_LINES_FROM: f64 = 20.0;
const SMALLEST_STANDOUT: f64 = 3.0;

impl Raster<'_> {
    /// The pixels of paper between two cells.
    pub(super) fn gap(&self) -> usize {
        if self.side < GRID_LINES_FROM { 0 } else { self.viewport.ratio.max(1.0) as usize }
    }

    pub(super) fn cells(&mut self, scene: &Scene) {
        let width = self.viewport.width;
        let grain = self.viewport.ratio.round().max(1.0) as usize;
        let cols = self.across.sample(width, grain, self.gap());
        let rows = self.down.sample(self.viewport.height, grain, self.gap());
        let mut lines = Lines::new(scene, self.palette, &cols, &rows.cells);
        for (y, &blend) in rows.pixels.iter().enumerate() {
            let start = y * width;
            if y > 0 && rows.pixels[y - 1] == blend {
                self.pixels.copy_within(start - width..start, start);
            } else {
                lines.write(blend, &mut self.pixels[start..start + width]);
            }
        }
    }

    pub(super) fn standouts(&mut self, scene: &Scene) {
        if self.side >= SMALLEST_STANDOUT {
            return;
        }
        let side = (SMALLEST_STANDOUT * self.viewport.ratio).round();
        for &cell in &scene.standouts {
            let (x, y) = self.middle(cell);
            let corner = ((x - side / 2.0).round(), (y - side / 2.0).round());
            self.fill_rect(corner, (corner.0 + side, corner.1 + side), self.palette.get(scene.fill.at(cell)));
        }
    }
}

/// Rows of cells as lines of pixels. The last two are kept, since a line of the frame mixes two.
struct Lines<'a> {
    scene: &'a Scene<'a>,
    palette: &'a Palette,
    cols: &'a Sampling,
    rows: &'a [i16],
    tones: Vec<Tone>,
    /// The line of an even index into `rows`, and that of an odd one.
    kept: [(Option<u16>, Vec<Rgba>); 2],
}

impl<'a> Lines<'a> {
    fn new(scene: &'a Scene<'a>, palette: &'a Palette, cols: &'a Sampling, rows: &'a [i16]) -> Self {
        let blank = (None, vec![palette.get(Tone::PAPER); cols.pixels.len()]);
        let tones = vec![Tone::PAPER; cols.cells.len()];
        Self { scene, palette, cols, rows, tones, kept: [blank.clone(), blank] }
    }

    fn prepare(&mut self, index: u16) {
        let (kept_index, line) = &mut self.kept[usize::from(index % 2)];
        if kept_index.replace(index) == Some(index) {
            return;
        }
        self.scene.fill.row(self.rows[usize::from(index)], &self.cols.cells, &mut self.tones);
        let colour = |index: u16| self.palette.get(self.tones[usize::from(index)]);
        for (pixel, blend) in line.iter_mut().zip(&self.cols.pixels) {
            match *blend {
                None => {}
                Some(Blend { index, share: 0 }) => *pixel = colour(index),
                Some(Blend { index, share }) => *pixel = mix(colour(index), colour(index + 1), share),
            }
        }
    }

    fn line(&self, index: u16) -> &[Rgba] {
        &self.kept[usize::from(index % 2)].1
    }

    fn write(&mut self, blend: Option<Blend>, pixels: &mut [Rgba]) {
        let Some(Blend { index, share }) = blend else { return pixels.fill(self.palette.get(Tone::PAPER)) };
        self.prepare(index);
        pixels.copy_from_slice(self.line(index));
        if share > 0 {
            self.prepare(index + 1);
            for (pixel, &next) in pixels.iter_mut().zip(self.line(index + 1)) {
                *pixel = mix(*pixel, next, share);
            }
        }
    }
}
