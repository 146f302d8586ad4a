//! Which cells are where on the canvas. All lengths are device pixels.

use std::ops::Range;

use super::axis::Axis;
use crate::base::grid::{Pos, Size};
use crate::model::scene::{Board, Margin};

/// Room for the rulers, and below for the tally, in CSS pixels.
const GUTTER_LEFT: f64 = 36.0;
const GUTTER_TOP: f64 = 22.0;
const TITLE_HEIGHT: f64 = 18.0;
const GUTTER_RIGHT: f64 = 8.0;
pub const GUTTER_BOTTOM: f64 = 30.0;
/// A margin stays this thick however small the cells are.
const THINNEST_MARGIN: f64 = 5.0;
const THIN_MARGIN_SHARE: f64 = 0.14;
const LARGEST_FITTED_CELL: f64 = 104.0;
const LARGEST_CELL: f64 = 200.0;
/// A piece has to be found and grabbed, however small the cells are.
const SMALLEST_PIECE: f64 = 20.0;
/// A picture of a small grid still needs room for the tally, and for a callout.
const NARROWEST_FRAME: f64 = 380.0;
const LOWEST_FRAME: f64 = 210.0;
const FRAME_PADDING: f64 = 9.0;
/// The share of the view, at each end, in which a cell is near the edge.
const EDGE_SHARE: f64 = 0.15;
/// How far inside the edge a bearing stands.
const BEARING_INSET: f64 = 20.0;

#[derive(Clone, Copy)]
pub struct Viewport {
    pub width: usize,
    pub height: usize,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
    size: Size,
    margin: Margin,
    gutter_top: f64,
    /// `None` while the whole grid is fitted.
    moved: Option<Camera>,
}

/// The side of a cell, and where the corner of cell (0, 0) is.
#[derive(Clone, Copy)]
pub struct Camera {
    pub scale: f64,
    pub x: f64,
    pub y: f64,
}

impl Camera {
    pub fn corner(self, pos: Pos) -> (f64, f64) {
        (self.x + f64::from(pos.col) * self.scale, self.y + f64::from(pos.row) * self.scale)
    }

    pub fn centre(self, pos: Pos) -> (f64, f64) {
        let (x, y) = self.corner(pos);
        (x + self.scale / 2.0, y + self.scale / 2.0)
    }
}

/// Cells of whole pixels keep the grid lines even.
fn even(scale: f64) -> f64 {
    if scale >= 6.0 { scale.floor() } else { scale }
}

impl Viewport {
    pub fn new() -> Self {
        Self {
            width: 1,
            height: 1,
            ratio: 1.0,
            size: Size::new(1, 1),
            margin: Margin::NONE,
            gutter_top: GUTTER_TOP,
            moved: None,
        }
    }

    /// A grid of another shape is fitted afresh.
    pub fn show(&mut self, &Board { size, margin, ref tiles }: &Board) {
        self.gutter_top = GUTTER_TOP + if tiles.is_some() { TITLE_HEIGHT } else { 0.0 };
        if (size, margin) != (self.size, self.margin) {
            *self = Self { size, margin, moved: None, ..*self };
        }
    }

