//! Find the rooms in one scan, with union-find.
//!
//! A cell joins the set above it or to its left, or starts one. Where those two differ, they merge:
//!
//! ```text
//! 1 # 2      1 # 1
//! 1 1 ?      1 1 1
//! ```
//!
//! The older set always absorbs the newer, so a room's root is the set of its first cell, and one
//! pass forward numbers the rooms as a colouring would.

use super::colouring::{self, Frontier};
use super::dfs::Dfs;
use super::plan::Plan;
use super::rooms::{Labeller, Rooms, Solver};
use super::step::{Step, answer};
use super::{hues, look};
use crate::base::grid::{Grid, Pos};
use crate::base::progress::Progress;
use crate::base::text::{Text, catalog, say};
use crate::base::tone::Tone;
use crate::model::problem::Algorithm;
use crate::model::puzzle::Puzzle;
use crate::model::run::{Run, Why};
use crate::model::scene::{Entry, Mark, PANEL_ENTRIES, Panel, Scene, Shape};
use crate::model::steps::erase;

pub static ALGORITHM: Algorithm = Algorithm {
    id: "union-find",
    name: &NAME,
    code: &CODE,
    steps: |puzzle, _| erase(Solver::<UnionFind>::new(puzzle)),
    solve: Some(|puzzle| answer(puzzle.size(), Solver::<UnionFind>::new(puzzle))),
    record: |puzzle, progress| Box::pin(record(puzzle, progress)),
};

/// The sets' sizes live in [`Rooms::sizes`]. Set 0 is the walls'.
pub struct UnionFind {
    pub parents: Vec<u32>,
}

impl UnionFind {
    #[inline(always)]
    pub fn find(&mut self, mut set: u32) -> u32 {
        let parents = &mut self.parents[..];
        loop {
            let parent = parents[set as usize];
            let grandparent = parents[parent as usize];
            if parent == grandparent {
                return parent;
            }
            parents[set as usize] = grandparent;
            set = grandparent;
        }
    }

    /// Replaces every set's number with its room's.
    fn number_rooms(&mut self, rooms: &mut Rooms) {
        let mut count = 0;
        for set in 1..self.parents.len() {
            self.parents[set] = match self.parents[set] as usize {
                root if root == set => {
                    count += 1;
                    rooms.sizes[count] = rooms.sizes[set];
                    count as u32
                }
                older => self.parents[older],
            };
        }
        let nothing_merged = rooms.sizes.len() == count + 1;
        if nothing_merged {
            return;
        }
        rooms.sizes.truncate(count + 1);
        for row in 0..rooms.labels.size().rows {
            for label in rooms.labels.row_mut(row) {
                *label = self.parents[*label as usize];
            }
        }
    }
}

impl Labeller for UnionFind {
    fn new(rooms: &Rooms) -> Self {
        let mut parents = Vec::with_capacity(rooms.sizes.capacity());
        parents.push(0);
        Self { parents }
    }

    #[inline(always)]
    fn next(&mut self, rooms: &mut Rooms) -> Option<Step> {
        let Some(cell) = rooms.next_open() else {
            self.number_rooms(rooms);
            return None;
        };
        // The cell on the left was labelled just now, with a root.
        let [up, _, left, _] = rooms.labels.around(cell);
        let up = self.find(up);
        let (older, mut set, mut absorbed) = (up.min(left), up.max(left), None);
        if set == 0 {
            set = self.parents.len() as u32;
            self.parents.push(set);
            rooms.sizes.push(0);
        } else if (older != 0) & (older != set) {
            self.parents[set as usize] = older;
            rooms.sizes[older as usize] += rooms.sizes[set as usize];
            (set, absorbed) = (older, Some(set));
        }
        rooms.labels[cell] = set;
        rooms.sizes[set as usize] += 1;
        Some(Step::Join { cell, set, size: rooms.sizes[set as usize], absorbed })
    }
}

#[derive(Clone, Copy)]
struct Set {
    born: u32,
    /// The step at which it was absorbed (`u32::MAX` if never), and by which set.
    absorbed: u32,
    by: u32,
    tone: Tone,
}

