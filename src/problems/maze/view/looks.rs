//! The four looks of one visit of the search: what each found, and which joined the queue.

use crate::base::grid::{Dir, Pos};
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::scene::{Entry, Mark, Panel};
use crate::problems::maze::bfs::LOOKS;
use crate::problems::maze::rules::Arrows;
use crate::problems::maze::text::looks as text;

pub struct Visit<'a> {
    pub maze: &'a Arrows,
    pub cell: Pos,
    pub joined: &'a [Pos],
}

impl Visit<'_> {
    /// A numbered badge on each side, amber if that neighbour joined.
    pub fn marks(&self) -> Vec<Mark> {
        let mut marks = vec![Mark::Ring(self.cell, Tone::FOCUS)];
        for (dir, number) in LOOKS.into_iter().zip(1..) {
            let tone = if self.joined.contains(&self.cell.step(dir)) { Tone::PENDING } else { Tone::PAPER };
            marks.push(Mark::Badge(self.cell, dir, number, tone));
        }
        marks
    }

    pub fn panel(&self) -> Panel<'static> {
        let entries = LOOKS.into_iter().zip(1..).map(|(dir, number)| self.entry(dir, number));
        Panel::few(say!(text::TITLE, cell = self.cell), entries.collect()).shaped(2, 2)
    }

    fn entry(&self, dir: Dir, number: u8) -> Entry {
        let next = self.cell.step(dir);
        let way = Text::from(match dir {
            Dir::Right => &text::RIGHT,
            Dir::Left => &text::LEFT,
            Dir::Down => &text::DOWN,
            Dir::Up => &text::UP,
        });
        let Some(arrow) = self.maze.arrow(next) else {
            return Entry::new(say!(text::OUTSIDE, number, way), Tone::FLOOR, None);
        };
        let arrow = ["↑", "↓", "←", "→"][arrow as usize];
        if self.joined.contains(&next) {
            Entry::new(say!(text::JOINS, number, way, arrow), Tone::PENDING, Some(next))
        } else {
            Entry::new(say!(text::POINTS_AWAY, number, way, arrow), Tone::FLOOR, Some(next))
        }
    }
}

/// The panel of a step that is no visit.
pub fn none() -> Panel<'static> {
    Panel::few(say!(text::NO_VISIT), Vec::new()).shaped(2, 2)
}
