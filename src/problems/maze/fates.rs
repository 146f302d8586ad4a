//! What becomes of every cell: the last frame of any run, and the answer to "why?".

use std::rc::Rc;
use std::sync::Arc;

use super::look::{self, TRAPPED, follow};
use super::memo::Memo;
use super::step::{Fate, Step};
use crate::base::cell_set::CellSet;
use crate::base::grid::{Grid, Pos};
use crate::base::progress::Progress;
use crate::base::text::{Text, catalog, say};
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::run::Why;
use crate::model::scene::{Mark, Scene};

pub struct Fates {
    pub arrows: Arc<Grid<u8>>,
    pub of: Grid<Fate>,
    pub escaped: u32,
    pub answer: String,
}

impl Fates {
    pub async fn find(puzzle: &Puzzle, progress: Progress) -> Self {
        let (mut of, mut total) = (Grid::filled(puzzle.size(), Fate::Escapes).await, 0);
        progress
            .drain(Memo::paced(puzzle).await, 2 * puzzle.size().cells(), |step| match step {
                Step::Settle { cell, fate } => of[cell] = fate,
                Step::Done { escaped, .. } => total = escaped,
                _ => {}
            })
            .await;
        Self { arrows: puzzle.grid.clone(), of, escaped: total, answer: format!("{total}\n") }
    }

    /// The last step, which is `line` of the pseudocode.
    pub fn finale(&self, line: u8) -> Scene<'_> {
        let (size, escaped) = (self.of.size(), self.escaped);
        let trapped = size.cells() as u32 - escaped;
        let mut scene = look::board(&self.arrows, |pos| look::tone(self.of[pos]));
        let sum = say!(
            SUM,
            size,
            trapped = Text::toned(TRAPPED, trapped),
            escaped = Text::toned(look::ESCAPED, escaped)
        );
        scene.tell(
            line,
            if trapped == 0 { say!(NONE_TRAPPED) } else { say!(SOME_TRAPPED, trapped) }.then(sum.clone()),
        );
        scene.tally = Some(sum);
        scene
    }

    /// The path from `start` to its exit, or into and round its cycle.
    pub fn why(&self, start: Pos, step: Option<u32>) -> Why {
        let size = self.of.size();
        let (mut lead, mut cycle) = (CellSet::new(size, &[]), CellSet::new(size, &[]));
        let (mut at, mut last, mut moves, mut length) = (start, start, 0_u32, 0_u32);
        while size.contains(at) && self.of[at] != Fate::Cycle {
            lead.insert(at);
            (last, at, moves) = (at, follow(&self.arrows, at), moves + 1);
        }
        while size.contains(at) && cycle.insert(at) {
            (at, length) = (follow(&self.arrows, at), length + 1);
        }
        let (cell, entry) = (Text::toned(Tone::FOCUS, start), Text::toned(Tone::CYCLE, at));
        let (sentence, tone) = match self.of[start] {
            Fate::Escapes => {
                (say!(WHY_ESCAPES, cell, moves, exit = Text::toned(Tone::GOOD, last)), Tone::GOOD)
            }
            Fate::Cycle => (say!(WHY_CYCLE, cell, length), Tone::BAD),
            Fate::Trapped => (say!(WHY_TRAPPED, cell, moves, entry, length), Tone::BAD),
        };
        let tone = move |pos| match pos {
            _ if lead.contains(pos) => Some(tone),
            _ if cycle.contains(pos) => Some(Tone::CYCLE),
            _ => size.contains(pos).then_some(Tone::FLOOR),
        };
        Why { sentence, step, tone: Rc::new(tone), marks: vec![Mark::Ring(start, Tone::FOCUS)] }
    }
}

catalog! {
    SUM "{size} − {trapped} trapped = {escaped}" "{size} − 갇힌 칸 {trapped} = {escaped}"
    NONE_TRAPPED "Every cell escapes:" "모든 칸이 탈출합니다."
    SOME_TRAPPED "{trapped} cells are on a cycle or lead into one:" "{trapped}칸은 사이클 위에 있거나 사이클로 이어집니다."
    WHY_ESCAPES "{cell} escapes: its arrows leave the grid by the exit {exit} after {moves} {moves|move|moves}."
        "{cell} 칸은 탈출합니다. {moves}번 이동하면 출구 {exit} 칸을 지나 밖으로 나갑니다."
    WHY_CYCLE "{cell} is trapped: it is on a cycle of {length} cells." "{cell} 칸은 갇힙니다. 길이가 {length}인 사이클 위에 있습니다."
    WHY_TRAPPED "{cell} is trapped: after {moves} {moves|move|moves} it enters a cycle of {length} cells at {entry}."
        "{cell} 칸은 갇힙니다. {moves}번 이동하면 {entry} 칸에서 길이가 {length}인 사이클에 들어갑니다."
}
