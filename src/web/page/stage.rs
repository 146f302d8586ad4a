//! A canvas, and the view of the grid that it shows. The page speaks CSS pixels to it.

use js_sys::Uint8ClampedArray;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData};

use super::film::{Film, describe};
use super::painter::{CAPTION_HEIGHT, Painter};
use super::plain::{cell, cells};
use super::stencils::{StencilCache, context};
use crate::base::grid::Pos;
use crate::base::text::say;
use crate::base::tone::Tone;
use crate::model::run::STEP_OF;
use crate::model::scene::Mark;
use crate::render::palette::{Palette, Rgba};
use crate::render::raster::Raster;
use crate::render::viewport::Viewport;

#[wasm_bindgen]
pub struct Stage {
    canvas: HtmlCanvasElement,
    context: Context,
    viewport: Viewport,
    palette: Palette,
    stencils: StencilCache,
    pixels: Vec<Rgba>,
    /// Owned by JavaScript: a view of wasm memory would be detached by the next allocation.
    frame: Option<(Uint8ClampedArray, ImageData)>,
    captioned: bool,
    /// Device pixels to one of the pointer's.
    density: f64,
}

/// The tones, as the style sheet has them now.
fn theme() -> Result<Palette, JsValue> {
    let window = web_sys::window().ok_or("no window")?;
    let root = window.document().and_then(|document| document.document_element()).ok_or("no document")?;
    let style = window.get_computed_style(&root)?.ok_or("no style")?;
    Ok(Palette::new(&|tone| style.get_property_value(&format!("--tone-{}", tone.name())).unwrap_or_default()))
}

impl Stage {
    fn adopt(&mut self, viewport: Viewport) {
        let caption = if self.captioned { CAPTION_HEIGHT * viewport.ratio } else { 0.0 };
        self.canvas.set_width(viewport.width as u32);
        self.canvas.set_height(viewport.height as u32 + caption as u32);
        self.pixels.resize(viewport.width * viewport.height, [0; 4]);
        (self.viewport, self.frame) = (viewport, None);
    }

    fn put_pixels(&mut self) -> Result<(), JsValue> {
        let (bytes, image) = match &self.frame {
            Some(frame) => frame,
            None => {
                let bytes = Uint8ClampedArray::new_with_length(4 * self.pixels.len() as u32);
                let image = ImageData::new_with_js_u8_clamped_array(&bytes, self.viewport.width as u32)?;
                self.frame.insert((bytes, image))
            }
        };
        bytes.copy_from(self.pixels.as_flattened());
        self.context.put_image_data(image, 0.0, 0.0)
    }
}

#[wasm_bindgen]
impl Stage {
    /// Takes over a canvas.
    #[wasm_bindgen(constructor)]
    pub fn new(canvas: HtmlCanvasElement) -> Result<Self, JsValue> {
        let (context, stencils) = (context(&canvas, false)?, StencilCache::new(&canvas)?);
        let (viewport, pixels) = (Viewport::new(), vec![[0; 4]]);
        Ok(Self {
            canvas,
            context,
            viewport,
            palette: theme()?,
            stencils,
            pixels,
            frame: None,
            captioned: false,
            density: 1.0,
        })
    }

    /// The same view on another canvas, framed as a picture and with room for a caption.
    pub fn figure(&self, canvas: HtmlCanvasElement, ratio: f64) -> Result<Self, JsValue> {
        let mut figure = Self { captioned: true, ..Self::new(canvas)? };
        figure.adopt(self.viewport.framed(ratio));
        Ok(figure)
    }

    /// Follows the canvas's size on the page. `magnify` enlarges its words and lines.
    pub fn resize(&mut self, width: f64, height: f64, ratio: f64, magnify: f64) {
        let mut viewport = self.viewport;
        (viewport.width, viewport.height) =
            (((width * ratio).round() as usize).max(2), ((height * ratio).round() as usize).max(2));
        (viewport.ratio, self.density) = (ratio * magnify, ratio);
        self.adopt(viewport);
    }

    /// Reads the colours again, after a change of theme.
    pub fn restyle(&mut self) -> Result<(), JsValue> {
        self.palette = theme()?;
        Ok(())
    }

    /// Draws a step, `progress` of the way through its motion, with rings on the `pointed` cells.
    #[wasm_bindgen(unchecked_return_type = "import('../js/shapes.js').Frame")]
    pub fn draw(
        &mut self,
        film: &Film,
        step: u32,
        progress: f64,
        pointed: &[i16],
    ) -> Result<JsValue, JsValue> {
        self.viewport.show(film.puzzle().size(), film.puzzle().problem.margin);
        let mut scene = film.scene(step);
        scene.marks.extend(cells(pointed).into_iter().map(|pos| Mark::Ring(pos, Tone::CYCLE)));
        Raster { viewport: &self.viewport, palette: &self.palette, pixels: &mut self.pixels }.draw(
            &scene,
            progress,
            &mut self.stencils,
        );
        self.put_pixels()?;

        let painter = Painter {
            context: &self.context,
            viewport: &self.viewport,
            palette: &self.palette,
            camera: self.viewport.camera(),
        };
        painter.marks(&scene.marks, &scene.pieces)?;
        painter.rulers()?;
        painter
            .footer(scene.tally.clone(), film.run().map(|run| say!(STEP_OF, step, steps = run.steps())))?;
        if self.captioned {
            painter.caption(&scene.sentence)?;
        }
        Ok(describe(&scene))
    }

    /// Shows the whole grid.
    pub fn fit(&mut self) {
        self.viewport.fit();
    }

    /// Scales about a point.
    pub fn zoom(&mut self, factor: f64, x: f64, y: f64) {
        self.viewport.zoom(factor, x * self.density, y * self.density);
    }

    /// Moves the grid.
    pub fn pan(&mut self, right: f64, down: f64) {
        self.viewport.pan(right * self.density, down * self.density);
    }

    /// Brings a cell into sight.
    pub fn reveal(&mut self, row: i16, col: i16) {
        self.viewport.reveal(Pos::new(row, col));
    }

    /// The cell under a point, which may be off the grid.
    #[wasm_bindgen(js_name = cellAt, unchecked_return_type = "import('../js/shapes.js').Cell")]
    pub fn cell_at(&self, x: f64, y: f64) -> JsValue {
        cell(self.viewport.cell_at(x * self.density, y * self.density))
    }
}
