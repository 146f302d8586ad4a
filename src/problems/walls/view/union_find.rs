//! The union-find scan, recorded and shown.
//!
//! A step that merges two sets still shows both colours. After it the smaller has that of the larger,
//! whichever keeps its name.

use std::rc::Rc;

use fixedbitset::FixedBitSet;

use super::plan::{Plan, Survey, with_size};
use super::summing::{SumRecorder, Summing};
use super::{board, hues};
use crate::base::grid::{Dir, Pos};
use crate::base::progress::Progress;
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::run::{Run, Why};
use crate::model::scene::{Entry, Key, Mark, Panel, Scene, Shape};
use crate::problems::walls::rules::Map;
use crate::problems::walls::step::Step;
use crate::problems::walls::text::union_find::{self as text, Code};
use crate::problems::walls::union_find::UnionFind;
use crate::timeline::{END, Groups, Series, Stamps, Ticks, Timeline};

/// A cell, and the size of its set once it had joined.
#[derive(Clone, Copy)]
struct Join {
    cell: Pos,
    size: u32,
}

struct Scan {
    joins: Series<Join>,
    /// The set that each cell joined.
    sets: Stamps<u32>,
    groups: Groups,
    started: Ticks,
    /// The steps in which a set became a whole room.
    completed: Ticks,
    absorbed: Series<u32>,
    /// The step in which each set is absorbed.
    ends: Vec<u32>,
    /// The colour of the group that each set leads.
    tones: Vec<Tone>,
}

struct Recording {
    timeline: Timeline,
    scan: Scan,
    plan: Rc<Plan>,
    summing: Summing,
}

pub async fn record(map: Map, progress: Progress) -> Box<dyn Run> {
    let plan = Survey::by_colouring(&map, progress.part(0.0, 0.4)).await;
    let mut timeline = Timeline::new();
    let mut scan = Scan::new(&plan);
    let mut sums = SumRecorder::new(map.size());
    let mut row = None;
    progress.rest().await;

    let note = |step| match step {
        Step::Join { cell, set, size, absorbed } => {
            let now = timeline.advance(3);
            if row != Some(cell.row) {
                timeline.begin_stride();
                row = Some(cell.row);
            }
            scan.note(now, Join { cell, size }, set, absorbed);
            if size == plan.size(plan.label(cell)) {
                scan.completed.tick(now);
            }
        }
        Step::Wall { cell, sum, .. } => sums.note(&mut timeline, cell, sum),
        _ => {
            timeline.advance(1);
            timeline.begin_stride();
        }
    };
    progress.part(0.4, 0.95).drain(UnionFind::new(map.clone()), map.size().cells(), note).await;

    let colour = |room| scan.colour_as(plan.first(room), plan.tone(room));
    progress.part(0.95, 1.0).drain(1..=plan.count(), plan.count() as usize, colour).await;
    Box::new(Recording { timeline, scan, plan, summing: sums.finish() })
}

impl Scan {
    fn new(plan: &Plan) -> Self {
        let mut scan = Self {
            joins: Series::new(),
            sets: Stamps::new(plan.map.size()),
            groups: Groups::with_capacity(plan.count() as usize + 1),
            started: Ticks::new(),
            completed: Ticks::new(),
            absorbed: Series::new(),
            ends: Vec::with_capacity(plan.count() as usize + 1),
            tones: Vec::with_capacity(plan.count() as usize + 1),
        };
        // Sets are numbered from 1.
        scan.add_set(Tone::WALL);
        scan
    }

    fn add_set(&mut self, tone: Tone) {
        self.groups.add();
        self.ends.push(END);
        self.tones.push(tone);
    }

    fn note(&mut self, now: u32, join: Join, set: u32, absorbed: Option<u32>) {
        self.joins.set(now, join);
        self.sets.set(now, join.cell, set);
        if join.size == 1 {
            self.started.tick(now);
            self.add_set(Tone::hue(hues::everyday(set)));
        }
        if let Some(other) = absorbed {
            self.absorbed.set(now, other);
            self.ends[other as usize] = now;
            self.groups.merge(now, set, other);
        }
    }

    /// The group that `cell` ends in has this tone from the start.
    fn colour_as(&mut self, cell: Pos, tone: Tone) {
        if let Some(leader) = self.leader(END, cell) {
            self.tones[leader as usize] = tone;
        }
    }

    #[inline]
    fn leader(&self, step: u32, cell: Pos) -> Option<u32> {
        self.sets.at(step, cell).map(|set| self.groups.leader(step, set))
    }

    fn tone(&self, step: u32, set: u32) -> Tone {
        self.tones[self.groups.leader(step, set) as usize]
    }

    fn name(&self, step: u32, set: u32) -> Text {
        Text::toned(self.tone(step, set), say!(text::SET, set = letters(set)))
    }

    fn count(&self, step: u32) -> u32 {
        self.started.count(step) - self.absorbed.count(step)
    }

    /// A set as its latest join left it.
    fn entry(&self, step: u32, Join { cell, size }: Join) -> Option<Entry> {
        let set = self.sets.at(step, cell)?;
        Some(Entry::new(with_size(letters(set), size), self.tone(step, set), Some(cell)))
    }

    /// The latest join of each set that has grown in the last row's worth of steps, latest first.
    fn recent(&self, map: &Map, step: u32) -> Vec<Join> {
        let mut listed = FixedBitSet::with_capacity(self.tones.len());
        let joins = self.joins.back_from(step).take(map.size().cols as usize);
        joins
            .filter(|join| self.leader(step, join.cell).is_some_and(|set| !listed.put(set as usize)))
            .collect()
    }