struct Recording {
    /// Only the scan is recorded here; summing is the same in every algorithm that labels.
    plan: Plan,
    /// The set that each open cell joined; 0 for walls.
    joined: Grid<u32>,
    /// For each step: the cell, and the size of its set then.
    order: Vec<(Pos, u32)>,
    sets: Vec<Set>,
}

async fn record(puzzle: Puzzle, progress: Progress) -> Box<dyn Run> {
    let plan = colouring::record::<Dfs>(puzzle.clone(), Frontier::Stack, progress.part(0.0, 0.6)).await.plan;
    let solver = Solver::<UnionFind>::paced(&puzzle).await;
    let (open, mut joined) = (plan.rooms.open, puzzle.grid.map(|_| 0).await);
    let (mut order, mut sets) =
        (Vec::with_capacity(open), vec![Set { born: 0, absorbed: u32::MAX, by: 0, tone: Tone::WALL }]);
    let note = |step| {
        let Step::Join { cell, set, size, absorbed } = step else { return };
        order.push((cell, size));
        joined[cell] = set;
        if size == 1 {
            // A set that will last has its room's colour from the start.
            let room = plan.rooms.labels[cell];
            let tone =
                if plan.first(room) == cell { plan.tone(room) } else { Tone::hue(hues::everyday(set)) };
            sets.push(Set { born: order.len() as u32, absorbed: u32::MAX, by: 0, tone });
        } else if let Some(other) = absorbed {
            sets[other as usize] = Set { absorbed: order.len() as u32, by: set, ..sets[other as usize] };
        }
    };
    progress.part(0.6, 1.0).drain(solver.take(open), open, note).await;
    Box::new(Recording { plan, joined, order, sets })
}

impl Recording {
    fn name(&self, set: u32) -> Text {
        Text::toned(self.sets[set as usize].tone, say!(SET, set))
    }

    /// Every set's tone after `step`, which is its root's, and how many roots there are.
    fn tones(&self, step: u32, lit: u32) -> (Vec<Tone>, usize) {
        let born = self.sets.partition_point(|set| set.born <= step);
        let (mut all, mut live) = (vec![Tone::WALL; born], 0);
        let (tones, sets) = (all.as_mut_slice(), &self.sets[..born]);
        for index in 1..born {
            let Set { absorbed, by, tone, .. } = sets[index];
            let (stands, own) = (absorbed > step, tone.pale_if(index as u32 != lit));
            tones[index] = std::hint::select_unpredictable(stands, own, tones[by as usize]);
            live += usize::from(stands);
        }
        (all, live)
    }

    /// The set that `cell` is in after `step`.
    fn root(&self, cell: Pos, step: u32) -> u32 {
        let mut set = self.joined[cell];
        while self.sets[set as usize].absorbed <= step {
            set = self.sets[set as usize].by;
        }
        set
    }

    /// The set that `cell` was in until it was absorbed at `step`.
    fn absorbed(&self, cell: Pos, step: u32) -> Option<u32> {
        let set = self.root(cell, step - 1);
        (self.sets[set as usize].absorbed == step).then_some(set)
    }

    /// The sets that grew last. A set's size is the one noted at its latest step.
    fn table(&self, step: u32, live: usize) -> Panel {
        let (mut seen, mut entries) = (Vec::new(), Vec::new());
        for &(cell, size) in self.order[..step as usize].iter().rev().take(1 << 14) {
            if entries.len() == live.min(PANEL_ENTRIES) {
                break;
            }
            let set = self.root(cell, step);
            if !seen.contains(&set) {
                seen.push(set);
                entries.push(Entry::new(say!(SET_SIZE, set, size), self.sets[set as usize].tone, Some(cell)));
            }
        }
        Panel { title: say!(TABLE, n = live), more: live - entries.len(), entries }
    }

