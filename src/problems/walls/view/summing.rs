//! The walls getting their digits, which looks the same however the rooms were found.

use super::board::SUMMED;
use super::plan::Plan;
use crate::base::grid::{Pos, Size};
use crate::base::text::say;
use crate::base::tone::Tone;
use crate::model::code::Line;
use crate::model::scene::{Glyph, Panel, Scene, Shape};
use crate::problems::walls::rules::Digits;
use crate::problems::walls::text::plan as text;
use crate::timeline::{END, Series, Timeline};

/// Records the walls as they are summed.
pub struct SumRecorder {
    walls: Series<Pos>,
    digits: Digits,
    row: Option<i16>,
}

impl SumRecorder {
    pub fn new(size: Size) -> Self {
        Self { walls: Series::new(), digits: Digits::new(size), row: None }
    }

    #[inline]
    pub fn set(&mut self, step: u32, wall: Pos, sum: u32) {
        self.walls.set(step, wall);
        self.digits.set(wall, sum);
    }

    /// A step that reads a wall and its four neighbours. A row of walls is a stride.
    #[inline]
    pub fn note(&mut self, timeline: &mut Timeline, wall: Pos, sum: u32) {
        let now = timeline.advance(5);
        if self.row != Some(wall.row) {
            timeline.begin_stride();
            self.row = Some(wall.row);
        }
        self.set(now, wall, sum);
    }

    pub fn finish(self) -> Summing {
        Summing { walls: self.walls, answer: self.digits.into_text() }
    }
}

pub struct Summing {
    /// The latest wall. Walls are summed in reading order, so it tells which have been.
    walls: Series<Pos>,
    pub answer: String,
}

impl Summing {
    pub fn count(&self, step: u32) -> u32 {
        self.walls.count(step)
    }

    pub fn wall_in(&self, step: u32) -> Option<Pos> {
        self.walls.set_in(step)
    }

    pub fn step_of(&self, wall: Pos) -> Option<u32> {
        self.walls.first_step(|summed| summed >= wall)
    }

    /// Whether a wall has its digit after `step`.
    pub fn summed(&self, step: u32) -> impl Fn(Pos) -> bool + Copy + use<> {
        let latest = self.walls.at(step).unwrap_or(Pos::new(-1, 0));
        move |wall| wall <= latest
    }

    /// The digits on the walls after `step`, as the answer has them.
    pub fn digits<'a>(&'a self, plan: &'a Plan, step: u32) -> impl Fn(Pos) -> Option<Glyph> + 'a {
        let summed = self.summed(step);
        let line_length = plan.map.size().cols as usize + 1;
        move |pos| {
            let printed = self.answer.as_bytes()[pos.row as usize * line_length + pos.col as usize];
            (plan.map.is_wall(pos) && summed(pos)).then(|| Shape::Number((printed - b'0').into()).into())
        }
    }

    /// A step after the rooms are known, which runs these `lines` of the pseudocode.
    pub fn scene<'a>(&'a self, plan: &'a Plan, step: u32, lines: &[Line]) -> Scene<'a> {
        let wall = self.wall_in(step);
        let lit = wall.map_or([0; 4], |wall| wall.neighbours().map(|side| plan.label(side)));
        let summed = self.summed(step);
        let fill = move |pos: Pos| {
            let room = plan.label(pos);
            let is_lit = (room == lit[0]) | (room == lit[1]) | (room == lit[2]) | (room == lit[3]);
            let as_room = plan.tone(room).lit_if(is_lit);
            let as_wall = if summed(pos) { SUMMED } else { Tone::WALL };
            if room == 0 { as_wall } else { as_room }
        };
        let digits = self.digits(plan, step);
        // The rooms in the sum have their names beside the wall.
        let name = move |pos| plan.name_on(pos).filter(|_| !lit.contains(&plan.label(pos)));
        let glyph = move |pos| name(pos).or_else(|| digits(pos));

        let walls = self.count(END);
        let mut scene = Scene::new(say!(text::DONE, walls, n = plan.count()), fill, glyph);
        scene.light(if wall.is_some() { lines } else { &lines[..1] });
        scene.tally = Some(say!(text::SUMMED_WALLS, walls));
        let mut beside = Vec::new();
        if let Some(wall) = wall {
            beside.extend(plan.beside(wall).iter().map(|room| plan.entry(room.id, room.size)));
            scene.sentence = plan.explain_wall(wall);
            scene.marks = plan.wall_marks(wall);
            scene.tally = Some(say!(text::WALL_SUM, done = self.count(step), walls, sum = plan.sum(wall)));
        }
        scene.panels.push(Panel::few(say!(text::BESIDE, n = beside.len()), beside).shaped(4, 2));
        scene.panels.push(plan.table(plan.count(), plan.size(plan.count())));
        scene
    }
}
