//! Where the arrows take every cell, for the last frame of a run and for "why?".
//!
//! Only the memoised walk tells a cycle from what leads into it, so the other views borrow it for
//! these colours. Their answers are their own.

use std::rc::Rc;

use super::board::{self, ESCAPED, TRAPPED};
use crate::base::cell_set::CellSet;
use crate::base::grid::{Grid, Pos};
use crate::base::progress::Progress;
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::code::Line;
use crate::model::run::Why;
use crate::model::scene::{Mark, Scene};
use crate::problems::maze::memo::Memo;
use crate::problems::maze::rules::Arrows;
use crate::problems::maze::step::{Fate, Step};
use crate::problems::maze::text::fates as text;

pub struct Fates {
    pub maze: Arrows,
    of: Grid<Fate>,
}

impl Fates {
    pub fn new(maze: &Arrows) -> Self {
        Self { maze: maze.clone(), of: Grid::filled(maze.size(), Fate::Escapes) }
    }

    pub async fn find(maze: &Arrows, progress: Progress) -> Self {
        let mut fates = Self::new(maze);
        let note = |step| {
            if let Step::Settle { cell, fate } = step {
                fates.settle(cell, fate);
            }
        };
        progress.drain(Memo::new(maze.clone()), 2 * maze.size().cells(), note).await;
        fates
    }

    pub fn settle(&mut self, cell: Pos, fate: Fate) {
        self.of[cell] = fate;
    }

    #[inline]
    pub fn of(&self, cell: Pos) -> Fate {
        self.of[cell]
    }

    /// The last step of a run that counted `escaped` cells.
    pub fn finale(&self, line: Line, escaped: u32) -> Scene<'_> {
        let trapped = self.maze.trapped(escaped);
        let sum = say!(
            text::SUM,
            size = self.maze.size(),
            trapped = Text::toned(TRAPPED, trapped),
            escaped = Text::toned(ESCAPED, escaped)
        );
        let opening = if trapped == 0 { say!(text::NONE_TRAPPED) } else { say!(text::SOME_TRAPPED, trapped) };
        let mut scene = board::draw(&self.maze, |pos| board::tone(self.of(pos)));
        scene.tell(line, opening.then(sum.clone()));
        scene.tally = Some(sum);
        scene
    }

    /// The path from `start` to its exit, or into and round its cycle.
    pub fn why(&self, start: Pos, step: Option<u32>) -> Why {
        let size = self.maze.size();
        let lead = self.stretch(start, |fate| fate != Fate::Cycle);
        let cycle = self.stretch(lead.next, |fate| fate == Fate::Cycle);
        let cell = Text::toned(Tone::FOCUS, start);
        let exit = Text::toned(Tone::GOOD, lead.last);
        let entry = Text::toned(Tone::CYCLE, lead.next);
        let sentence = match self.of(start) {
            Fate::Escapes => say!(text::WHY_ESCAPES, cell, moves = lead.length, exit),
            Fate::Cycle => say!(text::WHY_CYCLE, cell, length = cycle.length),
            Fate::Trapped => say!(text::WHY_TRAPPED, cell, moves = lead.length, entry, length = cycle.length),
        };
        let lead_tone = if self.of(start) == Fate::Escapes { Tone::GOOD } else { Tone::BAD };
        let tone = move |pos| match pos {
            _ if lead.cells.contains(pos) => Some(lead_tone),
            _ if cycle.cells.contains(pos) => Some(Tone::CYCLE),
            _ => size.contains(pos).then_some(Tone::FLOOR),
        };
        Why { sentence, step, tone: Rc::new(tone), marks: vec![Mark::Ring(start, Tone::FOCUS)] }
    }

    /// Follows the arrows for as long as the cells are new, and their fate is `wanted`.
    fn stretch(&self, start: Pos, wanted: fn(Fate) -> bool) -> Stretch {
        let mut path =
            Stretch { cells: CellSet::new(self.maze.size(), &[]), length: 0, last: start, next: start };
        while self.of.get(path.next).is_some_and(wanted) && path.cells.insert(path.next) {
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
