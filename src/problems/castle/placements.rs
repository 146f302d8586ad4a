//! Try every placement: each three of the columns, in lexicographic order, on a fresh field.
//!
//! ```text
//! A A A .      A A . A      A . A A      . A A A
//! ```

use super::rules::{Archers, Field};
use super::step::Step;

/// Every three of so many columns.
pub struct Combinations {
    cols: i16,
    next: Option<Archers>,
}

impl Combinations {
    pub fn new(cols: i16) -> Self {
        Self { cols, next: (cols >= 3).then_some([0, 1, 2]) }
    }
}

impl Iterator for Combinations {
    type Item = Archers;

    /// Moves the rightmost archer that can move, and lines the later ones up behind it.
    fn next(&mut self) -> Option<Archers> {
        let [a, b, c] = self.next?;
        self.next = if c + 1 < self.cols {
            Some([a, b, c + 1])
        } else if b + 2 < self.cols {
            Some([a, b + 1, b + 2])
        } else if a + 3 < self.cols {
            Some([a + 1, a + 2, a + 3])
        } else {
            None
        };
        Some([a, b, c])
    }
}

pub struct Placements<P> {
    field: Field,
    untried: Combinations,
    /// Plays one game, and returns its kills.
    play: P,
    best: u32,
    done: bool,
}

impl<P: Fn(Field, Archers) -> u32> Placements<P> {
    pub fn new(field: Field, play: P) -> Self {
        Self { untried: Combinations::new(field.size.cols), field, play, best: 0, done: false }
    }

    /// The first of the best placements, and its kills.
    pub fn best(self) -> (Archers, u32) {
        // No placement can kill more than everyone, or more than three a turn.
        let perfect = self.field.enemies.min(3 * self.field.size.rows as u32);
        let mut best = ([0, 1, 2], 0);
        for step in self {
            if let Step::Placement { archers, kills, .. } = step
                && kills > best.1
            {
                best = (archers, kills);
            }
            if best.1 == perfect {
                break;
            }
        }
        best
    }
}

impl<P: Fn(Field, Archers) -> u32> Iterator for Placements<P> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.done {
            return None;
        }
        let Some(archers) = self.untried.next() else {
            self.done = true;
            return Some(Step::Done { kills: self.best });
        };
        let kills = (self.play)(self.field.clone(), archers);
        self.best = self.best.max(kills);
        Some(Step::Placement { archers, kills, best: self.best })
    }
}
