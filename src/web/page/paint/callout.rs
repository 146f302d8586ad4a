//! A label in a box that points at a cell.

use super::{Drawn, Painter};
use crate::base::grid::{Dir, Pos};
use crate::base::text::Text;
use crate::base::tone::Tone;
use crate::web::page::locale::localize;

impl Painter<'_> {
    /// The box goes above or below the cell, as `preferred`, or on the other side if there is no room.
    pub(super) fn callout(&self, pos: Pos, preferred: Dir, text: &Text) -> Drawn {
        let text = localize(text.clone());
        self.set_font(600, 14.0, "center");
        let half_width = self.text_width(&text)? / 2.0 + self.px(9.0);
        let height = self.px(26.0);
        let tail = self.px(6.0);
        let gap = (0.42 * self.camera.scale).max(self.px(8.0));

        let (x, y) = self.camera.centre(pos);
        let (across, down) = self.viewport.area();
        let preferred_sign = if preferred == Dir::Up { -1.0 } else { 1.0 };
        let fits = down.contains(&((y + preferred_sign * (gap + tail + height)) as usize));
        let sign = if fits { preferred_sign } else { -preferred_sign };

        let tip = y + sign * gap;
        let near = tip + sign * tail;
        let far = near + sign * height;
        let middle = x.min(across.end as f64 - half_width).max(across.start as f64 + half_width);
        let left = middle - half_width;
        let right = middle + half_width;
        self.begin_path([
            (x, tip),
            (x - tail, near),
            (left, near),
            (left, far),
            (right, far),
            (right, near),
            (x + tail, near),
            (x, tip),
        ]);
        self.stroke_rimmed(Tone::INK);
        self.set_fill(Tone::INK);
        self.context.fill();
        self.set_fill(Tone::PAPER);
        self.context.fill_text(&text, middle, (near + far) / 2.0 + self.px(1.0))
    }
}