    fn scanning(&self, step: u32) -> Scene<'_> {
        let (cell, size) = self.order[step as usize - 1];
        let set = self.joined[cell];
        let (tones, live) = self.tones(step, set);
        let fill = move |pos: Pos| match self.joined[pos] {
            joined if pos <= cell => tones.as_slice()[joined as usize],
            joined => [Tone::FLOOR, Tone::WALL][usize::from(joined == 0)],
        };
        let (name, own) = (Text::toned(Tone::FOCUS, cell), self.name(set));
        let glyph = move |pos| (pos == cell).then_some(Shape::Count(size).into());
        let mut scene = Scene::new(Text::Number(0), fill, glyph);
        let [up, _, left, _] = cell.neighbours();
        match self.absorbed(up, step).or(self.absorbed(left, step)) {
            Some(other) => scene.tell(4, say!(MERGE, cell = name, set = own, other = self.name(other), size)),
            None if size == 1 => scene.tell(2, say!(FRESH, cell = name, set = own)),
            None => scene.tell(5, say!(JOIN, cell = name, set = own, size)),
        }
        scene
            .marks
            .extend([up, left].into_iter().filter(|&pos| self.joined.size().contains(pos)).map(Mark::Glance));
        scene.marks.push(Mark::Ring(cell, Tone::FOCUS));
        Scene { tally: Some(say!(SETS, n = live)), panels: vec![self.table(step, live)], ..scene }
    }
}

impl Run for Recording {
    fn steps(&self) -> u32 {
        self.plan.steps()
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        match step {
            0 => Scene { panels: vec![self.table(0, 0)], ..look::bare(&self.plan.rooms.cells) },
            _ if step > self.plan.open() => self.plan.summing(step, 7),
            _ => self.scanning(step),
        }
    }

    fn stride(&self, step: u32) -> u32 {
        self.plan.summing_stride(step).unwrap_or_else(|| self.order[step as usize - 1].0.row as u32)
    }

    fn examined(&self, step: u32) -> u64 {
        self.plan.examined(step, 3)
    }

    fn answer(&self) -> &str {
        &self.plan.answer
    }

    fn why(&self, _step: u32, cell: Pos) -> Option<Why> {
        let step = match self.joined.get(cell)? {
            0 => self.plan.step_of(cell),
            _ => self.order.partition_point(|&(other, _)| other <= cell) as u32,
        };
        Some(self.plan.why(cell, Some(step)))
    }

    fn whole_value(&self, cell: Pos) -> u32 {
        self.plan.whole_value(cell)
    }
}

catalog! {
    NAME "Union-find in one scan" "유니온 파인드"
    CODE "for each open cell, in reading order:\n  if neither up nor left is open:\n    start a set\n  else if find(up) ≠ find(left):\n    union them; join that set\n  else: join their set\nfor each wall:\n  print (1 + distinct sets) mod 10"
        "for 빈 칸마다(위에서부터 차례로):\n  if 위와 왼쪽이 모두 막힘:\n    새 집합 만들기\n  else if find(위) ≠ find(왼쪽):\n    union 하고 그 집합에 넣기\n  else: 이웃의 집합에 넣기\nfor 벽마다:\n  (1 + 서로 다른 집합의 크기) % 10"
    SET "set {set}" "{set}번 집합"
    SET_SIZE "set {set}: {size}" "{set}번: {size}칸"
    SETS "sets: {n}" "집합: {n}개"
    TABLE "Sets ({n}) and their sizes, latest first" "집합과 크기(최근 것부터): {n}개"
    FRESH "Nothing is open above {cell} or to its left, so it starts {set}." "{cell} 칸의 위와 왼쪽이 모두 막혀 있으므로 {set}을 새로 만듭니다."
    JOIN "{cell} joins {set}, which grows to {size} cells." "{cell} 칸을 {set}에 넣습니다. 크기는 이제 {size}입니다."
    MERGE "{cell} links two sets: {set} absorbs {other} and grows to {size} cells."
        "{cell} 칸이 두 집합을 잇습니다. {other}을 {set}에 합쳐 크기는 이제 {size}입니다."
}
