//! Whose kill each enemy is.

use super::figures::{KILLS, SHARED_KILL};
use crate::base::grid::Pos;
use crate::base::tone::Tone;
use crate::model::scene::{Glyph, Mark, Shape};
use crate::problems::castle::answer;
use crate::problems::castle::rules::{Archers, Field};

/// An enemy, and which archers shot it.
#[derive(Clone, Copy)]
pub struct Kill {
    pub cell: Pos,
    by: [bool; 3],
}

impl Kill {
    /// The kills of one volley, each once.
    pub fn all_of(targets: [Option<Pos>; 3]) -> impl Iterator<Item = Self> {
        (0..3).filter_map(move |archer| {
            let cell = targets[archer]?;
            let by = targets.map(|target| target == Some(cell));
            let is_first = !by[..archer].contains(&true);
            is_first.then_some(Self { cell, by })
        })
    }

    pub fn archers(self) -> impl Iterator<Item = u8> {
        (0..3).filter(move |&archer| self.by[usize::from(archer)])
    }

    /// The archer, unless the kill is shared.
    pub fn sole_archer(self) -> Option<u8> {
        self.archers().next().filter(|_| self.archers().count() == 1)
    }

    pub fn glyph(self) -> Glyph {
        let figure = self.sole_archer().map_or(&SHARED_KILL, |archer| &KILLS[usize::from(archer)]);
        Glyph { shape: Shape::Figure(figure), tone: self.archers().next().map(Tone::piece) }
    }

    /// What gives a shared kill the colours of all its archers.
    pub fn mark(self) -> Option<Mark> {
        let is_shared = self.sole_archer().is_none();
        is_shared.then(|| Mark::Banded(self.cell, &SHARED_KILL, self.archers().map(Tone::piece).collect()))
    }
}

/// Every kill of a game, on the cell where the enemy started.
pub fn of_game(field: &Field, archers: Archers) -> Vec<Kill> {
    let mut kills = Vec::new();
    answer::play(field.clone(), archers, |targets| kills.extend(Kill::all_of(targets)));
    kills
}

/// The kinds of kill that have been seen.
#[derive(Clone, Copy, Default)]
pub struct Kinds {
    pub sole: [bool; 3],
    pub shared: bool,
}

impl Kinds {
    pub fn note(&mut self, kill: Kill) {
        match kill.sole_archer() {
            Some(archer) => self.sole[usize::from(archer)] = true,
            None => self.shared = true,
        }
    }

    pub fn has_all(self) -> bool {
        self.shared && self.sole == [true; 3]
    }
}
