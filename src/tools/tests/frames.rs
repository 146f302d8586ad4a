//! The raster, at canvas sizes, densities and zooms that no screenshot would try.

use oorandom::Rand32;

use crate::base::grid::{Pos, Size};
use crate::base::tone::Tone;
use crate::model::scene::{Scene, Shape};
use crate::problems::ALL;
use crate::render::palette::Palette;
use crate::render::raster::{GlyphSource, Raster};
use crate::render::viewport::Viewport;

/// Covers only a cell's top left pixel.
struct Dot(Vec<u8>);

impl GlyphSource for Dot {
    fn get(&mut self, _: Shape, side: usize) -> &[u8] {
        self.0 = (0..side * side).map(|at| if at == 0 { u8::MAX } else { 0 }).collect();
        &self.0
    }
}

#[test]
fn any_view_asks_only_about_its_own_cells_and_paints_each_where_a_click_finds_it() {
    let palette = Palette::new(&|tone| format!("#{:02x}0000", tone.index()));
    let tone = |pos: Pos| Tone::hue((pos.row + 5 * pos.col).rem_euclid(12) as u8);
    let mut random = Rand32::new(3);
    let mut pick = |options: &[f64]| options[random.rand_range(0..options.len() as u32) as usize];
    for round in 0..3000 {
        let (sides, lengths) = ([1.0, 2.0, 7.0, 64.0, 300.0, 4096.0], [2.0, 30.0, 61.0, 200.0, 333.0]);
        let (size, margin) =
            (Size::new(pick(&sides) as i16, pick(&sides) as i16), ALL[round % ALL.len()].margin);
        let mut viewport = Viewport::new();
        (viewport.width, viewport.height) = (pick(&lengths) as usize, pick(&lengths) as usize);
        viewport.ratio = pick(&[0.3, 0.5, 1.0, 1.25, 2.0, 3.0]);
        viewport.show(size, margin);
        viewport.zoom(pick(&[0.5, 1.3, 9.0, 1e6]), pick(&lengths), pick(&lengths));
        viewport.pan(pick(&[0.0, 0.4, -77.0, 1e7, -1e7]), pick(&[0.0, 13.5, 1e7, -1e7]));

        let fill = |pos: Pos| {
            assert!((-margin.top..size.rows + margin.bottom).contains(&pos.row));
            assert!((-margin.sides..size.cols + margin.sides).contains(&pos.col));
            tone(pos)
        };
        let scene = Scene { glides: true, ..Scene::new("".into(), fill, |_| Some(Shape::Number(1).into())) };
        let mut pixels = vec![[0; 4]; viewport.width * viewport.height];
        Raster { viewport: &viewport, palette: &palette, pixels: &mut pixels }.draw(
            &scene,
            1.0,
            &mut Dot(Vec::new()),
        );
        assert!(pixels.iter().all(|pixel| pixel[3] == u8::MAX), "round {round} left pixels unpainted");

        let ((across, down), camera) = (viewport.area(), viewport.camera());
        let cell = viewport.cell_at(viewport.width as f64 / 2.0, viewport.height as f64 / 2.0);
        let (x, y) = (camera.centre(cell).0 as usize, camera.centre(cell).1 as usize);
        if camera.scale >= 12.0
            && size.contains(cell)
            && across.contains(&(x + 6))
            && across.contains(&x)
            && down.contains(&(y + 6))
            && down.contains(&y)
        {
            assert_eq!(pixels[y * viewport.width + x], palette.get(tone(cell)), "round {round}");
        }
    }
}
