//! The recording of one game. A scene replays only the turn that its step is in.

use std::rc::Rc;

use super::field::Field;
use super::game::{Aim, Game};
use super::look;
use super::step::{Archers, Step};
use crate::base::cell_set::CellSet;
use crate::base::grid::{Dir, Pos};
use crate::base::text::{Text, catalog, say};
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::run::Why;
use crate::model::scene::{Entry, Mark, Panel, Scene};

pub struct Replay {
    pub archers: Archers,
    pub steps: Vec<Step>,
    turns: Vec<Turn>,
    /// The field when the game is over.
    end: Field,
}

/// How things stand before the turn.
struct Turn {
    /// How many steps came before it.
    start: u32,
    field: Field,
    kills: u32,
}

impl Replay {
    pub fn new(puzzle: &Puzzle, archers: Archers, aim: Aim) -> Self {
        let steps: Vec<Step> = Game::new(puzzle, archers, aim).collect();
        let (mut field, mut kills) = (Field::new(puzzle), 0);
        let mut turns = vec![Turn { start: 0, field: field.clone(), kills }];
        for (step, start) in steps.iter().zip(1..) {
            match *step {
                Step::Volley { targets, .. } => kills += field.volley(targets),
                Step::Advance { .. } => {
                    field.advance();
                    turns.push(Turn { start, field: field.clone(), kills });
                }
                _ => {}
            }
        }
        Self { archers, steps, turns, end: field }
    }

    /// The turn that `step` is in, from 0.
    pub fn turn(&self, step: u32) -> usize {
        self.turns.partition_point(|turn| turn.start < step).saturating_sub(1)
    }

    /// The field as `step` shows it. The last step shows the start again, marked with each fate.
    fn field(&self, step: u32) -> &Field {
        let shown = if step as usize == self.steps.len() { 0 } else { self.turn(step + 1) };
        &self.turns[shown].field
    }

