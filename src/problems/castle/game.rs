//! One game: turn after turn, until no enemy is left.
//!
//! ```text
//! aim, aim, aim ─▶ volley ─▶ advance      nobody shoots until all three have aimed
//! ```

use std::collections::VecDeque;

use super::rules::{Archers, Field};
use super::step::Step;
use super::targeting::Targeting;

/// Works out one turn at a time, as its steps are asked for.
pub struct Game {
    field: Field,
    archers: Archers,
    targeting: Targeting,
    /// The steps of this turn that have not been given out.
    steps: VecDeque<Step>,
    kills: u32,
    done: bool,
}

impl Game {
    pub fn new(field: Field, archers: Archers, targeting: Targeting) -> Self {
        Self { field, archers, targeting, steps: VecDeque::new(), kills: 0, done: false }
    }

    fn play_turn(&mut self) {
        let turn = self.field.advanced as u32 + 1;
        let archers = self.field.archers(self.archers);
        let aim = |archer| self.targeting.aim(&self.field, archer, |&step| self.steps.push_back(step));
        let targets = archers.map(aim);

        let killed = self.field.volley(targets);
        self.kills += killed;
        self.steps.push_back(Step::Volley { turn, targets, killed, kills: self.kills });

        if self.field.enemies > 0 {
            let breached = self.field.advance();
            self.steps.push_back(Step::Advance { turn, breached, left: self.field.enemies });
        }
    }

    /// Plays a new game to its end.
    pub fn kills(mut self) -> u32 {
        while self.field.enemies > 0 {
            self.play_turn();
            self.steps.clear();
        }
        self.kills
    }
}

impl Iterator for Game {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.steps.is_empty() && !self.done {
            if self.field.enemies == 0 {
                self.done = true;
                return Some(Step::Done { kills: self.kills });
            }
            self.play_turn();
        }
        self.steps.pop_front()
    }
}
