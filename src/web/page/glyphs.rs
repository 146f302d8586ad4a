//! Each glyph's opacity, pixel by pixel, drawn once for each cell size on a canvas that is never shown.

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

use super::paint::{FONTS, context, fill_figure};
use crate::base::grid::Dir;
use crate::model::scene::Shape;
use crate::render::raster::GlyphSource;

/// A screenful of different numbers fits; stepping through many more starts afresh.
const CAPACITY: usize = 400;

pub struct GlyphCache {
    canvas: HtmlCanvasElement,
    context: Context,
    side: usize,
    drawn: Vec<(Shape, Vec<u8>)>,
}

impl GlyphCache {
    pub fn new(like: &HtmlCanvasElement) -> Result<Self, JsValue> {
        let canvas: HtmlCanvasElement = like.clone_node()?.unchecked_into();
        Ok(Self { context: context(&canvas, true)?, canvas, side: 0, drawn: Vec::new() })
    }

    fn reset(&mut self, side: usize) {
        self.canvas.set_width(side as u32);
        self.canvas.set_height(side as u32);
        self.side = side;
        self.drawn.clear();
    }

    fn draw(&self, shape: Shape) -> Result<Vec<u8>, JsValue> {
        let side = self.side as f64;
        let centre = (side / 2.0, side / 2.0);
        self.context.clear_rect(0.0, 0.0, side, side);
        match shape {
            Shape::Figure(figure) => fill_figure(&self.context, figure, Dir::Up, centre, side)?,
            Shape::Turned(figure, dir) => fill_figure(&self.context, figure, dir, centre, side)?,
            Shape::Number(number) => self.write(number, 600, 0.4)?,
            Shape::Count(number) => self.write(number, 400, 0.22)?,
        }
        let rgba = self.context.get_image_data(0.0, 0.0, side, side)?.data();
        Ok(rgba.chunks(4).map(|pixel| pixel[3]).collect())
    }

    /// Writes a number in the middle, about `share` of the cell high.
    fn write(&self, number: u32, weight: u32, share: f64) -> Result<(), JsValue> {
        let side = self.side as f64;
        let digits = number.to_string();
        // Small cells give their digits a larger share.
        let wanted_height = share * side + 5.0;
        let height = wanted_height.min(1.35 * side / digits.len() as f64);
        let baseline = (side / 2.0 + 0.36 * height).round();
        self.context.set_font(&format!("{weight} {}px {FONTS}", height as u32));
        self.context.set_text_align("center");
        self.context.fill_text(&digits, side / 2.0, baseline)
    }
}

impl GlyphSource for GlyphCache {
    fn get(&mut self, shape: Shape, side: usize) -> &[u8] {
        if side != self.side || self.drawn.len() > CAPACITY {
            self.reset(side);
        }
        let found = self.drawn.iter().position(|(known, _)| *known == shape);
        let index = found.unwrap_or(self.drawn.len());
        if found.is_none() {
            let opacity = self.draw(shape).unwrap_or_default();
            self.drawn.push((shape, opacity));
        }
        &self.drawn[index].1
    }
}
