//! The wrong program: its turns, its games and its search.

use super::Flaw::*;
use super::aim::aim;
use crate::base::grid::{Pos, Size};
use crate::model::mistake::Flaws;
use crate::problems::castle::placements::Combinations;
use crate::problems::castle::rules::{Archers, Field};

#[derive(Clone, Copy)]
pub struct Program(pub Flaws);

/// What happened in one turn.
pub struct Turn {
    pub targets: [Option<Pos>; 3],
    pub killed: u32,
}

/// One game of a search.
#[derive(Clone)]
pub struct Played {
    pub archers: Archers,
    pub start: Field,
    pub kills: u32,
}

impl Program {
    fn turn(self, field: &mut Field, archers: Archers) -> Turn {
        let before = field.enemies;
        let targets = archers.map(|col| {
            let target = aim(self.0, field, col);
            if let Some(cell) = target.filter(|_| self.0.has(RemovesEarly)) {
                field.remove(cell);
            }
            target
        });
        field.volley(targets);
        let arrows = targets.iter().flatten().count() as u32;
        let killed = if self.0.has(CountsTwice) { arrows } else { before - field.enemies };
        field.advance();
        Turn { targets, killed }
    }

    /// Plays a game on `field`, a turn at a time.
    pub fn turns(self, field: &mut Field, archers: Archers) -> impl Iterator<Item = Turn> {
        let length = if self.0.has(PlaysMTurns) { field.size.cols } else { field.size.rows };
        let length = length - i16::from(self.0.has(TurnShort));
        (0..length).map_while(move |_| (field.enemies > 0).then(|| self.turn(field, archers)))
    }

    pub fn placements(self, size: Size) -> Combinations {
        let columns = if self.0.has(ColumnsBelowN) { size.rows } else { size.cols };
        Combinations::new(columns - i16::from(self.0.has(SkipsLastCol)))
    }

    /// Plays a game for each placement.
    pub fn search(self, mut next: Field) -> impl Iterator<Item = Played> {
        self.placements(next.size).map(move |archers| {
            let start = next.clone();
            let mut field = next.clone();
            let kills = self.turns(&mut field, archers).map(|turn| turn.killed).sum();
            if self.0.has(KeepsKills) {
                next = field.rewound();
            } else if self.0.has(KeepsMoves) {
                next = field;
            }
            Played { archers, start, kills }
        })
    }
}
