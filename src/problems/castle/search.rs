//! The recording of the search: one score per placement, and the one game being watched.

use super::field::Field;
use super::game::{self, Aim, Placements};
use super::replay::Replay;
use super::step::{Archers, Step};
use super::{look, masks};
use crate::base::grid::Pos;
use crate::base::progress::Progress;
use crate::base::text::{Text, catalog, say};
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::run::{Choice, Run, Why};
use crate::model::scene::{Entry, Panel, Scene};

const RANKED: usize = 6;

#[derive(Clone, Copy)]
pub struct Score {
    pub archers: Archers,
    pub kills: u32,
}

struct Recording {
    puzzle: Puzzle,
    field: Field,
    aim: Aim,
    scores: Vec<Score>,
    best: Score,
    answer: String,
    /// `None` while the search itself is watched.
    game: Option<Replay>,
}

/// Every placement's score, and the first of the best.
///
/// It uses bit masks whichever way the watched game aims: searching cell by cell takes many
/// seconds on a wide, sparse field.
pub async fn score_all(puzzle: &Puzzle, progress: Progress) -> (Vec<Score>, Score) {
    let cols = puzzle.size().cols as usize;
    let (mut scores, mut best) = (Vec::new(), Score { archers: [0, 1, 2], kills: 0 });
    for step in Placements::new(puzzle, masks::aim) {
        let Step::Placement { archers, kills, .. } = step else { continue };
        if kills > best.kills {
            best = Score { archers, kills };
            progress.remark(say!(BEST_SO_FAR, kills, columns = look::columns(archers)));
        }
        scores.push(Score { archers, kills });
        if scores.len() % 32 == 0 {
            progress.pause(scores.len(), cols * (cols - 1) * (cols - 2) / 6).await;
        }
    }
    (scores, best)
}

pub async fn record(puzzle: Puzzle, aim: Aim, progress: Progress) -> Box<dyn Run> {
    let (scores, best) = score_all(&puzzle, progress).await;
    let (field, game) = (Field::new(&puzzle), Some(Replay::new(&puzzle, best.archers, aim)));
    Box::new(Recording { puzzle, field, aim, scores, best, answer: format!("{}\n", best.kills), game })
}

/// The best of `scores`; among equals, the first tried.
fn leaders(scores: &[Score]) -> Vec<Score> {
    let mut top: Vec<Score> = Vec::new();
    for &score in scores {
        if top.len() < RANKED || score.kills > top[RANKED - 1].kills {
            top.insert(top.partition_point(|other| other.kills >= score.kills), score);
            top.truncate(RANKED);
        }
    }
    top
}

fn ranking(scores: &[Score], shown: Option<Archers>) -> Panel {
    let entry = |Score { archers, kills }| Entry {
        text: say!(SCORE, columns = look::columns(archers), kills),
        tone: if Some(archers) == shown { Tone::FOCUS } else { Tone::FLOOR },
        cell: None,
        placement: Some(archers.to_vec()),
    };
    let entries: Vec<Entry> = leaders(scores).into_iter().map(entry).collect();
    Panel { title: say!(RANKING, n = scores.len()), more: scores.len() - entries.len(), entries }
}

impl Recording {
    /// The placement that a step of the search shows.
    fn shown(&self, step: u32) -> Option<Score> {
        Some(self.scores.get(step.checked_sub(1)? as usize).copied().unwrap_or(self.best))
    }

    fn searching(&self, step: u32) -> Scene<'_> {
        let tried = &self.scores[..self.scores.len().min(step as usize)];
        let Some(Score { archers, kills }) = self.shown(step) else {
            let scene = look::still(&self.puzzle);
            let sentence = scene.sentence.then(say!(TO_TRY, n = self.scores.len()));
            return Scene { sentence, panels: vec![ranking(tried, None)], ..scene };
        };
        let mut end = self.field.clone();
        game::play(&mut end, archers, masks::aim as Aim);
        let (mut scene, leader) = (look::outcome(&self.field, archers, &end), leaders(tried)[0]);
        let (columns, score) = (look::columns(archers), Text::toned(Tone::GOOD, kills));
        let so_far = say!(BEST_SO_FAR, kills = leader.kills, columns = look::columns(leader.archers));
        if step == self.steps() {
            scene.tell(7, say!(FOUND, n = tried.len(), columns, kills = score));
        } else {
            let verdict = if leader.archers == archers { say!(NEW_BEST) } else { so_far.clone() };
            scene.tell(0, say!(TRIED, columns, kills = score).then(verdict));
        }
        Scene { tally: Some(so_far), panels: vec![ranking(tried, Some(archers))], ..scene }
    }
}

impl Run for Recording {
    fn steps(&self) -> u32 {
        self.game.as_ref().map_or(self.scores.len() + 1, |game| game.steps.len()) as u32
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        let Some(game) = &self.game else { return self.searching(step) };
        let mut scene = game.scene(step, self.best.kills);
        scene.panels.push(ranking(&self.scores, Some(game.archers)));
        scene
    }

    /// A turn of a game; in the search, all placements with the same first archer.
    fn stride(&self, step: u32) -> u32 {
        match &self.game {
            _ if step == self.steps() => u32::MAX,
            Some(game) => game.turn(step) as u32,
            None => self.scores[step as usize - 1].archers[0] as u32,
        }
    }

    fn examined(&self, step: u32) -> u64 {
        step.into()
    }

    fn answer(&self) -> &str {
        &self.answer
    }

    fn why(&self, step: u32, cell: Pos) -> Option<Why> {
        if let Some(game) = &self.game {
            return game.why(step, cell);
        }
        let game = Replay::new(&self.puzzle, self.shown(step).unwrap_or(self.best).archers, masks::aim);
        game.why(0, cell).map(|why| Why { step: None, ..why })
    }

    fn choose(&mut self, choice: &Choice) {
        let archers = game::chosen(choice).unwrap_or(self.best.archers);
        if choice.search || self.game.as_ref().is_none_or(|game| game.archers != archers) {
            self.game = (!choice.search).then(|| Replay::new(&self.puzzle, archers, self.aim));
        }
    }
}

catalog! {
    RANKING "Best of {n} {n|placement|placements}" "상위 배치(전체 {n}개)"
    SCORE "{columns} → {kills} {kills|kill|kills}" "{columns}열 → {kills}명"
    BEST_SO_FAR "Best so far: {kills}, from columns {columns}." "지금까지 최고 기록은 {columns}열의 {kills}명입니다."
    TO_TRY "Placements to try: {n}." "해 볼 배치는 {n}개입니다."
    TRIED "Archers in columns {columns} kill {kills}." "궁수를 {columns}열에 두면 {kills}명을 제거합니다."
    NEW_BEST "That is the best so far." "지금까지의 최고 기록입니다."
    FOUND "Of {n} {n|placement|placements}, none beats columns {columns}: the answer is {kills}."
        "배치 {n}개 중 최선은 {columns}열입니다. 답은 {kills}입니다."
}
