//! The search over placements, recorded and shown.

use std::cmp::Reverse;

use super::board;
use crate::base::progress::Progress;
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::scene::{Entry, Panel, Scene};
use crate::problems::castle::answer;
use crate::problems::castle::placements::{Combinations, Placements};
use crate::problems::castle::rules::{Archers, Field};
use crate::problems::castle::step::Step;
use crate::problems::castle::text::bfs::Code;
use crate::problems::castle::text::search as text;
use crate::timeline::{END, Series, Timeline};

const RANKED: usize = 6;
/// A game takes far longer than the steps that `Progress::drain` is made for.
const GAMES_BETWEEN_PAUSES: u32 = 32;

#[derive(Clone, Copy)]
pub struct Score {
    pub archers: Archers,
    pub kills: u32,
}

pub struct SearchRecord {
    pub timeline: Timeline,
    scores: Series<Score>,
    /// The best so far, best first; among equals, the first tried.
    leaders: Series<[Option<Score>; RANKED]>,
}

impl SearchRecord {
    pub async fn new(field: &Field, progress: Progress) -> Self {
        let mut record = Self { timeline: Timeline::new(), scores: Series::new(), leaders: Series::new() };
        let placements = Combinations::new(field.size.cols).count();
        for step in Placements::new(field.clone(), answer::kills) {
            record.note(step);
            let tried = record.timeline.steps();
            if tried.is_multiple_of(GAMES_BETWEEN_PAUSES) {
                progress.remark(best_so_far(record.best()));
                progress.pause(tried as usize, placements).await;
            }
        }
        record
    }

    /// A stride is all the placements with the same first archer.
    fn note(&mut self, step: Step) {
        let now = self.timeline.advance(1);
        let Step::Placement { archers, kills, .. } = step else { return self.timeline.begin_stride() };
        if self.scores.at(now).is_none_or(|before| before.archers[0] != archers[0]) {
            self.timeline.begin_stride();
        }
        let score = Score { archers, kills };
        self.scores.set(now, score);

        let mut leaders = self.leaders.at(now).unwrap_or_default();
        if leaders[RANKED - 1].is_none_or(|last| kills > last.kills) {
            leaders[RANKED - 1] = Some(score);
            leaders.sort_by_key(|leader| Reverse(leader.map(|score| score.kills)));
            self.leaders.set(now, leaders);
        }
    }

    fn leader(&self, step: u32) -> Option<Score> {
        self.leaders.at(step)?[0]
    }

    pub fn best(&self) -> Score {
        self.leader(END).expect("a field has at least three columns")
    }

    /// The placement that a step tries. The last step shows the best.
    pub fn shown(&self, step: u32) -> Option<Score> {
        self.scores.set_in(step).or(self.leader(step))
    }

    pub fn ranking(&self, step: u32, shown: Option<Archers>) -> Panel {
        let entry = |Score { archers, kills }| Entry {
            text: say!(text::SCORE, columns = board::columns(archers), kills),
            tone: if Some(archers) == shown { Tone::FOCUS } else { Tone::FLOOR },
            cell: None,
            placement: Some(archers.to_vec()),
        };
        let leaders = self.leaders.at(step).unwrap_or_default();
        let n = self.scores.count(step);
        Panel::new(say!(text::RANKING, n), n as usize, &mut leaders.into_iter().flatten().map(entry))
    }

    pub fn scene<'a>(&self, field: &'a Field, step: u32) -> Scene<'a> {
        let placements = self.scores.count(END);
        let Some((shown, leader)) = self.shown(step).zip(self.leader(step)) else {
            let mut scene = board::unmanned(field.clone());
            scene.sentence = scene.sentence.then(say!(text::TO_TRY, n = placements));
            scene.panels.push(self.ranking(step, None));
            return scene;
        };
        let mut survivors = field.clone();
        answer::play(&mut survivors, shown.archers);
        let mut scene = board::outcome(field, shown.archers, &survivors);

        let columns = board::columns(shown.archers);
        let kills = Text::toned(Tone::GOOD, shown.kills);
        if step == self.timeline.steps() {
            scene.tell(&[Code::Print], say!(text::FOUND, n = placements, columns, kills));
        } else {
            let verdict =
                if leader.archers == shown.archers { say!(text::NEW_BEST) } else { best_so_far(leader) };
            scene.tell(&[Code::Placement], say!(text::TRIED, columns, kills).then(verdict));
        }
        scene.tally = Some(best_so_far(leader));
        scene.panels.push(self.ranking(step, Some(shown.archers)));
        scene
    }
}

fn best_so_far(Score { archers, kills }: Score) -> Text {
    say!(text::BEST_SO_FAR, kills, columns = board::columns(archers))
}
