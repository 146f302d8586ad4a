//! Steps as plain text, for a terminal or a blog post.

mod grid;
mod key;
mod tiles;

pub use tiles::of_tiles;

use self::key::TextKey;
use crate::base::text::{Locale, Text, say};
use crate::model::puzzle::Puzzle;
use crate::model::run::{Run, STEP_OF};
use crate::model::scene::{Panel, Scene};

/// Larger grids are left out.
const LARGEST_SIDE: i16 = 40;

pub struct Transcript<'a> {
    puzzle: &'a Puzzle,
    run: &'a dyn Run,
    locale: Locale,
    /// Whether a thin margin is printed. Any other always is.
    with_ring: bool,
    key: TextKey,
}

impl<'a> Transcript<'a> {
    pub fn new(puzzle: &'a Puzzle, run: &'a dyn Run, locale: Locale, with_ring: bool) -> Self {
        Self { puzzle, run, locale, with_ring, key: TextKey::default() }
    }

    /// These steps, below a key to the characters in their grids that no earlier call has explained.
    pub fn write(&mut self, steps: &mut dyn Iterator<Item = u32>) -> String {
        let mut text = String::new();
        for step in steps {
            text += &self.step(step);
        }
        self.key.explain_new(self.puzzle.problem, self.run, self.locale.lang) + &text
    }

    fn step(&mut self, step: u32) -> String {
        let scene = self.run.scene(step);
        let mut text = heading(self.run, step, &scene, self.locale);
        let size = self.puzzle.size();
        if size.rows.max(size.cols) <= LARGEST_SIDE {
            text += &self.grid(&scene);
        }
        text
    }
}

/// The sentence and the live data, after a blank line.
fn heading(run: &dyn Run, step: u32, scene: &Scene, locale: Locale) -> String {
    let position = say!(STEP_OF, step, steps = run.steps()).string(locale);
    let mut text = format!("\n[{position}] {}\n", scene.sentence.string(locale));
    for panel in &scene.panels {
        text += panel_line(panel, locale).trim_end();
        text.push('\n');
    }
    text
}

fn panel_line(panel: &Panel, locale: Locale) -> String {
    let mut entries: Vec<Text> = panel.entries.iter().map(|entry| entry.text.clone()).collect();
    if panel.more > 0 {
        entries.push("…".into());
    }
    let entries = Text::Joined(" | ", entries).string(locale);
    format!("  {}  {entries}", panel.title.string(locale))
}
