//! Fills a frame with a scene's cells, links and glyphs.
//!
//! The work is bounded by the frame's pixels, never by the grid's cells. Shapes are stamped from
//! masks rather than drawn one by one, which a canvas is too slow for by the thousand.

mod cells;
mod glyphs;
mod links;

use super::axis::Axis;
use super::palette::{Palette, Rgba, mix};
use super::viewport::Viewport;
use crate::base::grid::{Dir, Pos};
use crate::model::scene::{Figure, Scene};

/// What a mask is of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outline {
    /// A figure that points up, turned to point this way.
    Figure(&'static Figure, Dir),
    Letter {
        letter: char,
        bold: bool,
    },
}

/// How much of each pixel a shape covers, row by row.
#[derive(Default)]
pub struct Mask {
    pub width: usize,
    pub height: usize,
    pub coverage: Vec<u8>,
}

pub trait MaskSource {
    /// `size` is the side of a figure's square, or a letter's font size. A letter's mask is as wide as
    /// the letter, and has a capital in its middle.
    fn get(&mut self, outline: Outline, size: usize) -> &Mask;
}

pub struct Raster<'a> {
    viewport: &'a Viewport,
    palette: &'a Palette,
    pixels: &'a mut [Rgba],
    across: Axis,
    down: Axis,
    /// The side of a cell in device pixels, and in CSS pixels.
    scale: f64,
    side: f64,
}

impl<'a> Raster<'a> {
    /// `pixels` is `viewport.width` by `viewport.height`.
    pub fn new(viewport: &'a Viewport, palette: &'a Palette, pixels: &'a mut [Rgba]) -> Self {
        let [across, down] = viewport.axes();
        let scale = viewport.camera().scale;
        Self { viewport, palette, pixels, across, down, scale, side: scale / viewport.ratio }
    }

    /// `progress` is how far, from 0 to 1, gliding glyphs have come.
    pub fn draw(&mut self, scene: &Scene, progress: f64, masks: &mut dyn MaskSource) {
        self.cells(scene);
        self.standouts(scene);
        self.links(scene, masks);
        self.glyphs(scene, progress, masks);
    }

    /// The middle of a cell, between the lines that part it from its neighbours.
    fn middle(&self, pos: Pos) -> (f64, f64) {
        let half = (self.scale - self.gap() as f64) / 2.0;
        (self.across.edge(pos.col) + half, self.down.edge(pos.row) + half)
    }

    fn fill_rect(&mut self, (left, top): (f64, f64), (right, bottom): (f64, f64), colour: Rgba) {
        let columns = self.across.span(left, right);
        for y in self.down.span(top, bottom) {
            self.pixels[y * self.viewport.width..][columns.clone()].fill(colour);
        }
    }

    fn stamp(&mut self, mask: &Mask, (x, y): (f64, f64), colour: Rgba) {
        let left = (x - mask.width as f64 / 2.0).round();
        let top = (y - mask.height as f64 / 2.0).round();
        let columns = self.across.span(left, left + mask.width as f64);
        if columns.is_empty() {
            return;
        }
        let hidden_columns = (columns.start as f64 - left) as usize;
        for y in self.down.span(top, top + mask.height as f64) {
            let mask_row = (y as f64 - top) as usize;
            let coverage = &mask.coverage[mask_row * mask.width + hidden_columns..];
            let line = &mut self.pixels[y * self.viewport.width..][columns.clone()];
            for (pixel, &alpha) in line.iter_mut().zip(coverage) {
                if alpha > 0 {
                    *pixel = mix(*pixel, colour, alpha);
                }
            }
        }
    }
}