    /// The sets, the last to have grown first. One that is not recent can grow no more.
    fn table(&self, map: &Map, step: u32) -> Panel<'_> {
        let recent = self.recent(map, step);
        let n = self.count(step) as usize;
        let join = move |index: usize| match recent.get(index) {
            Some(&join) => Some(join),
            None => self.joins.at(self.completed.nth((n - 1 - index) as u32)?),
        };
        let entries = move |skipped| {
            (skipped..n).filter_map(join.clone()).filter_map(move |join| self.entry(step, join))
        };
        Panel::new(say!(text::TABLE, n), n, entries).shaped(4, 2)
    }

    /// The sets that these neighbours of a cell were in before it joined.
    fn beside(&self, map: &Map, step: u32, neighbours: &[Pos]) -> Panel<'static> {
        let before = step.saturating_sub(1);
        let is_beside = |join: &Join| {
            let set = self.leader(before, join.cell);
            neighbours.iter().any(|&cell| self.leader(before, cell) == set)
        };
        let joins = self.recent(map, before).into_iter().filter(is_beside);
        let sets: Vec<Entry> = joins.filter_map(|join| self.entry(before, join)).collect();
        Panel::few(say!(text::BESIDE, n = sets.len()), sets).shaped(4, 2)
    }

    /// The board once `cell` has joined, with the sets as they were after step `merged_by`.
    fn draw<'a>(&'a self, map: &'a Map, step: u32, merged_by: u32, cell: Pos) -> Scene<'a> {
        let leader = move |pos| self.sets.at(step, pos).map(|set| self.groups.leader(merged_by, set));
        let lit = [cell, cell.step(Dir::Up), cell.step(Dir::Left)].map(leader);
        let fill = move |pos| match leader(pos) {
            Some(group) => self.tones[group as usize].lit_if(lit.contains(&Some(group))),
            None if map.is_wall(pos) => Tone::WALL,
            None => Tone::FLOOR,
        };
        let glyph = move |pos: Pos| {
            let set = self.sets.at(step, pos)?;
            let started_it = !map.is_open(pos.step(Dir::Up)) && !map.is_open(pos.step(Dir::Left));
            (started_it && self.ends[set as usize] > merged_by)
                .then(|| Shape::Name(letters(set), None).into())
        };
        Scene::new("".into(), fill, glyph)
    }

    /// Each of the two sets' names, on the side of `cell` where it lies.
    fn merge_tags(&self, step: u32, cell: Pos, sets: [u32; 2]) -> impl Iterator<Item = Mark> {
        [Dir::Up, Dir::Left].into_iter().filter_map(move |side| {
            let leader = self.leader(step - 1, cell.step(side))?;
            let set = sets.into_iter().find(|&set| self.groups.leader(step - 1, set) == leader)?;
            Some(Mark::Tag(cell, side, letters(set).into(), self.tone(step - 1, set).pale()))
        })
    }

    fn scene<'a>(&'a self, map: &'a Map, step: u32, Join { cell, size }: Join) -> Scene<'a> {
        let absorbed = self.absorbed.set_in(step);
        let merged_by = step - u32::from(absorbed.is_some());
        let joined = self.sets.at(step, cell).unwrap_or(0);
        let name = Text::toned(Tone::FOCUS, cell);
        let set = self.name(merged_by, joined);

        let mut scene = self.draw(map, step, merged_by, cell);
        let looked_at = [cell.step(Dir::Up), cell.step(Dir::Left)];
        scene.marks.extend(looked_at.into_iter().filter(|&pos| map.size().contains(pos)).map(Mark::Glance));
        scene.marks.push(Mark::Ring(cell, Tone::FOCUS));
        scene.light(&[Code::Scan, Code::Alone]);
        if let Some(other) = absorbed {
            let sentence = say!(text::MERGE, cell = name, set, other = self.name(merged_by, other), size);
            scene.tell(&[Code::Differ, Code::Merge], sentence);
            scene.marks.extend(self.merge_tags(step, cell, [joined, other]));
        } else if size == 1 {
            scene.tell(&[Code::Start], say!(text::FRESH, cell = name, set));
        } else {
            scene.tell(&[Code::Differ, Code::Join], say!(text::JOIN, cell = name, set, size));
        }
        scene.tally = Some(say!(text::SETS, n = self.count(step)));
        scene.panels = vec![self.beside(map, step, &looked_at), self.table(map, step)];
        scene
    }
}

/// Sets have small letters, and the rooms that they become capitals.
fn letters(set: u32) -> String {
    board::letters(set).to_ascii_lowercase()
}

impl Run for Recording {
    fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    fn scene(&self, step: u32) -> Scene<'_> {
        match self.scan.joins.set_in(step) {
            Some(join) => self.scan.scene(&self.plan.map, step, join),
            None if step == 0 => {
                let panels =
                    vec![self.scan.beside(&self.plan.map, 0, &[]), self.scan.table(&self.plan.map, 0)];
                Scene { panels, ..board::bare(&self.plan.map) }
            }
            None => self.summing.scene(&self.plan, step, &[Code::Walls.line(), Code::Sum.line()]),
        }
    }

    fn legend(&self) -> Vec<Key> {
        self.plan.rooms_key(&text::KEY).into_iter().chain(self.plan.keys()).collect()
    }

    fn answer(&self) -> &str {
        &self.summing.answer
    }

    fn why(&self, _step: u32, cell: Pos) -> Option<Why> {
        let decided = self.scan.sets.step_of(cell).or_else(|| self.summing.step_of(cell));
        self.plan.why(cell, decided)
    }

    fn whole_value(&self, cell: Pos) -> u32 {
        self.plan.whole_value(cell)
    }
}
