//! Which rows, or columns, each line of pixels shows.
//!
//! | A cell is | A pixel shows |
//! |---|---|
//! | large | one cell, or the gap between two |
//! | a few pixels | the two cells that it covers, by area |
//! | under a pixel | two samples, an odd cell and an even one, so that stripes blend and never flicker |

use std::ops::Range;

/// The grid along one axis, in device pixels.
#[derive(Clone)]
pub struct Axis {
    /// Where cell 0 starts.
    pub origin: f64,
    pub scale: f64,
    pub cells: i16,
    /// How many cells of margin lie before and after the grid, and how thick each is.
    pub margins: [i16; 2],
    pub thickness: f64,
    /// The pixels that cells may cover.
    pub visible: Range<usize>,
}

/// The cells to look up, and how each pixel is made of them.
pub struct Sampling {
    pub cells: Vec<i16>,
    /// `None` is paper.
    pub pixels: Vec<Option<Blend>>,
}

/// One of the sampled cells, with `share` of 255 parts of the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Blend {
    pub index: u16,
    pub share: u8,
}

impl Axis {
    /// Where a cell starts.
    pub fn edge(&self, cell: i16) -> f64 {
        let inside = cell.clamp(0, self.cells);
        self.origin + f64::from(inside) * self.scale + f64::from(cell - inside) * self.thickness
    }

    /// The cell at a point, which may be far outside the grid.
    fn cell_at(&self, point: f64) -> f64 {
        let inside = point.clamp(self.origin, self.edge(self.cells));
        ((inside - self.origin) / self.scale + (point - inside) / self.thickness).floor()
    }

    /// The cells, those of the margin included, of which some part is visible.
    pub fn visible_cells(&self) -> Range<i16> {
        let first = self.cell_at(self.visible.start as f64) as i16;
        let last = self.cell_at(self.visible.end as f64) as i16;
        first.max(-self.margins[0])..last.saturating_add(1).min(self.cells + self.margins[1])
    }

    /// The visible pixels between two points.
    pub fn span(&self, from: f64, to: f64) -> Range<usize> {
        let pixel = |point: f64| (point.round() as usize).clamp(self.visible.start, self.visible.end);
        pixel(from)..pixel(to).max(pixel(from))
    }

    /// `grain` is the pixels that one sample may stand for, and `gap` those left between large cells.
    pub fn sample(&self, length: usize, grain: usize, gap: usize) -> Sampling {
        let mut sampling = Sampling { cells: Vec::new(), pixels: vec![None; length] };
        // A grid thinner than a pixel still gets one.
        let axis = Self { scale: self.scale.max(grain as f64 / f64::from(self.cells)), ..self.clone() };
        for cell in -self.margins[0]..0 {
            axis.add_whole(cell, gap, &mut sampling);
        }
        if axis.scale < grain as f64 {
            axis.add_samples(grain, &mut sampling);
        } else if axis.scale < BLENDED_BELOW * grain as f64 {
            axis.add_by_area(&mut sampling);
        } else {
            axis.visible_inside().for_each(|cell| axis.add_whole(cell, gap, &mut sampling));
        }
        for cell in self.cells..self.cells + self.margins[1] {
            axis.add_whole(cell, gap, &mut sampling);
        }
        sampling
    }

    fn visible_inside(&self) -> Range<i16> {
        let visible = self.visible_cells();
        visible.start.max(0)..visible.end.min(self.cells)
    }

    fn add_whole(&self, cell: i16, gap: usize, sampling: &mut Sampling) {
        let pixels = self.span(self.edge(cell), self.edge(cell + 1) - gap as f64);
        sampling.add(cell, pixels, 0);
    }

    fn add_by_area(&self, sampling: &mut Sampling) {
        let cells = self.visible_inside();
        for cell in cells.clone() {
            let end = self.edge(cell + 1);
            let start = if cell == 0 { self.origin } else { self.edge(cell).ceil() };
            let is_last = cell + 1 == cells.end;
            let blend = sampling.add(cell, self.span(start, if is_last { end } else { end.floor() }), 0);
            let shared_pixel = end.floor() as usize;
            if !is_last && end.fract() > 0.0 && self.visible.contains(&shared_pixel) {
                let share = (255.0 * (1.0 - end.fract())) as u8;
                sampling.pixels[shared_pixel] = Some(Blend { share, ..blend });
            }
        }
    }

    fn add_samples(&self, grain: usize, sampling: &mut Sampling) {
        let pixels = self.span(self.origin, self.edge(self.cells));
        let sampled_at = |pixel: usize| {
            let under = self.cell_at(pixel as f64).clamp(0.0, f64::from(self.cells - 1)) as i16;
            let parity = (pixel / grain % 2) as i16;
            let cell = under / 2 * 2 + parity;
            if cell < self.cells { cell } else { cell - 2 }
        };
        let mut start = pixels.start;
        while start < pixels.end {
            let end = (start / grain + 1) * grain;
            sampling.add(sampled_at(start), start..end.min(pixels.end), HALF);
            start = end;
        }
        sampling.cells.push(sampled_at(start));
    }
}

/// From this many CSS pixels a cell, crisp edges matter more than even widths.
const BLENDED_BELOW: f64 = 6.0;
const HALF: u8 = 128;

impl Sampling {
    fn add(&mut self, cell: i16, pixels: Range<usize>, share: u8) -> Blend {
        let blend = Blend { index: self.cells.len() as u16, share };
        self.cells.push(cell);
        self.pixels[pixels].fill(Some(blend));
        blend
    }
}