    /// Follows the canvas to another size. What was in the middle stays there.
    pub fn resize(&mut self, width: usize, height: usize, ratio: f64) {
        let old = *self;
        *self = Self { width, height, ratio, moved: None, ..old };
        let Some(camera) = old.moved else { return };
        let grow = ratio / old.ratio;
        let keep = |origin: f64, before: usize, after: usize| {
            let from_middle = origin - before as f64 / 2.0;
            after as f64 / 2.0 + from_middle * grow
        };
        let (x, y) = (keep(camera.x, old.width, width), keep(camera.y, old.height, height));
        self.move_to(Camera { scale: camera.scale * grow, x, y });
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The part of the canvas that cells may cover.
    pub fn area(&self) -> (Range<usize>, Range<usize>) {
        let span = |before: f64, length: usize, after: f64| {
            let start = ((before * self.ratio) as usize).min(length);
            start..length.saturating_sub((after * self.ratio) as usize).max(start)
        };
        (span(GUTTER_LEFT, self.width, GUTTER_RIGHT), span(self.gutter_top, self.height, GUTTER_BOTTOM))
    }

    /// How thick a cell of the margin is, as a share of one of the grid.
    fn margin_share(&self) -> f64 {
        if self.margin.thin { THIN_MARGIN_SHARE } else { 1.0 }
    }

    /// Columns and rows, the margin included.
    fn extent(&self) -> (f64, f64) {
        let Margin { top, sides, bottom, .. } = self.margin;
        let with_margin =
            |cells: i16, margin: i16| f64::from(cells) + f64::from(margin) * self.margin_share();
        (with_margin(self.size.cols, 2 * sides), with_margin(self.size.rows, top + bottom))
    }

    fn fitted(&self) -> Camera {
        let (across, down) = self.area();
        let (cols, rows) = self.extent();
        let padding = 2.0 * THINNEST_MARGIN * self.ratio;
        let fitting = |pixels: &Range<usize>, cells: f64| (pixels.len() as f64 - padding) / cells;
        let scale = fitting(&across, cols).min(fitting(&down, rows));
        let scale = scale.min(LARGEST_FITTED_CELL * self.ratio).max(0.001);
        self.centred(even(scale))
    }

    fn centred(&self, scale: f64) -> Camera {
        let (across, down) = self.area();
        let (cols, rows) = self.extent();
        let centred = |pixels: &Range<usize>, cells: f64, margin: i16| {
            let spare = pixels.len() as f64 - cells * scale;
            (pixels.start as f64 + spare / 2.0 + f64::from(margin) * self.margin_share() * scale).round()
        };
        Camera {
            scale,
            x: centred(&across, cols, self.margin.sides),
            y: centred(&down, rows, self.margin.top),
        }
    }

    pub fn camera(&self) -> Camera {
        self.moved.unwrap_or_else(|| self.fitted())
    }

    pub fn fit(&mut self) {
        self.moved = None;
    }

    pub fn is_fitted(&self) -> bool {
        self.moved.is_none()
    }

    /// A camera that is no closer than the fitted one gives way to it, so only a zoomed grid can be panned.
    fn move_to(&mut self, camera: Camera) {
        self.moved = (camera.scale > self.fitted().scale).then(|| self.tethered(camera));
    }

    /// Scales about the point (`x`, `y`).
    pub fn zoom(&mut self, factor: f64, x: f64, y: f64) {
        let old = self.camera();
        let scale = (old.scale * factor).min(LARGEST_CELL * self.ratio);
        let keep = |origin: f64, fixed: f64| fixed - (fixed - origin) * scale / old.scale;
        self.move_to(Camera { scale, x: keep(old.x, x), y: keep(old.y, y) });
    }

    pub fn pan(&mut self, right: f64, down: f64) {
        let camera = self.camera();
        self.move_to(Camera { x: camera.x + right, y: camera.y + down, ..camera });
    }

    pub fn in_sight(&self, cell: Pos) -> bool {
        let (x, y) = self.camera().centre(cell);
        let (across, down) = self.area();
        across.contains(&(x as usize)) && down.contains(&(y as usize))
    }

    /// Pans `cell` to the middle if it is out of sight.
    pub fn reveal(&mut self, cell: Pos) {
        if !self.in_sight(cell) {
            let (x, y) = self.camera().centre(cell);
            self.pan(self.width as f64 / 2.0 - x, self.height as f64 / 2.0 - y);
        }
    }

    /// The pan, right and down, that follows `cell`; `None` if the view can stay.
    ///
    /// On an axis where the cell is near the edge, it goes to the middle, or as far as it can without
    /// the view leaving the grid.
    pub fn shift_to_follow(&self, cell: Pos) -> Option<(f64, f64)> {
        let camera = self.moved?;
        let shift = |pixels: Range<usize>, origin: f64, at: f64, cells: i16| {
            let half = pixels.len() as f64 / 2.0;
            let middle = pixels.start as f64 + half;
            let edge = (2.0 * half * EDGE_SHARE).max(camera.scale).min(half / 2.0);
            if (at - middle).abs() <= half - edge {
                return 0.0;
            }
            let half_grid = f64::from(cells) * camera.scale / 2.0;
            let grid_middle = origin + half_grid;
            let leeway = (half_grid + edge - half).max(0.0);
            let new_middle = at.clamp(grid_middle - leeway, grid_middle + leeway);
            (middle - new_middle).trunc()
        };
        let (across, down) = self.area();
        let (x, y) = camera.centre(cell);
        let pan = (shift(across, camera.x, x, self.size.cols), shift(down, camera.y, y, self.size.rows));
        (pan != (0.0, 0.0)).then_some(pan)
    }

    /// For a cell that is out of sight: where the line to it from the middle leaves the view, and its angle.
    pub fn bearing(&self, cell: Pos) -> Option<((f64, f64), f64)> {
        if self.is_fitted() || self.in_sight(cell) {
            return None;
        }
        let (across, down) = self.area();
        let middle = |pixels: &Range<usize>| (pixels.start + pixels.end) as f64 / 2.0;
        let reach = |pixels: &Range<usize>| pixels.len() as f64 / 2.0 - BEARING_INSET * self.ratio;
        let (x, y) = self.camera().centre(cell);
        let (dx, dy) = (x - middle(&across), y - middle(&down));
        let share = (reach(&across) / dx.abs()).min(reach(&down) / dy.abs());
        Some(((middle(&across) + share * dx, middle(&down) + share * dy), dy.atan2(dx)))
    }

    /// Keeps the grid from being dragged out of sight.
    fn tethered(&self, camera: Camera) -> Camera {
        let hold = |origin: f64, cells: i16, length: usize| {
            let length = length as f64;
            origin.min(0.75 * length).max(0.25 * length - f64::from(cells) * camera.scale)
        };
        Camera {
            x: hold(camera.x, self.size.cols, self.width),
            y: hold(camera.y, self.size.rows, self.height),
            ..camera
        }
    }

    /// The cell under a point, which may be some way off the grid.
    pub fn cell_at(&self, x: f64, y: f64) -> Pos {
        let camera = self.camera();
        let index = |offset: f64, cells: i16| ((offset / camera.scale).floor() as i16).max(-2).min(cells + 2);
        Pos::new(index(y - camera.y, self.size.rows), index(x - camera.x, self.size.cols))
    }

    /// The side of a piece's figure, which may be several cells wide.
    pub fn piece_side(&self) -> f64 {
        self.camera().scale.max(SMALLEST_PIECE * self.ratio)
    }

    /// The nearest of the pieces whose figures cover a point.
    pub fn piece_at(&self, pieces: &[Pos], x: f64, y: f64) -> Option<Pos> {
        let offset = |piece: Pos| {
            let centre = self.camera().centre(piece);
            ((x - centre.0).abs(), (y - centre.1).abs())
        };
        let covers = |&piece: &Pos| {
            let (across, down) = offset(piece);
            across.max(down) <= self.piece_side() / 2.0
        };
        // Pieces stand in one row, so the nearest is the nearest across.
        pieces.iter().copied().filter(covers).min_by(|&a, &b| offset(a).0.total_cmp(&offset(b).0))
    }

    /// The width and height of a picture of this view, in CSS pixels. A fitted grid loses the empty space around it.
    pub fn frame(&self) -> (f64, f64) {
        if !self.is_fitted() {
            return (self.width as f64 / self.ratio, self.height as f64 / self.ratio);
        }
        let (cols, rows) = self.extent();
        let side = self.camera().scale / self.ratio;
        let padding = 2.0 * FRAME_PADDING;
        let width = cols * side + GUTTER_LEFT + GUTTER_RIGHT + padding;
        let height = rows * side + self.gutter_top + GUTTER_BOTTOM + padding;
        (width.max(NARROWEST_FRAME), height.max(LOWEST_FRAME))
    }

    /// The frame, magnified to `width` pixels. A cell keeps its size in CSS pixels, and so its detail.
    pub fn framed(&self, width: usize) -> Self {
        let (frame_width, frame_height) = self.frame();
        let camera = self.camera();
        let side = camera.scale / self.ratio;
        let ratio = width as f64 / frame_width;
        let height = (frame_height * ratio).ceil() as usize;
        let scale = if self.is_fitted() { even(side * ratio) } else { side * ratio };

        let mut picture = Self { width, height, ratio: scale / side, ..*self };
        // Rounding must not take a cell below the size from which some detail is drawn.
        if scale / picture.ratio < side {
            picture.ratio *= 1.0 - 4.0 * f64::EPSILON;
        }
        let grow = ratio / self.ratio;
        let magnified = Camera { scale, x: camera.x * grow, y: camera.y * grow };
        picture.moved = Some(if self.is_fitted() { picture.centred(scale) } else { magnified });
        picture
    }

    /// The columns and the rows.
    pub fn axes(&self) -> [Axis; 2] {
        let Camera { scale, x, y } = self.camera();
        let Margin { top, sides, bottom, .. } = self.margin;
        let thickness = (self.margin_share() * scale).max(THINNEST_MARGIN * self.ratio).round();
        let axis =
            |origin, cells, margins, visible| Axis { origin, scale, cells, margins, thickness, visible };
        let (across, down) = self.area();
        [axis(x, self.size.cols, [sides, sides], across), axis(y, self.size.rows, [top, bottom], down)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_shift_brings_any_cell_into_sight_and_is_the_last() {
        for size in [Size::new(40, 40), Size::new(3, 90), Size::new(90, 1)] {
            for factor in [1.1, 2.0, 7.0, 100.0] {
                let mut viewport = Viewport::new();
                viewport.resize(700, 500, 1.0);
                viewport.show(&Board { size, margin: Margin::NONE, tiles: None });
                viewport.zoom(factor, 100.0, 400.0);
                for cell in size.positions() {
                    if let Some((right, down)) = viewport.shift_to_follow(cell) {
                        viewport.pan(right, down);
                    }
                    assert!(viewport.in_sight(cell), "{size:?} {factor} {cell:?}");
                    assert_eq!(viewport.shift_to_follow(cell), None, "{size:?} {factor} {cell:?}");
                }
            }
        }
    }
}
