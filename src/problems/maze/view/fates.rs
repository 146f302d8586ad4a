//! Where the arrows take every cell: the colours of a run, its last frame, and "why?".
//!
//! Only the memoised walk tells a cycle from what leads into it, so the other views borrow it for
//! these. Their answers are their own.

use std::rc::Rc;

use super::board;
use super::survey::{Survey, Surveyor};
use crate::base::cell_set::CellSet;
use crate::base::grid::Pos;
use crate::base::progress::Progress;
use crate::base::text::{Phrase, Text, say};
use crate::base::tone::Tone;
use crate::model::code::Line;
use crate::model::run::Why;
use crate::model::scene::{Key, MOST_STANDOUTS, Mark, Scene, Shape};
use crate::problems::maze::memo::Memo;
use crate::problems::maze::rules::Arrows;
use crate::problems::maze::step::Fate;
use crate::problems::maze::text::fates as text;

/// The path that an explanation follows.
const PATH: Tone = Tone::FOCUS.shade(12);
const IN_LEGEND: u8 = 10;

pub struct Fates {
    pub maze: Arrows,
    survey: Survey,
}

impl Fates {
    pub fn new(maze: Arrows, survey: Survey) -> Self {
        Self { maze, survey }
    }

    pub async fn find(maze: &Arrows, progress: Progress) -> Self {
        let mut surveyor = Surveyor::new(maze);
        let steps = 2 * maze.size().cells();
        progress.part(0.0, 0.8).drain(Memo::new(maze.clone()), steps, |step| surveyor.note(step)).await;
        Self::new(maze.clone(), surveyor.finish(progress.part(0.8, 1.0)).await)
    }

    #[inline]
    pub fn tone(&self, cell: Pos) -> Tone {
        self.survey.tones[cell]
    }

    pub fn of(&self, cell: Pos) -> Fate {
        match self.tone(cell) {
            Tone::CYCLE => Fate::Cycle,
            tone if tone.is_cool() => Fate::Escapes,
            _ => Fate::Trapped,
        }
    }

    /// A cell's name, in its colour.
    pub fn name(&self, cell: Pos) -> Text {
        Text::toned(self.tone(cell), cell)
    }

    /// The maze in the colours of `fill`. Of the cells that escape, the `known` show their moves.
    pub fn draw<'a>(
        &'a self,
        fill: impl Fn(Pos) -> Tone + 'a,
        known: impl Fn(Pos) -> bool + 'a,
    ) -> Scene<'a> {
        let mut scene = board::draw(&self.maze, fill, |exit| self.tone(exit).full());
        scene.glyph = Box::new(move |pos| {
            let is_shown = self.maze.size().contains(pos) && known(pos) && self.of(pos) == Fate::Escapes;
            is_shown.then(|| Shape::Count(self.survey.moves[pos]).into())
        });
        scene
    }

    /// The keys to the fates that this maze has, after that of the `waiting` cells.
    pub fn legend(&self, waiting: Option<&'static Phrase>) -> Vec<Key> {
        let Survey { exits, cycles, leads_into_cycles, .. } = self.survey;
        let cools = (0..exits.min(3) as u8).map(|hue| Tone::cool(hue).shade(IN_LEGEND));
        let warms = (0..cycles.min(2) as u8).map(|hue| Tone::warm(hue).shade(IN_LEGEND));
        let keys = [
            waiting.map(|label| Key::cells([Tone::PENDING], label)),
            (exits > 0).then(|| Key::cells(cools, &text::ESCAPES)),
            (cycles > 0).then(|| Key::cells([Tone::CYCLE], &text::ON_CYCLE)),
            leads_into_cycles.then(|| Key::cells(warms, &text::INTO_CYCLE)),
        ];
        keys.into_iter().flatten().collect()
    }

    /// The last step of a run that counted `escaped` cells.
    pub fn finale(&self, lines: &[impl Into<Line> + Copy], escaped: u32) -> Scene<'_> {
        let trapped = self.maze.trapped(escaped);
        let size = self.maze.size();
        let opening = match self.survey.cycles {
            0 => say!(text::NONE_TRAPPED),
            cycles => say!(text::SOME_TRAPPED, cycles, trapped = Text::toned(Tone::warm(0), trapped)),
        };
        let escaping = Text::toned(Tone::cool(0), escaped);
        let mut scene = self.draw(|pos| self.tone(pos), |_| true);
        scene.standouts.clone_from(&self.survey.on_cycles);
        scene.tell(lines, opening.then(say!(text::RESULT, size, trapped, escaped = escaping)));
        scene.tally = Some(say!(text::SUM, size, trapped, escaped));
        scene
    }

    /// The path from `start` to its exit, or into and round its cycle.
    pub fn why(&self, start: Pos, step: Option<u32>) -> Why {
        let lead = self.stretch(start, |fate| fate != Fate::Cycle);
        let cycle = self.stretch(lead.next, |fate| fate == Fate::Cycle);
        let cell = Text::toned(Tone::FOCUS, start);
        let entry = Text::toned(Tone::CYCLE, lead.next);
        let sentence = match self.of(start) {
            Fate::Escapes => say!(text::WHY_ESCAPES, cell, moves = lead.length, exit = self.name(lead.last)),
            Fate::Cycle => say!(text::WHY_CYCLE, cell, length = cycle.length),
            Fate::Trapped => say!(text::WHY_TRAPPED, cell, moves = lead.length, entry, length = cycle.length),
        };
        let is_short = (lead.length + cycle.length) as usize <= MOST_STANDOUTS;
        let path = std::iter::successors(Some(start), |&cell| {
            self.maze.size().contains(cell).then(|| self.maze.follow(cell))
        });
        let standouts = path.take(if is_short { (lead.length + cycle.length) as usize } else { 0 }).collect();
        let tone = move |pos| match pos {
            _ if lead.cells.contains(pos) => Some(PATH),
            _ => cycle.cells.contains(pos).then_some(Tone::CYCLE),
        };
        Why { sentence, step, tone: Rc::new(tone), standouts, marks: vec![Mark::Ring(start, Tone::FOCUS)] }
    }

    /// Follows the arrows for as long as the cells are new, and their fate is `wanted`.
    fn stretch(&self, start: Pos, wanted: fn(Fate) -> bool) -> Stretch {
        let size = self.maze.size();
        let mut path = Stretch { cells: CellSet::new(size, &[]), length: 0, last: start, next: start };
        while size.contains(path.next) && wanted(self.of(path.next)) && path.cells.insert(path.next) {
            path.length += 1;
            path.last = path.next;
            path.next = self.maze.follow(path.last);
        }
        path
    }
}

/// Part of a path.
struct Stretch {
    cells: CellSet,
    length: u32,
    last: Pos,
    next: Pos,
}
