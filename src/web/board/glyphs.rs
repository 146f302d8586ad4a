//! The masks of figures and letters, each drawn once for each size on a canvas that is never shown.

use fnv::FnvHashMap;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

use super::paint::{FONTS, context, fill_figure};
use crate::render::raster::{Mask, MaskSource, Outline};

/// Any one frame's masks fit; zooming through many sizes starts afresh.
const CAPACITY: usize = 600;

pub struct GlyphCache {
    canvas: HtmlCanvasElement,
    context: Context,
    drawn: FnvHashMap<(Outline, usize), Mask>,
}

impl GlyphCache {
    pub fn new(like: &HtmlCanvasElement) -> Result<Self, JsValue> {
        let canvas: HtmlCanvasElement = like.clone_node()?.unchecked_into();
        Ok(Self { context: context(&canvas, true)?, canvas, drawn: FnvHashMap::default() })
    }

    fn draw(&self, outline: Outline, size: usize) -> Result<Mask, JsValue> {
        // Setting a size also clears the canvas.
        self.canvas.set_width(2 * size as u32);
        self.canvas.set_height(2 * size as u32);
        let side = size as f64;
        let (width, height) = match outline {
            Outline::Figure(figure, dir) => {
                fill_figure(&self.context, figure, dir, (side / 2.0, side / 2.0), side)?;
                (side, side)
            }
            Outline::Letter { letter, bold } => self.write(letter, bold, side)?,
        };
        let rgba = self.context.get_image_data(0.0, 0.0, width, height)?.data();
        let coverage = rgba.chunks(4).map(|pixel| pixel[3]).collect();
        Ok(Mask { width: width as usize, height: height as usize, coverage })
    }

    /// Returns the width and the height of the letter's box.
    fn write(&self, letter: char, bold: bool, size: f64) -> Result<(f64, f64), JsValue> {
        let letter = letter.to_string();
        let weight = if bold { 600 } else { 400 };
        self.context.set_font(&format!("{weight} {size}px {FONTS}"));
        self.context.set_text_align("center");
        let width = self.context.measure_text(&letter)?.width().round().max(1.0);
        let height = (1.3 * size).round();
        let baseline = (height / 2.0 + 0.36 * size).round();
        self.context.fill_text(&letter, width / 2.0, baseline)?;
        Ok((width, height))
    }
}

impl MaskSource for GlyphCache {
    fn get(&mut self, outline: Outline, size: usize) -> &Mask {
        let key = (outline, size);
        if !self.drawn.contains_key(&key) {
            if self.drawn.len() >= CAPACITY {
                self.drawn.clear();
            }
            self.drawn.insert(key, self.draw(outline, size).unwrap_or_default());
        }
        &self.drawn[&key]
    }
}
