//! The rules with one thing wrong.

use super::answer;
use super::game::Game;
use super::placements::{Combinations, Placements};
use super::rules::{Archers, Field, NO_ENEMY, output};
use super::step::Step;
use super::targeting::Targeting;
use super::text::mistakes::*;
use crate::base::grid::Pos;
use crate::base::progress::Progress;
use crate::model::mistake::{Flaws, MistakeOutcome, Mistakes, flaws};
use crate::model::puzzle::Puzzle;
use crate::model::run::Choice;

flaws! {
    RemovesEarly REMOVES_EARLY "3 4 2\n0 0 0 1\n1 1 1 1\n1 0 1 0\n"
    CountsTwice COUNTS_TWICE "3 3 2\n0 0 0\n0 0 0\n1 0 0\n"
    TieLowest TIE_LOWEST "3 4 2\n0 1 0 0\n0 0 1 1\n1 1 1 0\n"
    TieRight TIE_RIGHT "3 4 2\n0 1 0 0\n1 1 1 1\n1 0 1 0\n"
    UpFirst UP_FIRST "3 4 2\n0 1 0 0\n1 0 1 1\n0 1 0 1\n"
    StraightLine STRAIGHT_LINE "3 4 2\n0 1 0 0\n0 0 1 1\n1 1 1 0\n"
    ColumnsBelowN COLUMNS_BELOW_N "3 4 1\n0 0 0 1\n0 0 0 0\n0 0 0 0\n"
    PlaysMTurns PLAYS_M_TURNS "4 3 1\n1 0 0\n0 0 0\n0 0 0\n0 0 0\n"
    KeepsKills KEEPS_KILLS "3 4 1\n1 0 0 1\n0 0 0 1\n0 0 0 0\n"
    KeepsMoves KEEPS_MOVES "3 4 1\n0 0 0 1\n0 0 0 0\n0 0 0 0\n"
}

pub static MISTAKES: Mistakes = Mistakes {
    list: LIST,
    can_combine: |flaws| flaws.avoid_rivals(&[ALL]),
    output: |flaws, puzzle, progress| Box::pin(async move { outcome(flaws, puzzle, progress).await.output }),
    play: |flaws, puzzle, progress| Box::pin(outcome(flaws, puzzle, progress)),
};

const ALL: &[Flaw] = &[
    Flaw::RemovesEarly,
    Flaw::CountsTwice,
    Flaw::TieLowest,
    Flaw::TieRight,
    Flaw::UpFirst,
    Flaw::StraightLine,
    Flaw::ColumnsBelowN,
    Flaw::PlaysMTurns,
    Flaw::KeepsKills,
    Flaw::KeepsMoves,
];

async fn outcome(flaws: Flaws, puzzle: Puzzle, progress: Progress) -> MistakeOutcome {
    let flaw = *ALL.iter().find(|&&flaw| flaws.has(flaw)).expect("a diagnosis has a flaw");
    flaw.outcome(puzzle, progress).await
}

/// What happened in one turn.
struct Turn {
    targets: [Option<Pos>; 3],
    killed: u32,
}

/// One game of a search.
#[derive(Clone)]
struct Played {
    archers: Archers,
    start: Field,
    kills: u32,
}

const GAMES_BETWEEN_PAUSES: usize = 16;

/// The first of the best placements by the right rules, and its kills.
async fn right_best(field: &Field, progress: Progress) -> (Archers, u32) {
    let placements = Combinations::new(field.size.cols).count();
    let mut best = ([0, 1, 2], 0);
    for (tried, step) in Placements::new(field.clone(), answer::kills).enumerate() {
        if let Step::Placement { archers, kills, .. } = step
            && kills > best.1
        {
            best = (archers, kills);
        }
        if tried % GAMES_BETWEEN_PAUSES == 0 {
            progress.pause(tried, placements).await;
        }
    }
    best
}

impl Flaw {
    fn distance(self, rise: u16, gap: u16) -> u32 {
        let (rise, gap) = (u32::from(rise), u32::from(gap));
        if self == Self::StraightLine { rise * rise + gap * gap } else { rise + gap }
    }

    /// Among equally near enemies, the least of these is shot.
    fn preference(self, cell: Pos) -> (i16, i16) {
        match self {
            Self::TieLowest => (-cell.row, cell.col),
            Self::TieRight => (-cell.col, 0),
            Self::UpFirst => (cell.row, cell.col),
            _ => (cell.col, 0),
        }
    }

    /// Of the enemies within range, the least of these is shot.
    fn priority(self, post: Pos, enemy: Pos) -> (u32, (i16, i16)) {
        let distance = self.distance(post.row.abs_diff(enemy.row), post.col.abs_diff(enemy.col));
        (distance, self.preference(enemy))
    }

