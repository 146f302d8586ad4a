//! The lines that join cells into paths, and their arrowheads.

use super::{MaskSource, Outline, Raster};
use crate::base::grid::Pos;
use crate::base::tone::Tone;
use crate::model::scene::{Figure, Link, Scene};
use crate::render::palette::Rgba;

/// Cell sides, in CSS pixels, from which things are drawn.
const LINKS_FROM: f64 = 5.0;
const HEADS_FROM: f64 = 10.0;

/// Its base is in the middle of its square.
static HEAD: Figure = Figure { path: "M50 0L79 50H21Z", letter: '^' };

impl Raster<'_> {
    pub(super) fn links(&mut self, scene: &Scene, masks: &mut dyn MaskSource) {
        let Some(link_of) = scene.link.as_ref().filter(|_| self.side >= LINKS_FROM) else { return };
        let size = self.viewport.size();
        // A link may come in from a cell that is just out of sight.
        let widened =
            |visible: std::ops::Range<i16>, cells| (visible.start - 1).max(0)..(visible.end + 1).min(cells);
        let cols: Vec<i16> = widened(self.across.visible_cells(), size.cols).collect();
        let mut tones = vec![Tone::PAPER; cols.len()];
        let mut arrows = Vec::new();
        for row in widened(self.down.visible_cells(), size.rows) {
            scene.fill.row(row, &cols, &mut tones);
            for (&col, &tone) in cols.iter().zip(&tones) {
                let cell = Pos::new(row, col);
                let Some(link) = link_of(cell) else { continue };
                let colour = self.palette.link_on(tone);
                self.line(cell, link, colour);
                if matches!(link, Link::Arrow(_)) && self.side >= HEADS_FROM {
                    arrows.push((cell, link, colour));
                }
            }
        }
        for (cell, link, colour) in arrows {
            self.head(cell, link, colour, masks);
        }
    }

    fn line_width(&self, link: Link) -> f64 {
        let share = if matches!(link, Link::Line(_)) { 0.16 } else { 0.06 };
        (share * self.scale).max(self.viewport.ratio).round().max(1.0)
    }

    /// The point on a link that is `share` of a cell from its start, placed so that the line is crisp.
    fn along(&self, cell: Pos, link: Link, share: f64) -> (f64, f64) {
        let way = Pos::default().step(link.dir());
        let half = self.line_width(link) / 2.0;
        let place =
            |middle: f64, way: i16| (middle + f64::from(way) * share * self.scale - half).round() + half;
        let (x, y) = self.middle(cell);
        (place(x, way.col), place(y, way.row))
    }

    fn line(&mut self, cell: Pos, link: Link, colour: Rgba) {
        let leaves_grid = !self.viewport.size().contains(cell.step(link.dir()));
        let (from, to) =
            (self.along(cell, link, 0.0), self.along(cell, link, if leaves_grid { 0.4 } else { 1.0 }));
        let half = self.line_width(link) / 2.0;
        let top_left = (from.0.min(to.0) - half, from.1.min(to.1) - half);
        let bottom_right = (from.0.max(to.0) + half, from.1.max(to.1) + half);
        self.fill_rect(top_left, bottom_right, colour);
    }

    /// The tip touches the cell's edge, so two arrows that face each other both show.
    fn head(&mut self, cell: Pos, link: Link, colour: Rgba, masks: &mut dyn MaskSource) {
        let length = (0.16 * self.scale + 2.0 * self.viewport.ratio).round();
        // As odd or even as the line, to sit in its middle.
        let side = 2 * length as usize + self.line_width(link) as usize % 2;
        let base = self.along(cell, link, 0.5 - length / self.scale);
        self.stamp(masks.get(Outline::Figure(&HEAD, link.dir()), side), base, colour);
    }
}
