//! A step as plain text, for a terminal or a blog post.

use crate::base::grid::{Dir, Pos};
use crate::base::text::{Locale, Text, say};
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::run::{Run, STEP_OF};
use crate::model::scene::{Key, Link, Mark, Scene, Shape};

/// Larger grids are left out.
const LARGEST_SIDE: i16 = 40;

/// What the characters in the grids stand for.
pub fn legend(run: &dyn Run, locale: Locale) -> String {
    let mut seen = Vec::new();
    let keys = run.legend().into_iter().filter_map(|Key { tones, figure, label }| {
        let symbol = figure.map_or(tones[0].symbol(), |figure| figure.letter);
        let fresh = symbol != ' ' && !seen.contains(&symbol);
        seen.push(symbol);
        fresh.then(|| format!("{symbol} {}", label.get(locale.lang)))
    });
    keys.collect::<Vec<_>>().join("   ") + "\n"
}

/// The sentence, the live data and the grid, after a blank line.
pub fn step(puzzle: &Puzzle, run: &dyn Run, step: u32, locale: Locale) -> String {
    let scene = run.scene(step);
    let mut text = format!(
        "\n[{}] {}\n",
        say!(STEP_OF, step, steps = run.steps()).string(locale),
        scene.sentence.string(locale)
    );
    for panel in &scene.panels {
        let entries =
            panel.entries.iter().map(|entry| entry.text.clone()).chain((panel.more > 0).then(|| "…".into()));
        let line = format!(
            "  {}  {}",
            panel.title.string(locale),
            Text::Joined(" | ", entries.collect()).string(locale)
        );
        text += line.trim_end();
        text.push('\n');
    }
    if puzzle.size().rows.max(puzzle.size().cols) <= LARGEST_SIDE {
        text += &grid(puzzle, &scene, locale);
    }
    text
}

/// Each cell is its tone's symbol and its glyph, in brackets if the step is about it.
fn grid(puzzle: &Puzzle, scene: &Scene, locale: Locale) -> String {
    let (size, origin) = (puzzle.size(), locale.origin);
    let figure_rows =
        scene.marks.iter().map(|mark| if let Mark::Figure(pos, ..) = mark { pos.row + 1 } else { 0 });
    let rows = 0..figure_rows.fold(size.rows, i16::max);
    let cells: Vec<Vec<String>> =
        rows.map(|row| (0..size.cols).map(|col| cell(scene, Pos::new(row, col))).collect()).collect();
    let width = cells.iter().flatten().map(String::len).fold(2, usize::max);
    let ruler: String = (0..size.cols).map(|col| format!(" {:<width$} ", col + origin)).collect();
    let mut text = format!("     {}\n", ruler.trim_end());
    for (line, row) in cells.iter().zip(0..) {
        let framed = line.iter().zip(0..).map(|(cell, col)| {
            match scene.marks.contains(&Mark::Ring(Pos::new(row, col), Tone::FOCUS)) {
                true => format!("[{cell:<width$}]"),
                false => format!(" {cell:<width$} "),
            }
        });
        text += &format!("{:>4} {}\n", row + origin, framed.collect::<String>().trim_end());
    }
    text
}

fn cell(scene: &Scene, pos: Pos) -> String {
    let figure = scene.marks.iter().rev().find_map(|mark| match *mark {
        Mark::Figure(at, figure, _) if at == pos => Some(Shape::Figure(figure)),
        _ => None,
    });
    let symbol = scene.fill.at(pos).symbol();
    if let Some(Link::Arrow(dir)) = scene.link.as_ref().and_then(|link| link(pos)) {
        return format!("{symbol}{}", arrow(dir));
    }
    match figure.or_else(|| (scene.glyph)(pos).map(|glyph| glyph.shape)) {
        None => symbol.to_string(),
        Some(Shape::Number(number) | Shape::Count(number)) => format!("{symbol}{number}"),
        Some(Shape::Name(name, _)) => format!("{symbol}{name}"),
        Some(Shape::Figure(figure)) => format!("{symbol}{}", figure.letter),
    }
}

fn arrow(dir: Dir) -> char {
    match dir {
        Dir::Up => '^',
        Dir::Down => 'v',
        Dir::Left => '<',
        Dir::Right => '>',
    }
}
