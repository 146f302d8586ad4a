//! The raster, at canvas sizes, densities and zooms that no screenshot would try.

use oorandom::Rand32;

use crate::base::grid::{Dir, Pos, Size};
use crate::base::tone::Tone;
use crate::model::scene::{Board, Link, Margin, Scene, Shape};
use crate::problems::ALL;
use crate::render::palette::Palette;
use crate::render::raster::{Mask, MaskSource, Outline, Raster};
use crate::render::viewport::Viewport;

/// Covers only the top left pixel of a shape's square.
#[derive(Default)]
struct Dot(Mask);

impl MaskSource for Dot {
    fn get(&mut self, _: Outline, side: usize) -> &Mask {
        let coverage = (0..side * side).map(|at| if at == 0 { u8::MAX } else { 0 }).collect();
        self.0 = Mask { width: side, height: side, coverage };
        &self.0
    }
}

/// The red of the pixels in the middle of a fitted board, in a palette where only walls have any.
fn reds(side: i16, fill: impl Fn(Pos) -> Tone, standouts: &[Pos]) -> Vec<u8> {
    let palette = Palette::new(&|tone| if tone == Tone::WALL { "#c80000" } else { "#000000" }.into());
    let mut viewport = Viewport::new();
    viewport.resize(300, 300, 1.0);
    viewport.show(&Board { size: Size::new(side, side), margin: Margin::NONE, tiles: None });
    let scene = Scene { standouts: standouts.to_vec(), ..Scene::new("".into(), fill, |_| None) };
    let mut pixels = vec![[0; 4]; 300 * 300];
    Raster::new(&viewport, &palette, &mut pixels).draw(&scene, 1.0, &mut Dot::default());
    pixels.chunks(300).skip(100).take(100).flat_map(|line| &line[100..200]).map(|pixel| pixel[0]).collect()
}

#[test]
fn stripes_and_checks_too_fine_to_show_blend_evenly() {
    for side in [300, 476, 1000, 4096] {
        for [down, across] in [[0, 1], [1, 0], [1, 1]] {
            let fill = |pos: Pos| {
                if (down * pos.row + across * pos.col) % 2 == 0 { Tone::WALL } else { Tone::FLOOR }
            };
            assert!(reds(side, fill, &[]).iter().all(|red| (98..=102).contains(red)), "{side}");
        }
    }
}

#[test]
fn a_standout_is_seen_however_small_its_cell() {
    let cell = Pos::new(2001, 2003);
    let fill = |pos| if pos == cell { Tone::WALL } else { Tone::FLOOR };
    assert_eq!(reds(4096, fill, &[cell]).iter().filter(|&&red| red == 200).count(), 9);
}

#[test]
fn any_view_asks_only_about_its_own_cells_and_paints_each_where_a_click_finds_it() {
    let palette = Palette::new(&|tone| format!("#{:06x}", tone.index()));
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
        viewport.show(&Board { size, margin, tiles: None });
        viewport.zoom(pick(&[0.5, 1.3, 9.0, 1e6]), pick(&lengths), pick(&lengths));
        viewport.pan(pick(&[0.0, 0.4, -77.0, 1e7, -1e7]), pick(&[0.0, 13.5, 1e7, -1e7]));

        let fill = |pos: Pos| {
            assert!((-margin.top..size.rows + margin.bottom).contains(&pos.row));
            assert!((-margin.sides..size.cols + margin.sides).contains(&pos.col));
            tone(pos)
        };
        let mut scene =
            Scene { glides: true, ..Scene::new("".into(), fill, |_| Some(Shape::Number(1).into())) };
        let mut pixels = vec![[0; 4]; viewport.width * viewport.height];
        Raster::new(&viewport, &palette, &mut pixels).draw(&scene, 1.0, &mut Dot::default());
        scene.link = Some(Box::new(|pos| Some(Link::Arrow(Dir::from_code((pos.row + pos.col) as u8)))));
        Raster::new(&viewport, &palette, &mut pixels.clone()).draw(&scene, 0.5, &mut Dot::default());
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
