//! Row and column numbers, beside the grid or, once it overflows, along the edge.

use super::{Drawn, Painter};
use crate::base::grid::Pos;
use crate::base::tone::Tone;
use crate::web::page::locale::locale;

impl Painter<'_> {
    pub fn rulers(&self) -> Drawn {
        let size = self.viewport.size();
        let (across, down) = self.viewport.area();
        let [left, top] = self.viewport.axes().map(|axis| axis.edge(-axis.margins[0]));
        self.border();
        self.set_fill(Tone::FAINT);

        self.set_font(400, 12.0, "center");
        let label_width = 16.0 + 10.0 * f64::from(size.cols.ilog10());
        let y = top.max(down.start as f64) - self.px(12.0);
        for (col, label) in self.labels(size.cols, label_width) {
            let (x, _) = self.camera.centre(Pos::new(0, col));
            if across.contains(&(x as usize)) {
                self.context.fill_text(&label.to_string(), x, y)?;
            }
        }

        self.set_font(400, 12.0, "right");
        let x = left.max(across.start as f64) - self.px(7.0);
        for (row, label) in self.labels(size.rows, 18.0) {
            let (_, y) = self.camera.centre(Pos::new(row, 0));
            if down.contains(&(y as usize)) {
                self.context.fill_text(&label.to_string(), x, y)?;
            }
        }
        Ok(())
    }

    /// A line round a grid that has no margin, whose edge cells may be as dark as the page.
    fn border(&self) {
        let [across, down] = self.viewport.axes();
        if across.margins == [0, 0] && down.margins == [0, 0] {
            let [columns, rows] = [across, down].map(|axis| axis.span(axis.origin, axis.edge(axis.cells)));
            self.context.begin_path();
            self.context.rect(
                columns.start as f64 - 0.5,
                rows.start as f64 - 0.5,
                columns.len() as f64 + 1.0,
                rows.len() as f64 + 1.0,
            );
            self.stroke(Tone::FAINT.shade(3), 1.0);
        }
    }

    /// The rows or columns with round numbers at least `spacing` CSS pixels apart, and those numbers.
    fn labels(&self, count: i16, spacing: f64) -> impl Iterator<Item = (i16, i16)> {
        let far_enough = |&every: &i16| f64::from(every) * self.camera.scale >= self.px(spacing);
        let every = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].into_iter().find(far_enough).unwrap_or(2000);
        (0..count).zip(locale().origin..).filter(move |(_, label)| label % every == 0)
    }
}
