//! One game as steps, and the search over every placement. Both take any way of aiming.

use std::collections::VecDeque;

use super::field::Field;
use super::step::{Archers, Step};
use crate::base::grid::Pos;
use crate::model::puzzle::Puzzle;
use crate::model::run::Choice;
use crate::model::steps::{Steps, erase};

/// Finds the target of the archer in a column, telling the log where it looked.
pub type Aim = fn(&Field, i16, &mut Log) -> Option<Pos>;

/// Collects an archer's steps while a game is watched, and nothing while one is only scored.
pub struct Log<'a> {
    archer: u8,
    steps: Option<&'a mut VecDeque<Step>>,
}

impl Log<'_> {
    #[inline(always)]
    pub fn note(&mut self, step: impl FnOnce(u8) -> Step) {
        if let Some(steps) = &mut self.steps {
            steps.push_back(step(self.archer));
        }
    }
}

/// Plays a game to its end, and returns the kills.
#[inline(always)]
pub fn play(
    field: &mut Field,
    [a, b, c]: Archers,
    aim: impl Fn(&Field, i16, &mut Log) -> Option<Pos>,
) -> u32 {
    let mut kills = 0;
    while field.enemies > 0 {
        let log = || Log { archer: 0, steps: None };
        kills +=
            field.volley([aim(field, a, &mut log()), aim(field, b, &mut log()), aim(field, c, &mut log())]);
        field.advance();
    }
    kills
}

/// Works out one turn at a time, as its steps are asked for.
pub struct Game {
    field: Field,
    archers: Archers,
    aim: Aim,
    turn: VecDeque<Step>,
    /// `None` once the game is over.
    kills: Option<u32>,
}

impl Game {
    pub fn new(puzzle: &Puzzle, archers: Archers, aim: Aim) -> Self {
        Self { field: Field::new(puzzle), archers, aim, turn: VecDeque::new(), kills: Some(0) }
    }

    fn play_turn(&mut self, kills: u32) -> u32 {
        let mut targets = [None; 3];
        for (archer, (target, col)) in (0..).zip(targets.iter_mut().zip(self.archers)) {
            *target = (self.aim)(&self.field, col, &mut Log { archer, steps: Some(&mut self.turn) });
            self.turn.push_back(Step::Aim { archer, target: *target });
        }
        let (turn, killed) = (self.field.advanced as u32 + 1, self.field.volley(targets));
        self.turn.push_back(Step::Volley { turn, targets, killed, kills: kills + killed });
        if self.field.enemies > 0 {
            let breached = self.field.advance();
            self.turn.push_back(Step::Advance { turn, breached, left: self.field.enemies });
        }
        kills + killed
    }
}

impl Iterator for Game {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.turn.is_empty() {
            let kills = self.kills.take()?;
            if self.field.enemies == 0 {
                return Some(Step::Done { kills });
            }
            self.kills = Some(self.play_turn(kills));
        }
        self.turn.pop_front()
    }
}

/// Every three of `cols` columns, in lexicographic order.
pub fn combinations(cols: i16) -> impl Iterator<Item = Archers> {
    std::iter::successors((cols >= 3).then_some([0, 1, 2]), move |&[a, b, c]| match () {
        () if c + 1 < cols => Some([a, b, c + 1]),
        () if b + 2 < cols => Some([a, b + 1, b + 2]),
        () if a + 3 < cols => Some([a + 1, a + 2, a + 3]),
        () => None,
    })
}

pub struct Placements<A> {
    field: Field,
    untried: Box<dyn Iterator<Item = Archers> + Send>,
    aim: A,
    /// `None` once the search is over.
    best: Option<u32>,
}

impl<A> Placements<A> {
    pub fn new(puzzle: &Puzzle, aim: A) -> Self {
        Self {
            field: Field::new(puzzle),
            untried: Box::new(combinations(puzzle.size().cols)),
            aim,
            best: Some(0),
        }
    }
}

impl<A: Fn(&Field, i16, &mut Log) -> Option<Pos> + Copy> Iterator for Placements<A> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let best = self.best.take()?;
        let Some(archers) = self.untried.next() else { return Some(Step::Done { kills: best }) };
        let kills = play(&mut self.field.clone(), archers, self.aim);
        self.best = Some(best.max(kills));
        Some(Step::Placement { archers, kills, best: best.max(kills) })
    }
}

/// The first best placement and its kills.
///
/// The search is drained only until a placement kills three a turn, or everyone: none can do better.
fn best(puzzle: &Puzzle, aim: impl Fn(&Field, i16, &mut Log) -> Option<Pos> + Copy) -> (Archers, u32) {
    let search = Placements::new(puzzle, aim);
    let (perfect, mut best) = (search.field.enemies.min(3 * puzzle.size().rows as u32), ([0, 1, 2], 0));
    for step in search {
        match step {
            Step::Placement { archers, kills, .. } if kills > best.1 => best = (archers, kills),
            _ if best.1 == perfect => break,
            _ => {}
        }
    }
    best
}

pub fn answer(puzzle: &Puzzle, aim: impl Fn(&Field, i16, &mut Log) -> Option<Pos> + Copy) -> String {
    format!("{}\n", best(puzzle, aim).1)
}

pub fn chosen(choice: &Choice) -> Option<Archers> {
    choice.placement.as_deref()?.try_into().ok()
}

/// The steps of the search or the game that `choice` asks for.
pub fn steps(puzzle: &Puzzle, choice: &Choice, aim: Aim) -> Steps {
    if choice.search {
        return erase(Placements::new(puzzle, aim));
    }
    let archers = chosen(choice).unwrap_or_else(|| best(puzzle, super::masks::aim).0);
    erase(Game::new(puzzle, archers, aim))
}
