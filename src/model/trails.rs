//! The recording of a quadratic algorithm: one fresh search after another, up to a step limit.

use super::run::CUT_SHORT;
use super::scene::Scene;
use crate::base::cell_set::CellSet;
use crate::base::grid::{Pos, Size};
use crate::base::progress::Progress;
use crate::base::text::say;

/// Far enough that, on a million cells, a linear algorithm has finished long before.
pub const STEP_LIMIT: usize = 10_000_000;

/// A search this long keeps a copy of its set of cells, so that no scene has to add more.
const SNAPSHOT_EVERY: usize = 1 << 19;

/// What a step means to the recording.
pub enum Event {
    /// The search reached this cell. A search's first is its source.
    Reach(Pos),
    /// The search is over.
    Conclude,
    Done,
}

pub struct Trails {
    size: Size,
    /// Where in `cells` each was taken, and the search's cells up to there.
    snapshots: Vec<(usize, CellSet)>,
    cells: Vec<Pos>,
    /// For each concluded search, the step that concluded it.
    conclusions: Vec<u32>,
    done: bool,
}

/// The search that a step belongs to.
pub struct Trail<'a> {
    /// The cells reached so far, the source first. Empty at the start and at the end of the run.
    pub cells: &'a [Pos],
    /// The same cells.
    pub set: CellSet,
    pub concluded: bool,
    /// How many searches were concluded before this one.
    pub index: usize,
}

impl Trails {
    pub async fn record(size: Size, events: impl Iterator<Item = Event>, progress: Progress) -> Self {
        let mut trails =
            Self { size, snapshots: Vec::new(), cells: Vec::new(), conclusions: Vec::new(), done: false };
        let mut start = 0;
        progress
            .drain(events.take(STEP_LIMIT), STEP_LIMIT, |event| match event {
                Event::Reach(cell) => {
                    trails.cells.push(cell);
                    if (trails.cells.len() - start).is_multiple_of(SNAPSHOT_EVERY) {
                        trails.snapshots.push((trails.cells.len(), trails.set(start, trails.cells.len())));
                    }
                }
                Event::Conclude => {
                    start = trails.cells.len();
                    trails.conclusions.push(trails.steps() + 1);
                }
                Event::Done => trails.done = true,
            })
            .await;
        trails
    }

    /// The set of `cells[start..end]`, where a search begins at `start`.
    fn set(&self, start: usize, end: usize) -> CellSet {
        let snapshot = self.snapshots.iter().rfind(|(taken, _)| (start + 1..=end).contains(taken)).cloned();
        let (from, mut set) = snapshot.unwrap_or_else(|| (start, CellSet::new(self.size, &[])));
        for &cell in &self.cells[from..end] {
            set.insert(cell);
        }
        set
    }

    pub fn steps(&self) -> u32 {
        (self.cells.len() + self.conclusions.len()) as u32 + u32::from(self.done)
    }

    pub fn cut_short(&self) -> bool {
        !self.done
    }

    pub fn is_done(&self, step: u32) -> bool {
        self.done && step == self.steps()
    }

    /// How many searches were concluded before `step`.
    pub fn index(&self, step: u32) -> usize {
        self.conclusions.partition_point(|&end| end < step)
    }

    /// The step that concluded search number `index`.
    pub fn conclusion(&self, index: usize) -> Option<u32> {
        self.conclusions.get(index).copied()
    }

    /// How many of the steps up to `step` reached a cell.
    pub fn reached(&self, step: u32) -> usize {
        (step as usize - self.index(step + 1)).min(self.cells.len())
    }

    pub fn trail(&self, step: u32) -> Trail<'_> {
        let index = self.index(step);
        let start = index.checked_sub(1).map_or(0, |before| self.reached(self.conclusions[before]));
        let end = self.reached(step);
        Trail {
            cells: &self.cells[start..end],
            set: self.set(start, end),
            concluded: self.conclusion(index) == Some(step),
            index,
        }
    }

    /// Says so if the recording stops at `step` although the algorithm does not.
    pub fn own_up(&self, step: u32, scene: &mut Scene) {
        if self.cut_short() && step == self.steps() {
            scene.sentence = say!(CUT_SHORT, limit = STEP_LIMIT);
        }
    }
}