    /// `most` is the best placement's kills.
    pub fn scene(&self, step: u32, most: u32) -> Scene<'_> {
        let turn = &self.turns[self.turn(step)];
        let so_far = &self.steps[turn.start as usize..step as usize];
        let mut targets = Vec::new();
        let mut kills = turn.kills;
        for &step in so_far {
            match step {
                Step::Aim { target, .. } => targets.push(target),
                Step::Volley { kills: total, .. } => kills = total,
                _ => {}
            }
        }
        let mut scene = match so_far.last() {
            Some(&Step::Done { kills }) => self.finale(kills, most),
            last => self.in_play(self.field(step), so_far, last.copied(), &targets),
        };
        scene.tally = Some(say!(TALLY, kills));
        let title = say!(TARGETS, turn = self.turn(step) + 1, kills);
        scene.panels.push(Panel::new(title, 3, &mut |archer| {
            let target = targets.get(archer);
            let state = target.map_or("?".into(), |target| target.map_or(say!(NOBODY), Text::from));
            let text = Text::Joined(" → ", vec![say!(look::ARCHER_NAME, n = archer + 1), state]);
            let post = turn.field.post(self.archers[archer]);
            Entry::new(text, look::tone(archer as u8), Some(target.copied().flatten().unwrap_or(post)))
        }));
        scene
    }

    fn finale(&self, kills: u32, most: u32) -> Scene<'_> {
        let start = &self.turns[0].field;
        let mut scene = look::outcome(start, self.archers, &self.end);
        let (total, columns) = (start.enemies, look::columns(self.archers));
        let result = say!(OVER, columns, kills = Text::toned(Tone::GOOD, kills), total);
        scene.tell(7, result.then(if kills == most { say!(IS_BEST) } else { say!(NOT_BEST, most) }));
        scene
    }

    fn in_play<'a>(
        &'a self,
        field: &'a Field,
        so_far: &[Step],
        last: Option<Step>,
        targets: &[Option<Pos>],
    ) -> Scene<'a> {
        let shot = if let Some(Step::Volley { targets, .. }) = last { targets } else { [None; 3] };
        let advancing = matches!(last, Some(Step::Advance { .. }));
        let mut scene = look::board(field, &self.archers, move |pos| match pos {
            _ if shot.contains(&Some(pos)) => Some(look::slain()),
            _ if field.has_enemy(pos) => Some(look::enemy(Tone::INK)),
            _ if pos.row != field.size.rows + 1 => None,
            // Those who reached the castle just now stand out from those who did earlier.
            _ => self.breacher(field, pos.col).map(|from| {
                look::enemy(Tone::BAD.pale_if(!advancing || from.row + field.advanced > field.size.rows))
            }),
        });
        scene.glides = advancing;
        for (archer, target) in (0..).zip(targets).filter(|_| !advancing) {
            let post = field.post(self.archers[usize::from(archer)]);
            scene.marks.extend(target.map(|target| Mark::Shot(post, target, look::tone(archer))));
        }
        match last {
            Some(Step::Look { archer, .. } | Step::Row { archer, .. } | Step::Aim { archer, .. }) => {
                self.aiming(field, archer, so_far, scene)
            }
            Some(Step::Volley { killed, kills, .. }) => volley(shot, killed, kills, scene),
            Some(Step::Advance { breached, left, .. }) => {
                let moved = say!(ADVANCE, left);
                let breach = say!(BREACH, n = Text::toned(Tone::BAD, breached));
                scene.tell(6, if breached == 0 { moved } else { moved.then(breach) });
                scene
            }
            _ => {
                scene.sentence = scene.sentence.then(say!(STANDING, columns = look::columns(self.archers)));
                scene
            }
        }
    }

    fn aiming<'a>(&self, field: &Field, archer: u8, so_far: &[Step], mut scene: Scene<'a>) -> Scene<'a> {
        let (tone, post, name) =
            (look::tone(archer), field.post(self.archers[usize::from(archer)]), look::name(archer));
        let (mut searched, mut rows) = (CellSet::new(field.size, &[]), 0..0);
        for &step in so_far {
            match step {
                Step::Look { archer: who, cell, .. } if who == archer => _ = searched.insert(cell),
                Step::Row { archer: who, row, .. } if who == archer => rows = row..field.size.rows,
                _ => {}
            }
        }
        scene.marks.insert(0, look::reach(field, post.col, tone));
        let (line, phrase, focus) = match so_far[so_far.len() - 1] {
            Step::Look { cell, enemy, .. } => (3, if enemy { &SEES } else { &LOOKS }, cell),
            Step::Row { nearest: Some(cell), .. } => (3, &ROW, cell),
            Step::Row { row, .. } => (3, &EMPTY_ROW, Pos::new(row, post.col)),
            Step::Aim { target: Some(cell), .. } => (4, &AIMS, cell),
            _ => (4, &HOLDS, post),
        };
        let (cell, distance) = (Text::toned(Tone::FOCUS, focus), focus.distance(post));
        scene.tell(
            line,
            say!(*phrase, name, cell, distance, row = Text::Index(focus.row), range = field.range),
        );
        scene.marks.push(Mark::Ring(focus, Tone::FOCUS));
        scene.repaint(move |pos| (searched.contains(pos) || rows.contains(&pos.row)).then_some(tone.pale()))
    }

    /// Where the latest enemy to get through in this column started.
    fn breacher(&self, field: &Field, col: i16) -> Option<Pos> {
        let gone = field.size.rows - field.advanced..field.size.rows;
        gone.map(|row| Pos::new(row, col)).find(|from| field.row(from.row + field.advanced) >> col & 1 == 1)
    }

    pub fn why(&self, step: u32, cell: Pos) -> Option<Why> {
        let field = self.field(step);
        let from = match cell {
            _ if field.has_enemy(cell) => Pos::new(cell.row - field.advanced, cell.col),
            _ if cell.row == field.size.rows + 1 && (0..field.size.cols).contains(&cell.col) => {
                self.breacher(field, cell.col)?
            }
            _ => return None,
        };
        let (sentence, decided) =
            self.steps.iter().zip(1..).find_map(|(&step, at)| Some((self.fate(from, step)?, at)))?;
        Some(Why {
            sentence,
            step: Some(decided),
            tone: Rc::new(|_| None),
            marks: vec![Mark::Ring(cell, Tone::FOCUS)],
        })
    }

    /// What `step` does to the enemy that started on `from`, if anything.
    fn fate(&self, from: Pos, step: Step) -> Option<Text> {
        match step {
            Step::Volley { turn, targets, .. } => {
                let cell = Pos::new(from.row + turn as i16 - 1, from.col);
                let shooters = (0..).zip(targets).filter(|&(_, target)| target == Some(cell));
                let names: Vec<Text> = shooters.map(|(archer, _)| look::name(archer)).collect();
                (!names.is_empty())
                    .then(|| say!(WHY_KILLED, from, cell, turn, names = Text::Joined(", ", names)))
            }
            Step::Advance { turn, .. } if from.row + turn as i16 == self.end.size.rows => {
                Some(say!(WHY_THROUGH, from, turn))
            }
            _ => None,
        }
    }
}

