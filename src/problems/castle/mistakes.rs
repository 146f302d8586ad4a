//! The rules with one thing wrong.

use super::field::Field;
use super::game::{Game, combinations};
use super::step::{Archers, Step};
use super::{bfs, search};
use crate::base::grid::Pos;
use crate::base::progress::Progress;
use crate::base::text::catalog;
use crate::model::problem::{Mistake, MistakeOutcome};
use crate::model::puzzle::Puzzle;
use crate::model::run::Choice;

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    RemovesEarly,
    CountsTwice,
    TieLowest,
    TieRight,
    UpFirst,
    StraightLine,
    ColumnsBelowN,
    PlaysMTurns,
    KeepsKills,
    KeepsMoves,
}

macro_rules! mistakes {
    ($($flaw:ident $cause:ident $witness:literal)*) => {
        &[$(Mistake { cause: &$cause, witness: $witness, play: |puzzle, progress| Box::pin(Flaw::$flaw.outcome(puzzle, progress)) }),*]
    };
}

pub static MISTAKES: &[Mistake] = mistakes! {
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
};

/// What happened in one turn.
struct Turn {
    targets: [Option<Pos>; 3],
    killed: u32,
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

    fn aim(self, field: &Field, col: i16) -> Option<Pos> {
        let (mut best, mut target) = ((self.distance(field.range, 0), (i16::MAX, 0)), None);
        for (row, rise) in (field.advanced..field.size.rows).rev().zip(1..) {
            if self.distance(rise, 0) > best.0 {
                break;
            }
            let (left, right) = field.gaps(row, col);
            for (gap, cell) in
                [(left, Pos::new(row, col - left as i16)), (right, Pos::new(row, col + right as i16))]
            {
                if gap < 64 && (self.distance(rise, gap), self.preference(cell)) < best {
                    (best, target) = ((self.distance(rise, gap), self.preference(cell)), Some(cell));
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
            field.remove(target.filter(|_| self == Self::RemovesEarly));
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

    /// The mistaken search, as each placement it tries with the field it starts from and its kills.
    fn search(self, puzzle: &Puzzle) -> impl Iterator<Item = (Archers, Field, u32)> + use<> {
        let (size, mut next) = (puzzle.size(), Field::new(puzzle));
        combinations(if self == Self::ColumnsBelowN { size.rows } else { size.cols }).map(move |archers| {
            let (start, mut field) = (next.clone(), next.clone());
            let kills = std::iter::from_fn(|| self.turn(&mut field, archers)).map(|turn| turn.killed).sum();
            match self {
                Self::KeepsKills => next = field.rewound(),
                Self::KeepsMoves => next = field,
                _ => {}
            }
            (archers, start, kills)
        })
    }

    /// The first step of the right game that the mistaken one, started on `field`, does not take.
    fn parting(self, puzzle: &Puzzle, archers: Archers, mut field: Field) -> u32 {
        let mut turn = self.turn(&mut field, archers);
        let agreed = Game::new(puzzle, archers, bfs::aim).take_while(|step| match (*step, &turn) {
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
        let (scores, right) = search::score_all(&puzzle, progress.part(0.0, 0.3)).await;
        let (mut own_best, mut at_right_best) = (None::<(Archers, Field, u32)>, None);
        let progress = progress.part(0.3, 1.0);
        for (tried, game) in self.search(&puzzle).enumerate() {
            if game.0 == right.archers {
                at_right_best = Some(game.clone());
            }
            if own_best.as_ref().is_none_or(|best| game.2 > best.2) {
                own_best = Some(game);
            }
            if tried % 16 == 0 {
                progress.pause(tried, scores.len()).await;
            }
        }
        // Too high, and its own best game is the one to see; too low, and the right best game is.
        let most = own_best.as_ref().map_or(0, |best| best.2);
        let shown = if most > right.kills { own_best } else { at_right_best };
        let (choice, step) = match shown.filter(|(archers, ..)| archers[2] < puzzle.size().cols) {
            Some((archers, field, _)) => (
                Choice { search: false, placement: Some(archers.to_vec()) },
                self.parting(&puzzle, archers, field),
            ),
            // It tries other placements than it should, so the searches themselves part.
            None => {
                let agreed = combinations(puzzle.size().rows)
                    .zip(&scores)
                    .take_while(|(tried, score)| *tried == score.archers);
                (Choice { search: true, placement: None }, agreed.count() as u32 + 1)
            }
        };
        MistakeOutcome { output: format!("{most}\n"), choice, step }
    }
}

catalog! {
    REMOVES_EARLY "an archer's target is removed before the others aim" "다른 궁수가 조준하기 전에 적을 먼저 제거한 경우"
    COUNTS_TWICE "an enemy shot by several archers is counted for each" "여러 궁수가 쏜 적을 중복해서 센 경우"
    TIE_LOWEST "ties are broken by the lowest row instead of the leftmost column" "거리가 같을 때 가장 왼쪽이 아니라 가장 아래의 적을 고른 경우"
    TIE_RIGHT "ties are broken to the right" "거리가 같을 때 오른쪽의 적을 고른 경우"
    UP_FIRST "the search looks up before left and takes the first enemy that it meets" "왼쪽보다 위를 먼저 탐색하고 처음 만난 적을 고른 경우"
    STRAIGHT_LINE "distance is measured in a straight line" "맨해튼 거리 대신 직선 거리를 쓴 경우"
    COLUMNS_BELOW_N "the archers' columns are picked below N instead of M" "궁수의 열을 M이 아니라 N 미만에서 고른 경우"
    PLAYS_M_TURNS "the game runs for M turns instead of N" "N턴이 아니라 M턴만 진행한 경우"
    KEEPS_KILLS "killed enemies are not restored between placements" "배치를 바꿀 때 제거한 적을 되돌리지 않은 경우"
    KEEPS_MOVES "the field is not copied, so that only the first placement meets any enemies"
        "맵을 복사하지 않아 첫 번째 배치에서만 적이 남아 있는 경우"
}
