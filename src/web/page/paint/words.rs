//! The words under the board: the footer, and a picture's caption.

use super::{Drawn, Painter};
use crate::base::text::Text;
use crate::base::tone::Tone;
use crate::render::viewport::GUTTER_BOTTOM;
use crate::web::page::locale::localize;

/// Room for three lines of caption, in CSS pixels.
pub const CAPTION_HEIGHT: f64 = 78.0;
const INSET: f64 = 12.0;

impl Painter<'_> {
    /// The running total and, if there is room, the step.
    pub fn footer(&self, tally: Option<Text>, step: Option<Text>) -> Drawn {
        let y = self.viewport.height as f64 - self.px(GUTTER_BOTTOM / 2.0);
        let width = self.viewport.width as f64;
        let inset = self.px(INSET);

        let tally = tally.map(localize).unwrap_or_default();
        self.set_fill(Tone::INK);
        self.set_font(600, 14.0, "left");
        self.context.fill_text_with_max_width(&tally, inset, y, (width - 2.0 * inset).max(1.0))?;
        let room = width - 3.0 * inset - self.text_width(&tally)?;

        let step = step.map(localize).unwrap_or_default();
        self.set_fill(Tone::FAINT);
        self.set_font(400, 12.0, "right");
        if self.text_width(&step)? < room {
            self.context.fill_text(&step, width - inset, y)?;
        }
        Ok(())
    }

    /// The sentence, wrapped, in a strip below the viewport.
    pub fn caption(&self, sentence: &Text) -> Drawn {
        let top = self.viewport.height as f64;
        let width = self.viewport.width as f64;
        let inset = self.px(INSET);
        self.set_fill(Tone::FLOOR);
        self.context.fill_rect(0.0, top, width, self.px(CAPTION_HEIGHT));

        self.set_fill(Tone::INK);
        self.set_font(400, 15.0, "left");
        let mut line = String::new();
        let mut y = top + self.px(18.0);
        for word in localize(sentence.clone()).split_inclusive(' ') {
            if self.text_width(&format!("{line}{word}"))? > width - 2.0 * inset {
                self.context.fill_text(&line, inset, y)?;
                line.clear();
                y += self.px(21.0);
            }
            line += word;
        }
        self.context.fill_text(&line, inset, y)
    }
}
