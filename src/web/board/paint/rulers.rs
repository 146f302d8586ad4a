//! Row and column numbers, beside a grid or, once it overflows, along the edge.

use super::{Drawn, Painter};
use crate::base::grid::Pos;
use crate::base::tone::Tone;
use crate::model::scene::{Board, Margin, Tile};
use crate::web::board::locale::locale;

impl Painter<'_> {
    pub fn rulers(&self, board: &Board) -> Drawn {
        if let Some(tiles) = &board.tiles {
            return tiles.iter().try_for_each(|tile| self.tile_rulers(tile, Margin::NONE));
        }
        let first = Pos::new(locale().origin, locale().origin);
        let whole = Tile { title: String::new(), corner: Pos::default(), size: board.size, first };
        self.tile_rulers(&whole, board.margin)
    }

    fn tile_rulers(&self, tile: &Tile, margin: Margin) -> Drawn {
        let Tile { corner, size, first, .. } = *tile;
        let [across, down] = self.viewport.axes();
        let columns =
            across.span(across.edge(corner.col - margin.sides), across.edge(corner.col + size.cols));
        let rows = down.span(down.edge(corner.row - margin.top), down.edge(corner.row + size.rows));
        if columns.is_empty() || rows.is_empty() {
            return Ok(());
        }
        let (left, top) = (columns.start as f64, rows.start as f64);
        // The edge cells of a grid with no margin may be as dark as the page.
        if margin == Margin::NONE {
            self.context.begin_path();
            self.context.rect(left - 0.5, top - 0.5, columns.len() as f64 + 1.0, rows.len() as f64 + 1.0);
            self.stroke(Tone::FAINT.shade(3), 1.0);
        }

        self.set_fill(Tone::INK);
        self.set_font(600, 13.0, "left");
        self.context.fill_text(&tile.title, left, top - self.px(29.0))?;

        self.set_fill(Tone::FAINT);
        self.set_font(400, 12.0, "center");
        let label_width = 16.0 + 10.0 * f64::from(size.cols.ilog10());
        for (col, label) in self.labels(size.cols, first.col, label_width) {
            let (x, _) = self.camera.centre(Pos::new(0, corner.col + col));
            if across.visible.contains(&(x as usize)) {
                self.context.fill_text(&label.to_string(), x, top - self.px(12.0))?;
            }
        }

        self.set_font(400, 12.0, "right");
        for (row, label) in self.labels(size.rows, first.row, 18.0) {
            let (_, y) = self.camera.centre(Pos::new(corner.row + row, 0));
            if down.visible.contains(&(y as usize)) {
                self.context.fill_text(&label.to_string(), left - self.px(7.0), y)?;
            }
        }
        Ok(())
    }

    /// The rows or columns with round numbers at least `spacing` CSS pixels apart, and those numbers.
    fn labels(&self, count: i16, first: i16, spacing: f64) -> impl Iterator<Item = (i16, i16)> {
        let far_enough = |&every: &i16| f64::from(every) * self.camera.scale >= self.px(spacing);
        let every = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].into_iter().find(far_enough).unwrap_or(2000);
        (0..count).zip(first..).filter(move |(_, label)| label % every == 0)
    }
}
