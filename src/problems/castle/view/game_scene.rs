//! A recorded game, shown.

use super::board;
use super::game::{Aim, GameRecord};
use crate::base::grid::{Dir, Pos};
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::run::Why;
use crate::model::scene::{Entry, Glyph, Mark, Panel, Scene};
use crate::problems::castle::rules::Archer;
use crate::problems::castle::step::Step;
use crate::problems::castle::text::bfs::Code;
use crate::problems::castle::text::board::ARCHER_NAME;
use crate::problems::castle::text::game as text;
use crate::timeline::END;

impl GameRecord {
    /// `most` is the best placement's kills.
    pub fn scene(&self, step: u32, most: u32) -> Scene<'_> {
        let mut scene = match self.steps.at(step) {
            None => self.opening(),
            Some(Step::Look { archer, .. } | Step::Row { archer, .. } | Step::Aim { archer, .. }) => {
                self.aiming(step, self.archer(archer))
            }
            Some(Step::Volley { targets, killed, kills, .. }) => self.volley(step, targets, killed, kills),
            Some(Step::Advance { breached, left, .. }) => self.advance(step, breached, left),
            Some(_) => self.finale(most),
        };
        let kills = self.kills.at(step).unwrap_or(0);
        scene.tally = Some(say!(text::TALLY, kills));
        scene.panels.push(self.targets(step, kills));
        scene
    }

    fn archer(&self, number: u8) -> Archer {
        self.start.archers(self.archers)[usize::from(number)]
    }

    fn aims(&self, step: u32) -> impl Iterator<Item = (Archer, Aim)> {
        self.start.archers(self.archers).into_iter().zip(self.aims.at(step).unwrap_or_default())
    }

    fn targets(&self, step: u32, kills: u32) -> Panel {
        let entry = |(archer, aim): (Archer, Aim)| {
            let (state, cell) = match aim {
                Aim::Undecided => ("?".into(), archer.post),
                Aim::Nobody => (say!(text::NOBODY), archer.post),
                Aim::At(target) => (target.into(), target),
            };
            let name = say!(ARCHER_NAME, n = archer.number + 1);
            Entry::new(Text::Joined(" → ", vec![name, state]), board::tone(archer.number), Some(cell))
        };
        let turn = self.turns.count(step).max(1);
        Panel::new(say!(text::TARGETS, turn, kills), 3, &mut self.aims(step).map(entry))
    }

    /// The enemy on a cell. One who got through just now stands out from those who did earlier.
    fn enemy(&self, step: u32, pos: Pos) -> Option<Glyph> {
        let enemy = self.enemies.at(step, pos)?;
        let just_left = self.ends.step_of(enemy) == Some(step);
        Some(board::enemy(if pos.row == self.behind_castle() {
            Tone::BAD.pale_if(!just_left)
        } else {
            Tone::INK
        }))
    }

    fn in_play(&self, step: u32) -> Scene<'_> {
        board::draw(&self.start, &self.archers, move |pos| self.enemy(step, pos))
    }

    fn shots(&self, step: u32) -> impl Iterator<Item = Mark> {
        self.aims(step).filter_map(|(archer, aim)| match aim {
            Aim::At(target) => Some(Mark::Shot(archer.post, target, board::tone(archer.number))),
            _ => None,
        })
    }

    fn opening(&self) -> Scene<'_> {
        let mut scene = self.in_play(0);
        scene.sentence = scene.sentence.then(say!(text::STANDING, columns = board::columns(self.archers)));
        scene
    }

    fn aiming(&self, step: u32, archer: Archer) -> Scene<'_> {
        let tone = board::tone(archer.number);
        let (line, phrase, focus) = match self.steps.at(step) {
            Some(Step::Look { cell, enemy: true, .. }) => (Code::Look, &text::SEES, cell),
            Some(Step::Look { cell, .. }) => (Code::Look, &text::LOOKS, cell),
            Some(Step::Row { nearest: Some(cell), .. }) => (Code::Look, &text::ROW, cell),
            Some(Step::Row { row, .. }) => (Code::Look, &text::EMPTY_ROW, Pos::new(row, archer.post.col)),
            Some(Step::Aim { target: Some(cell), .. }) => (Code::Aim, &text::AIMS, cell),
            _ => (Code::Aim, &text::HOLDS, archer.post),
        };
        let sentence = say!(
            *phrase,
            name = board::name(archer.number),
            cell = Text::toned(Tone::FOCUS, focus),
            distance = focus.distance(archer.post),
            row = Text::Index(focus.row),
            range = self.start.range
        );
        let mut scene = self.in_play(step);
        scene.tell(&[line], sentence);
        scene.marks.insert(0, board::reach(&self.start, archer.post.col, tone));
        scene.marks.extend(self.shots(step));
        scene.marks.push(Mark::Ring(focus, Tone::FOCUS));

        let looked_at = self.looks.at(step);
        let rows_read = self.highest_row_read(step, archer)..archer.post.row;
        scene.repaint(move |pos| {
            (looked_at.contains(pos) || rows_read.contains(&pos.row)).then_some(tone.pale())
        })
    }

    /// With bit masks, rows are read from the castle upward.
    fn highest_row_read(&self, step: u32, archer: Archer) -> i16 {
        let own_row = |step| match step {
            Step::Row { archer: reader, row, .. } if reader == archer.number => Some(row),
            _ => None,
        };
        self.steps.back_from(step).take(2).find_map(own_row).unwrap_or(archer.post.row)
    }

    fn volley(&self, step: u32, targets: [Option<Pos>; 3], killed: u32, kills: u32) -> Scene<'_> {
        let is_target = move |pos| targets.contains(&Some(pos));
        let glyph = move |pos| if is_target(pos) { Some(board::slain()) } else { self.enemy(step, pos) };
        let mut scene = board::draw(&self.start, &self.archers, glyph);
        scene.marks.extend(self.shots(step));
        let shots = targets.iter().flatten().count();
        let sentence =
            if shots == 0 { say!(text::NO_VOLLEY) } else { say!(text::VOLLEY, shots, killed, kills) };
        scene.tell(&[Code::Volley], sentence);

        let aimed_at = |cell| targets.iter().filter(|&&target| target == Some(cell)).count();
        if let Some(cell) = targets.into_iter().flatten().find(|&cell| aimed_at(cell) > 1) {
            scene.sentence = scene.sentence.then(say!(text::SHARED, n = aimed_at(cell), cell));
            scene.marks.push(Mark::Callout(cell, Dir::Up, say!(text::ONE_KILL, n = aimed_at(cell))));
        }
        scene.repaint(move |pos| is_target(pos).then_some(Tone::GOOD.pale()))
    }

    fn advance(&self, step: u32, breached: u32, left: u32) -> Scene<'_> {
        let mut sentence = say!(text::ADVANCE, left);
        if breached > 0 {
            sentence = sentence.then(say!(text::BREACH, n = Text::toned(Tone::BAD, breached)));
        }
        let mut scene = self.in_play(step);
        scene.glides = true;
        scene.tell(&[Code::Advance], sentence);
        scene
    }

    fn finale(&self, most: u32) -> Scene<'_> {
        let kills = self.kills.at(END).unwrap_or(0);
        let columns = board::columns(self.archers);
        let result =
            say!(text::OVER, columns, kills = Text::toned(Tone::GOOD, kills), total = self.start.enemies);
        let verdict = if kills == most { say!(text::IS_BEST) } else { say!(text::NOT_BEST, most) };
        let mut scene = board::outcome(&self.start, self.archers, &self.field);
        scene.tell(&[Code::Print], result.then(verdict));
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
