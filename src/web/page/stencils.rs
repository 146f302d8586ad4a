//! Glyph stencils, drawn once for each cell size on a canvas that is never shown.

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, Path2d};

use super::plain::object;
use crate::base::grid::Dir;
use crate::model::scene::{Figure, Shape};
use crate::render::raster::Stencils;

/// A screenful of room sizes fits; stepping through many more starts afresh.
const CAPACITY: usize = 400;

pub const FONTS: &str = "system-ui, -apple-system, 'Segoe UI', 'Malgun Gothic', sans-serif";

pub struct StencilCache {
    canvas: HtmlCanvasElement,
    context: Context,
    side: usize,
    drawn: Vec<(Shape, Vec<u8>)>,
}

pub fn context(canvas: &HtmlCanvasElement, read_back: bool) -> Result<Context, JsValue> {
    let context =
        canvas.get_context_with_context_options("2d", &object! { willReadFrequently: read_back })?;
    Ok(context.ok_or("no 2d canvas")?.unchecked_into())
}

/// Fills a figure into the square of this side whose centre is given.
pub fn fill_figure(
    context: &Context,
    figure: &Figure,
    dir: Dir,
    (x, y): (f64, f64),
    side: f64,
) -> Result<(), JsValue> {
    let unit = side / 100.0;
    let (cos, sin) = [(unit, 0.0), (-unit, 0.0), (0.0, -unit), (0.0, unit)][dir as usize];
    context.set_transform(cos, sin, -sin, cos, x, y)?;
    context.translate(-50.0, -50.0)?;
    context.fill_with_path_2d(&Path2d::new_with_path_string(figure.path)?);
    context.reset_transform()
}

impl StencilCache {
    pub fn new(like: &HtmlCanvasElement) -> Result<Self, JsValue> {
        let canvas: HtmlCanvasElement = like.clone_node()?.unchecked_into();
        Ok(Self { context: context(&canvas, true)?, canvas, side: 0, drawn: Vec::new() })
    }

    fn draw(&self, shape: Shape) -> Result<Vec<u8>, JsValue> {
        let (context, side) = (&self.context, self.side as f64);
        let centre = (side / 2.0, side / 2.0);
        context.clear_rect(0.0, 0.0, side, side);
        match shape {
            Shape::Figure(figure) => fill_figure(context, figure, Dir::Up, centre, side)?,
            Shape::Turned(figure, dir) => fill_figure(context, figure, dir, centre, side)?,
            Shape::Number(number) | Shape::Count(number) => {
                let (weight, share) = if shape == Shape::Number(number) { (600, 0.4) } else { (400, 0.22) };
                let digits = number.to_string();
                // Small cells give their digits a larger share.
                let height = (share * side + 5.0).min(1.35 * side / digits.len() as f64);
                context.set_font(&format!("{weight} {}px {FONTS}", height as u32));
                context.set_text_align("center");
                context.fill_text(&digits, centre.0, (centre.1 + 0.36 * height).round())?;
            }
        }
        Ok(context.get_image_data(0.0, 0.0, side, side)?.data().iter().skip(3).step_by(4).copied().collect())
    }
}

impl Stencils for StencilCache {
    fn get(&mut self, shape: Shape, side: usize) -> &[u8] {
        if side != self.side || self.drawn.len() > CAPACITY {
            self.canvas.set_width(side as u32);
            self.canvas.set_height(side as u32);
            (self.side, self.drawn) = (side, Vec::new());
        }
        let index = self.drawn.iter().position(|(known, _)| *known == shape).unwrap_or_else(|| {
            self.drawn.push((shape, self.draw(shape).unwrap_or_default()));
            self.drawn.len() - 1
        });
        &self.drawn[index].1
    }
}
