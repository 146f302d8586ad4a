//! Fills a frame with a scene's cells and glyphs.
//!
//! The work is bounded by the frame's pixels, never by the grid's cells. Glyphs are stamped from
//! glyphs rather than drawn one by one, which a canvas is too slow for by the thousand.

use super::palette::{Palette, Rgba, mix};
use super::viewport::{Band, Viewport};
use crate::base::grid::Pos;
use crate::base::tone::Tone;
use crate::model::scene::{Scene, Shape};

/// Cell sides, in CSS pixels, from which things are drawn.
const GRID_LINES_FROM: f64 = 7.0;
const GLYPHS_FROM: f64 = 8.0;
const NUMBERS_FROM: f64 = 11.0;
/// A grid this small always gets its glyphs, which may be all that it shows.
const FEW_CELLS: usize = 64 * 64;

pub trait GlyphSource {
    /// The coverage of each pixel of a square cell with this side.
    fn get(&mut self, shape: Shape, side: usize) -> &[u8];
}

pub struct Raster<'a> {
    pub viewport: &'a Viewport,
    pub palette: &'a Palette,
    /// `viewport.width` by `viewport.height`.
    pub pixels: &'a mut [Rgba],
}

impl Raster<'_> {
    /// `progress` is how far, from 0 to 1, gliding glyphs have come.
    pub fn draw(&mut self, scene: &Scene, progress: f64, glyphs: &mut dyn GlyphSource) {
        let (cols, rows) = self.viewport.bands();
        let side = self.viewport.camera().scale / self.viewport.ratio;
        let gap = if side >= GRID_LINES_FROM {
            ((side / 28.0).clamp(1.0, 2.0) * self.viewport.ratio) as usize
        } else {
            0
        };
        self.cells(scene, &cols, &rows, gap);
        if side < GLYPHS_FROM && self.viewport.size().cells() > FEW_CELLS {
            return;
        }
        let camera = self.viewport.camera();
        let lift = if scene.glides { (1.0 - progress) * camera.scale } else { 0.0 };
        let glyph_side = (camera.scale as usize).saturating_sub(gap).max(1);
        for pos in rows.iter().flat_map(|row| cols.iter().map(|col| Pos::new(row.cell, col.cell))) {
            let Some(glyph) = (scene.glyph)(pos) else { continue };
            if matches!(glyph.shape, Shape::Number(number) | Shape::Count(number) if side < NUMBERS_FROM + 4.0 * f64::from(number.max(1).ilog10()))
            {
                continue;
            }
            let ink = glyph.tone.map_or_else(
                || self.palette.ink_on(self.palette.get(scene.fill.at(pos))),
                |tone| self.palette.get(tone),
            );
            let (x, y) = camera.corner(pos);
            self.stamp(
                glyphs.get(glyph.shape, glyph_side),
                glyph_side,
                (x.round() as isize, (y - lift).round() as isize),
                ink,
            );
        }
    }

    /// Paints one line of pixels for each row of cells, and copies it down.
    fn cells(&mut self, scene: &Scene, cols: &[Band], rows: &[Band], gap: usize) {
        let (width, palette) = (self.viewport.width, self.palette);
        // Each pixel of a line shows one of `tones`. The spare one at the end stays paper.
        let (mut tones, mut shows) = (vec![Tone::PAPER; cols.len() + 1], vec![cols.len(); width]);
        for (index, col) in cols.iter().enumerate() {
            let painted = if col.pixels.len() == 1 { 1 } else { col.pixels.len().saturating_sub(gap) };
            shows[col.pixels.start..][..painted].fill(index);
        }
        let cols: Vec<i16> = cols.iter().map(|col| col.cell).collect();
        self.pixels[..width].fill(palette.get(Tone::PAPER));
        let mut painted = 1;
        for row in rows.iter().filter(|row| row.pixels.len() > gap) {
            let lines = row.pixels.start.max(1)..row.pixels.end - gap;
            (painted..=lines.start).for_each(|line| self.pixels.copy_within(..width, line * width));
            let first = lines.start * width;
            scene.fill.row(row.cell, &cols, &mut tones);
            paint(&mut self.pixels[first..], &shows, &tones, palette);
            (lines.start + 1..lines.end)
                .for_each(|line| self.pixels.copy_within(first..first + width, line * width));
            painted = lines.end;
        }
        (painted..self.viewport.height).for_each(|line| self.pixels.copy_within(..width, line * width));
    }

    fn stamp(&mut self, mask: &[u8], side: usize, (left, top): (isize, isize), ink: Rgba) {
        let (across, down) = self.viewport.area();
        let first = (across.start as isize - left).max(0) as usize;
        let end = (across.end as isize - left).clamp(0, side as isize) as usize;
        for (coverage, y) in mask.chunks_exact(side).zip(top..) {
            if first < end && down.contains(&(y as usize)) {
                let line =
                    &mut self.pixels[y as usize * self.viewport.width + (left + first as isize) as usize..];
                for (pixel, &alpha) in line.iter_mut().zip(&coverage[first..end]) {
                    if alpha > 0 {
                        *pixel = mix(*pixel, ink, alpha);
                    }
                }
            }
        }
    }
}

fn paint(line: &mut [Rgba], shows: &[usize], tones: &[Tone], palette: &Palette) {
    for x in 0..shows.len() {
        line[x] = palette.get(tones[shows[x]]);
    }
}
