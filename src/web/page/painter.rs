//! What is drawn with canvas calls over the rastered cells: marks, rulers and words.

use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d as Context;

use super::plain::{locale, string};
use super::stencils::{FONTS, fill_figure};
use crate::base::grid::{Dir, Pos};
use crate::base::text::Text;
use crate::base::tone::Tone;
use crate::model::scene::Mark;
use crate::render::palette::Palette;
use crate::render::viewport::{Camera, GUTTER_BOTTOM, Viewport};

type Drawn = Result<(), JsValue>;

/// Room for three lines of caption, in CSS pixels.
pub const CAPTION_HEIGHT: f64 = 78.0;

pub struct Painter<'a> {
    pub context: &'a Context,
    pub viewport: &'a Viewport,
    pub palette: &'a Palette,
    pub camera: Camera,
}

impl Painter<'_> {
    /// CSS pixels to device pixels.
    fn px(&self, length: f64) -> f64 {
        length * self.viewport.ratio
    }

    fn brush(&self, tone: Tone) {
        self.context.set_fill_style_str(&self.palette.css(tone));
    }

    fn pen(&self, tone: Tone, width: f64) {
        self.context.set_stroke_style_str(&self.palette.css(tone));
        self.context.set_line_width(width);
    }

    fn font(&self, weight: u32, size: f64, align: &str) {
        self.context.set_font(&format!("{weight} {}px {FONTS}", self.px(size) as u32));
        self.context.set_text_align(align);
        self.context.set_text_baseline("middle");
    }

    /// The width of a bold line, which grows a little with the cells.
    fn weight(&self) -> f64 {
        (self.camera.scale / 16.0).max(self.px(2.0)).min(self.px(4.0)).round()
    }

    pub fn marks(&self, marks: &[Mark], pieces: &[Pos]) -> Drawn {
        let (context, (across, down)) = (self.context, self.viewport.area());
        context.save();
        context.begin_path();
        context.rect(across.start as f64, down.start as f64, across.len() as f64, down.len() as f64);
        context.clip();
        context.set_line_join("round");
        let drawn = marks.iter().try_for_each(|mark| self.mark(mark, pieces));
        context.restore();
        drawn
    }

    fn mark(&self, mark: &Mark, pieces: &[Pos]) -> Drawn {
        let camera = self.camera;
        match *mark {
            Mark::Ring(pos, tone) => self.ring(pos, tone),
            Mark::Glance(_) if camera.scale < self.px(10.0) => {}
            Mark::Glance(pos) => self.glance(pos)?,
            Mark::Figure(pos, figure, tone) => {
                self.brush(tone);
                // A piece has to be found and grabbed, however small the cells are.
                let least = if pieces.contains(&pos) && !tone.is_pale() { self.px(20.0) } else { 0.0 };
                fill_figure(self.context, figure, Dir::Up, camera.centre(pos), camera.scale.max(least))?;
            }
            Mark::Shot(from, to, tone) => self.shot(camera.centre(from), camera.centre(to), tone),
            Mark::Outline(ref corners, tone) => {
                self.path(&mut corners.iter().map(|&pos| camera.corner(pos)));
                self.pen(tone, 0.75 * self.weight());
                self.context.stroke();
            }
            Mark::Callout(pos, side, ref text) => self.callout(pos, side, text)?,
        }
        Ok(())
    }

    fn path(&self, points: &mut dyn Iterator<Item = (f64, f64)>) {
        self.context.begin_path();
        points.for_each(|(x, y)| self.context.line_to(x, y));
    }

    /// Strokes the current path over a rim of paper, so that it shows on any cell.
    fn stroke_rimmed(&self, tone: Tone) {
        self.pen(Tone::PAPER, self.weight() + self.px(2.0));
        self.context.stroke();
        self.pen(tone, self.weight());
        self.context.stroke();
    }

    fn square(&self, pos: Pos, side: f64) {
        let (x, y) = self.camera.centre(pos);
        self.context.begin_path();
        self.context.rect(x - side / 2.0 - self.px(0.5), y - side / 2.0 - self.px(0.5), side, side);
    }

    fn ring(&self, pos: Pos, tone: Tone) {
        let side = self.camera.scale - self.weight();
        // On a large grid only the focus is worth a ring many cells wide.
        if side >= self.px(8.0) || tone != Tone::INK {
            self.square(pos, side.max(self.px(12.0)));
            self.stroke_rimmed(tone);
        }
    }

    fn glance(&self, pos: Pos) -> Drawn {
        let dash = JsValue::from(self.px(3.0));
        self.context.set_line_dash(&js_sys::Array::of1(&dash))?;
        self.square(pos, self.camera.scale - 3.0 * self.weight());
        self.pen(Tone::FAINT, self.px(1.5));
        self.context.stroke();
        self.context.set_line_dash(&js_sys::Array::new())
    }

    fn shot(&self, from: (f64, f64), to: (f64, f64), tone: Tone) {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let (length, scale) = ((dx * dx + dy * dy).sqrt(), self.camera.scale);
        // A point some way back from the target, and to one side.
        let at = |back: f64, aside: f64| {
            (to.0 - (dx * back + dy * aside) / length, to.1 - (dy * back - dx * aside) / length)
        };
        let (tip, head) = (0.26 * scale, (0.14 * scale).max(self.px(4.0)));
        let points = [
            at(length - 0.46 * scale, 0.0),
            at(tip, 0.0),
            at(tip + head, 0.6 * head),
            at(tip, 0.0),
            at(tip + head, -0.6 * head),
        ];
        self.path(&mut points.into_iter());
        self.stroke_rimmed(tone);
    }

    fn callout(&self, pos: Pos, wish: Dir, text: &Text) -> Drawn {
        let (context, text, (across, down)) = (self.context, string(text.clone()), self.viewport.area());
        self.font(600, 14.0, "center");
        let (half, height, tail) =
            (context.measure_text(&text)?.width() / 2.0 + self.px(9.0), self.px(26.0), self.px(6.0));
        let ((x, y), reach) = (self.camera.centre(pos), (0.42 * self.camera.scale).max(self.px(8.0)));
        let fits = |side: f64| down.contains(&((y + side * (reach + tail + height)) as usize));
        let wish = if wish == Dir::Up { -1.0 } else { 1.0 };
        let side = if fits(wish) { wish } else { -wish };
        let (point, near) = (y + side * reach, y + side * (reach + tail));
        let (middle, far) =
            (x.min(across.end as f64 - half).max(across.start as f64 + half), near + side * height);
        let (left, right) = (middle - half, middle + half);
        self.path(
            &mut [
                (x, point),
                (x - tail, near),
                (left, near),
                (left, far),
                (right, far),
                (right, near),
                (x + tail, near),
                (x, point),
            ]
            .into_iter(),
        );
        self.stroke_rimmed(Tone::INK);
        self.brush(Tone::INK);
        context.fill();
        self.brush(Tone::PAPER);
        context.fill_text(&text, middle, (near + far) / 2.0 + self.px(1.0))
    }

    /// Row and column numbers, beside the grid or, once it overflows, along the edge.
    pub fn rulers(&self) -> Drawn {
        let (size, (across, down), origin) = (self.viewport.size(), self.viewport.area(), locale().origin);
        let (margin, camera) = (self.viewport.margin(), self.camera);
        let (left, top) = camera.corner(Pos::new(-margin.top, -margin.sides));
        let labelled = |cells: i16, least: f64| {
            let every = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]
                .into_iter()
                .find(|&every| f64::from(every) * camera.scale >= self.px(least));
            (0..cells).filter(move |cell| (cell + origin) % every.unwrap_or(2000) == 0)
        };
        self.brush(Tone::FAINT);
        self.font(400, 12.0, "center");
        for col in labelled(size.cols, 16.0 + 10.0 * f64::from(size.cols.ilog10())) {
            let (x, _) = camera.centre(Pos::new(0, col));
            if across.contains(&(x as usize)) {
                self.context.fill_text(
                    &(col + origin).to_string(),
                    x,
                    top.max(down.start as f64) - self.px(12.0),
                )?;
            }
        }
        self.font(400, 12.0, "right");
        for row in labelled(size.rows, 18.0) {
            let (_, y) = camera.centre(Pos::new(row, 0));
            if down.contains(&(y as usize)) {
                self.context.fill_text(
                    &(row + origin).to_string(),
                    left.max(across.start as f64) - self.px(7.0),
                    y,
                )?;
            }
        }
        Ok(())
    }

    /// The running total, and the step, under the board.
    pub fn footer(&self, tally: Option<Text>, step: Option<Text>) -> Drawn {
        let (y, width, inset) = (
            self.viewport.height as f64 - self.px(GUTTER_BOTTOM / 2.0),
            self.viewport.width as f64,
            self.px(12.0),
        );
        let (tally, step) = (tally.map(string).unwrap_or_default(), step.map(string).unwrap_or_default());
        self.brush(Tone::INK);
        self.font(600, 14.0, "left");
        self.context.fill_text_with_max_width(&tally, inset, y, (width - 2.0 * inset).max(1.0))?;
        let room = width - 3.0 * inset - self.context.measure_text(&tally)?.width();
        self.brush(Tone::FAINT);
        self.font(400, 12.0, "right");
        if self.context.measure_text(&step)?.width() < room {
            self.context.fill_text(&step, width - inset, y)?;
        }
        Ok(())
    }

    /// The sentence, wrapped, in a strip below the viewport.
    pub fn caption(&self, sentence: &Text) -> Drawn {
        let (context, top, width, inset) =
            (self.context, self.viewport.height as f64, self.viewport.width as f64, self.px(12.0));
        self.brush(Tone::FLOOR);
        context.fill_rect(0.0, top, width, self.px(CAPTION_HEIGHT));
        self.brush(Tone::INK);
        self.font(400, 15.0, "left");
        let (mut line, mut y) = (String::new(), top + self.px(18.0));
        for word in string(sentence.clone()).split_inclusive(' ') {
            if context.measure_text(&format!("{line}{word}"))?.width() > width - 2.0 * inset {
                context.fill_text(&std::mem::take(&mut line), inset, y)?;
                y += self.px(21.0);
            }
            line += word;
        }
        context.fill_text(&line, inset, y)
    }
}