    fn aim(self, field: &Field, col: i16) -> Option<Pos> {
        let post = field.post(col);
        let mut best = (self.distance(field.range, 0), (i16::MAX, 0));
        let mut target = None;
        for (row, rise) in (field.advanced..field.size.rows).rev().zip(1..) {
            if self.distance(rise, 0) > best.0 {
                break;
            }
            let (left, right) = field.gaps(row, col);
            for (gap, sign) in [(left, -1), (right, 1)] {
                let enemy = Pos::new(row, col + sign * gap as i16);
                if gap != NO_ENEMY && self.priority(post, enemy) < best {
                    best = self.priority(post, enemy);
                    target = Some(enemy);
                }
            }
        }
        target
    }

    /// Plays the next turn, if the mistaken program would.
    fn turn(self, field: &mut Field, archers: Archers) -> Option<Turn> {
        if field.enemies == 0 || self == Self::PlaysMTurns && field.advanced == field.size.cols {
            return None;
        }
        let before = field.enemies;
        let targets = archers.map(|col| {
            let target = self.aim(field, col);
            if let Some(cell) = target.filter(|_| self == Self::RemovesEarly) {
                field.remove(cell);
            }
            target
        });
        field.volley(targets);
        let killed = if self == Self::CountsTwice {
            targets.iter().flatten().count() as u32
        } else {
            before - field.enemies
        };
        field.advance();
        Some(Turn { targets, killed })
    }

    /// The games of the mistaken search.
    fn search(self, mut next: Field) -> impl Iterator<Item = Played> {
        let columns = if self == Self::ColumnsBelowN { next.size.rows } else { next.size.cols };
        Combinations::new(columns).map(move |archers| {
            let start = next.clone();
            let mut field = next.clone();
            let kills = std::iter::from_fn(|| self.turn(&mut field, archers)).map(|turn| turn.killed).sum();
            match self {
                Self::KeepsKills => next = field.rewound(),
                Self::KeepsMoves => next = field,
                _ => {}
            }
            Played { archers, start, kills }
        })
    }

    /// The first step of the right game that the mistaken one, started on `field`, does not take.
    fn parting(self, puzzle: &Puzzle, archers: Archers, mut field: Field) -> u32 {
        let mut turn = self.turn(&mut field, archers);
        let agreed =
            Game::new(Field::new(puzzle), archers, Targeting::Bfs).take_while(|step| match (*step, &turn) {
                (Step::Aim { archer, target }, Some(turn)) => turn.targets[usize::from(archer)] == target,
                (Step::Volley { killed, .. }, Some(turn)) => turn.killed == killed,
                (Step::Advance { .. }, _) => {
                    turn = self.turn(&mut field, archers);
                    true
                }
                (step, turn) => turn.is_some() && !matches!(step, Step::Done { .. }),
            });
        agreed.count() as u32 + 1
    }

    async fn outcome(self, puzzle: Puzzle, progress: Progress) -> MistakeOutcome {
        let field = Field::new(&puzzle);
        let size = field.size;
        let (right_archers, right_kills) = right_best(&field, progress.part(0.0, 0.3)).await;
        let placements = Combinations::new(size.cols).count();
        let mut own_best: Option<Played> = None;
        let mut at_right_best = None;
        for (tried, game) in self.search(field).enumerate() {
            if game.archers == right_archers {
                at_right_best = Some(game.clone());
            }
            if own_best.as_ref().is_none_or(|best| game.kills > best.kills) {
                own_best = Some(game);
            }
            if tried % GAMES_BETWEEN_PAUSES == 0 {
                progress.part(0.3, 1.0).pause(tried, placements).await;
            }
        }
        let most = own_best.as_ref().map_or(0, |best| best.kills);
        // Too high, and its own best game is the one to see; too low, and the right best game is.
        let shown = if most > right_kills { own_best } else { at_right_best };
        if let Some(game) = shown.filter(|game| game.archers[2] < size.cols) {
            let choice = Choice { search: false, placement: Some(game.archers.to_vec()) };
            let step = self.parting(&puzzle, game.archers, game.start);
            return MistakeOutcome { output: output(most), choice, step };
        }
        // It tries other placements than it should, so the searches themselves part.
        let pairs = Combinations::new(size.rows).zip(Combinations::new(size.cols));
        let agreed = pairs.take_while(|(tried, right)| tried == right).count();
        let choice = Choice { search: true, placement: None };
        MistakeOutcome { output: output(most), choice, step: agreed as u32 + 1 }
    }
}
