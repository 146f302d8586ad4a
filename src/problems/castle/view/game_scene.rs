//! A recorded game, shown.

use super::aiming::Aiming;
use super::game::{Aim, GameRecord};
use super::kills::{Kill, Kinds};
use super::{board, legend};
use crate::base::grid::{Dir, Pos};
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::run::Why;
use crate::model::scene::{Entry, Glyph, Key, Mark, Panel, Scene};
use crate::problems::castle::rules::Archer;
use crate::problems::castle::step::Step;
use crate::problems::castle::targeting::Targeting;
use crate::problems::castle::text::bfs::Code;
use crate::problems::castle::text::{board as words, game as text};

impl GameRecord {
    /// `most` is the best placement's kills.
    pub fn scene(&self, step: u32, most: u32) -> Scene<'_> {
        let mut search = Aiming::idle(self.targeting, self.archer(0));
        let mut scene = match self.steps.at(step) {
            None => self.opening(),
            Some(Step::Look { archer, .. } | Step::Row { archer, .. } | Step::Aim { archer, .. }) => {
                let archer = self.archer(archer);
                let field = &self.fields[self.turns.count(step) as usize - 1];
                let count = self.search_steps.at(step).unwrap_or(0);
                search = Aiming::after(count.into(), self.targeting, field, archer);
                self.aiming(step, archer, &search)
            }
            Some(Step::Volley { targets, killed, kills, .. }) => self.volley(step, targets, killed, kills),
            Some(Step::Advance { breached, left, .. }) => self.advance(step, breached, left),
            Some(_) => self.finale(most),
        };
        if step == 1 {
            scene.light(&[Code::Placement]);
        }
        if self.turns.happened(step) {
            scene.light(&[Code::Turn]);
        }
        scene.tally = Some(say!(text::TALLY, kills = self.kills.at(step).unwrap_or(0)));
        let archers = if step == self.timeline.steps() { self.hits() } else { self.targets(step) };
        scene.panels.push(archers.shaped(3, 1));
        scene.panels.extend(search.panels());
        scene
    }

    pub fn legend(&self) -> Vec<Key> {
        let (label, has_queue) = match self.targeting {
            Targeting::Bfs | Targeting::BfsSort => (&words::SEARCHED, true),
            Targeting::Measure => (&words::MEASURED, false),
            Targeting::Masks => (&words::READ, false),
        };
        let mut kinds = Kinds::default();
        self.outcome.iter().for_each(|&kill| kinds.note(kill));

        let mut keys = legend::field(&self.start);
        keys.extend(self.any_search.then(|| legend::searched(label)));
        keys.extend((has_queue && self.any_spread).then(|| Key::cells([Tone::PENDING], &words::WAITING)));
        keys.extend(legend::fates(kinds, self.outcome.len() < self.start.enemies as usize));
        keys
    }

    fn archer(&self, number: u8) -> Archer {
        self.start.archers(self.archers)[usize::from(number)]
    }

    fn aims(&self, step: u32) -> impl Iterator<Item = (Archer, Aim)> {
        self.start.archers(self.archers).into_iter().zip(self.aims.at(step).unwrap_or_default())
    }

    fn targets(&self, step: u32) -> Panel<'static> {
        let entry = |(archer, aim): (Archer, Aim)| {
            let (state, cell) = match aim {
                Aim::Undecided => ("?".into(), archer.post),
                Aim::Nobody => (say!(text::NOBODY), archer.post),
                Aim::At(target) => (target.into(), target),
            };
            let words = Text::Joined(" → ", vec![(archer.number + 1).into(), state]);
            Entry::new(words, Tone::piece(archer.number), Some(cell))
        };
        let turn = self.turns.count(step).max(1);
        Panel::few(say!(text::TARGETS, turn), self.aims(step).map(entry).collect())
    }

    /// How many enemies each archer has shot in the whole game.
    fn hits(&self) -> Panel<'static> {
        let entry = |Archer { number, post }| {
            let hits = self.outcome.iter().filter(|kill| kill.archers().any(|archer| archer == number));
            let words = Text::Joined(": ", vec![board::name(number), hits.count().into()]);
            Entry::new(words, Tone::piece(number), Some(post))
        };
        let shared = self.outcome.iter().filter(|kill| kill.sole_archer().is_none()).count();
        Panel::few(say!(text::HITS, shared), self.start.archers(self.archers).map(entry).into())
    }

    /// The enemy on a cell. One who got through just now stands out from those who did earlier.
    fn enemy(&self, step: u32, pos: Pos) -> Option<Glyph> {
        let enemy = self.enemies.at(step, pos)?;
        if pos.row != self.behind_castle() {
            return Some(board::enemy());
        }
        let just_left = self.ends.step_of(enemy) == Some(step);
        Some(board::through(if just_left { Tone::INK } else { board::THROUGH }))
    }

    fn in_play(&self, step: u32, aiming: Option<u8>) -> Scene<'_> {
        board::draw(&self.start, &self.start.archers(self.archers), aiming, move |pos| self.enemy(step, pos))
    }

    fn shots(&self, step: u32) -> impl Iterator<Item = Mark> {
        self.aims(step).filter_map(|(archer, aim)| match aim {
            Aim::At(target) => Some(Mark::Shot(archer.post, target, Tone::piece(archer.number))),
            _ => None,
        })
    }

    fn opening(&self) -> Scene<'_> {
        let mut scene = self.in_play(0, None);
        scene.sentence = scene.sentence.then(say!(text::STANDING, columns = board::columns(self.archers)));
        scene
    }

    fn aiming(&self, step: u32, archer: Archer, search: &Aiming) -> Scene<'_> {
        let (sees, aims) = match self.targeting {
            Targeting::BfsSort => (&text::COLLECTS, &text::SORTS),
            _ => (&text::SEES, &text::AIMS),
        };
        let (line, phrase, focus) = match self.steps.at(step) {
            Some(Step::Look { cell, enemy: true, .. }) => (Code::Look, sees, cell),
            Some(Step::Look { cell, .. }) => (Code::Look, &text::LOOKS, cell),
            Some(Step::Row { nearest: Some(cell), .. }) => (Code::Look, &text::ROW, cell),
            Some(Step::Row { row, .. }) => (Code::Look, &text::EMPTY_ROW, Pos::new(row, archer.post.col)),
            Some(Step::Aim { target: Some(cell), .. }) => (Code::Aim, aims, cell),
            _ => (Code::Aim, &text::HOLDS, archer.post),
        };
        let sentence = say!(
            *phrase,
            name = board::name(archer.number),
            cell = Text::toned(Tone::FOCUS, focus),
            distance = focus.distance(archer.post),
            row = Text::Index(focus.row),
            range = self.start.range,
            n = search.candidates.len()
        );
        let mut scene = self.in_play(step, Some(archer.number));
        if self.search_steps.at(step) == Some(1) {
            scene.light(&[Code::Archer]);
        }
        scene.tell(&[line], sentence);
        scene.marks.extend(self.shots(step));
        scene.marks.push(Mark::Ring(focus, Tone::FOCUS));
        search.draw(&self.start, scene)
    }

    fn volley(&self, step: u32, targets: [Option<Pos>; 3], killed: u32, kills: u32) -> Scene<'_> {
        let kill_on = move |pos| Kill::all_of(targets).find(|kill| kill.cell == pos);
        let mut scene = self.in_play(step, None);
        scene.glyph = Box::new(move |pos| kill_on(pos).map(Kill::glyph).or_else(|| self.enemy(step, pos)));
        scene.marks.extend(Kill::all_of(targets).filter_map(Kill::mark));
        scene.marks.extend(self.shots(step));
        let shots = targets.iter().flatten().count();
        let sentence =
            if shots == 0 { say!(text::NO_VOLLEY) } else { say!(text::VOLLEY, shots, killed, kills) };
        scene.tell(&[Code::Volley], sentence);

        if let Some(shared) = Kill::all_of(targets).find(|kill| kill.sole_archer().is_none()) {
            let n = shared.archers().count();
            scene.sentence = scene.sentence.then(say!(text::SHARED, n, cell = shared.cell));
            scene.marks.push(Mark::Callout(shared.cell, Dir::Up, say!(text::ONE_KILL, n)));
        }
        scene
    }

    fn advance(&self, step: u32, breached: u32, left: u32) -> Scene<'_> {
        let mut sentence = say!(text::ADVANCE, left);
        if breached > 0 {
            sentence = sentence.then(say!(text::BREACH, n = breached));
        }
        let mut scene = self.in_play(step, None);
        scene.glides = true;
        scene.tell(&[Code::Advance], sentence);
        scene
    }

    fn finale(&self, most: u32) -> Scene<'_> {
        let kills = self.outcome.len() as u32;
        let columns = board::columns(self.archers);
        let result = say!(text::OVER, columns, kills, total = self.start.enemies);
        let verdict = if kills == most { say!(text::IS_BEST) } else { say!(text::NOT_BEST, most) };
        let mut scene = board::outcome(&self.start, self.archers, &self.outcome);
        scene.tell(&[Code::Turn, Code::Print], result.then(verdict));
        scene
    }

    pub fn why(&self, step: u32, cell: Pos) -> Option<Why> {
        let on_board =
            (0..=self.behind_castle()).contains(&cell.row) && (0..self.start.size.cols).contains(&cell.col);
        if !on_board {
            return None;
        }
        // The last step shows the enemies where they started.
        let shown = if step == self.timeline.steps() { 0 } else { step };
        let just_shot =
            || self.enemies.at(shown.checked_sub(1)?, cell).filter(|&enemy| self.was_shot_in(shown, enemy));
        let from = self.enemies.at(shown, cell).or_else(just_shot)?;

        let decided = self.ends.step_of(from)?;
        let turn = self.turns.count(decided);
        let end = self.ends.at(decided, from)?;
        let shooters = self.aims(decided).filter(|&(_, aim)| matches!(aim, Aim::At(target) if target == end));
        let names: Vec<Text> = shooters.map(|(archer, _)| board::name(archer.number)).collect();
        let sentence = if names.is_empty() {
            say!(text::WHY_THROUGH, from, turn)
        } else {
            say!(text::WHY_KILLED, from, cell = end, turn, names = Text::Joined(", ", names))
        };
        let marks = vec![Mark::Ring(cell, Tone::FOCUS)];
        Some(Why::new(sentence, Some(decided), marks))
    }

    fn was_shot_in(&self, step: u32, enemy: Pos) -> bool {
        self.ends.step_of(enemy) == Some(step) && matches!(self.steps.at(step), Some(Step::Volley { .. }))
    }
}