fn volley(targets: [Option<Pos>; 3], killed: u32, kills: u32, mut scene: Scene) -> Scene {
    let shots = targets.iter().flatten().count();
    scene.tell(5, if shots == 0 { say!(NO_VOLLEY) } else { say!(VOLLEY, shots, killed, kills) });
    let aimed_at = |cell| targets.iter().filter(|&&target| target == Some(cell)).count();
    if let Some(cell) = targets.into_iter().flatten().find(|&cell| aimed_at(cell) > 1) {
        scene.sentence = scene.sentence.then(say!(SHARED, n = aimed_at(cell), cell));
        scene.marks.push(Mark::Callout(cell, Dir::Up, say!(ONE_KILL, n = aimed_at(cell))));
    }
    scene.repaint(move |pos| targets.contains(&Some(pos)).then_some(Tone::GOOD.pale()))
}

catalog! {
    TALLY "kills: {kills}" "제거: {kills}명"
    TARGETS "Targets in turn {turn} (kills: {kills})" "{turn}턴의 목표(제거 {kills}명)"
    NOBODY "nobody" "없음"
    STANDING "The archers stand in columns {columns}." "궁수는 {columns}열에 섭니다."
    LOOKS "{name} looks at {cell}, at distance {distance}: nobody there." "{name}가 거리 {distance}인 {cell} 칸을 봅니다. 비어 있습니다."
    SEES "{name} looks at {cell}, at distance {distance}: an enemy." "{name}가 거리 {distance}인 {cell} 칸을 봅니다. 적이 있습니다."
    ROW "{name} reads row {row} as one number: its nearest enemy is {cell}, at distance {distance}."
        "{name}가 {row}행의 비트를 읽습니다. 이 행에서 가장 가까운 적은 거리 {distance}인 {cell}입니다."
    EMPTY_ROW "{name} reads row {row} as one number: it is 0, so the row is empty." "{name}가 {row}행의 비트를 읽습니다. 0이므로 적이 없습니다."
    AIMS "{name} aims at {cell}, the leftmost of the nearest enemies (distance {distance})."
        "{name}가 가장 가까운(거리 {distance}) 적 중 가장 왼쪽인 {cell} 칸을 조준합니다."
    HOLDS "{name} has no enemy within range {range}." "{name}의 사정거리 {range} 안에는 적이 없습니다."
    VOLLEY "All shoot at once: {shots} {shots|arrow|arrows}, {killed} killed. Kills so far: {kills}." "동시에 쏩니다. 화살 {shots}개로 {killed}명을 제거합니다(누적 {kills}명)."
    NO_VOLLEY "Nobody is in range, so nobody shoots." "사정거리 안에 적이 없어 아무도 쏘지 않습니다."
    SHARED "{n} archers picked {cell}, and that is one kill." "궁수 {n}명이 같은 {cell} 칸을 골랐으므로 한 명으로 셉니다."
    ONE_KILL "{n} arrows, 1 kill" "화살 {n}개, 제거 1명"
    ADVANCE "The enemies move down a row, leaving {left} on the field." "적이 한 칸 내려옵니다. 남은 적은 {left}명입니다."
    BREACH "{n} reached the castle and left the game." "{n}명은 성에 닿아 게임에서 빠졌습니다."
    OVER "Game over: from columns {columns} the archers kill {kills} of {total}, marked where they started." "게임이 끝났습니다. {columns}열의 궁수가 {total}명 중 {kills}명을 제거했습니다(처음 위치에 표시)."
    IS_BEST "No placement does better." "이보다 나은 배치는 없습니다."
    NOT_BEST "The best placement kills {most}." "최선의 배치는 {most}명을 제거합니다."
    WHY_KILLED "The enemy that started on {from} is shot on {cell} in turn {turn}, by {names}."
        "{from} 칸에서 출발한 적은 {turn}턴에 {cell} 칸에서 {names}에게 제거됩니다."
    WHY_THROUGH "No archer ever picks the enemy that started on {from}. It reaches the castle in turn {turn}."
        "{from} 칸에서 출발한 적은 어느 궁수도 고르지 않아 {turn}턴에 성에 닿습니다."
}
