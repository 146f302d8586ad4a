//! The finished floor plan: the summing half of a run, and the answer to "why?".

use std::rc::Rc;

use super::hues::Looks;
use super::look::SUMMED;
use super::rooms::{Rooms, walls_in};
use super::step::{Room, WALL};
use crate::base::grid::{Dir, Pos};
use crate::base::text::{Text, catalog, say};
use crate::base::tone::Tone;
use crate::model::run::Why;
use crate::model::scene::{Entry, Glyph, Mark, Panel, Scene, Shape};

pub struct Plan {
    pub rooms: Rc<Rooms>,
    pub answer: String,
    looks: Looks,
    /// How many walls there are above each row, and last in all.
    walls_above: Vec<u32>,
}

impl Plan {
    pub fn new(rooms: Rooms, looks: Looks, answer: String) -> Self {
        let mut walls_above = vec![0];
        for row in rooms.cells.rows() {
            walls_above.push(walls_above[walls_above.len() - 1] + walls_in(row) as u32);
        }
        Self { rooms: Rc::new(rooms), answer, looks, walls_above }
    }

    /// The number of open cells, and so of the steps before summing starts.
    pub fn open(&self) -> u32 {
        self.rooms.open as u32
    }

    /// A step for each open cell, one for each wall, and the last.
    pub fn steps(&self) -> u32 {
        self.rooms.cells.size().cells() as u32 + 1
    }

    /// [`Tone::WALL`] for room 0.
    #[inline]
    pub fn tone(&self, room: u32) -> Tone {
        self.looks.tones[room as usize]
    }

    pub fn first(&self, room: u32) -> Pos {
        self.looks.firsts[room as usize]
    }

    pub fn name(&self, room: u32) -> Text {
        Text::toned(self.tone(room), say!(ROOM, room))
    }

    /// A room's size, on its first cell.
    pub fn size_label(&self, pos: Pos) -> Option<Glyph> {
        let room = self.rooms.labels[pos];
        (room != 0 && self.first(room) == pos).then(|| Shape::Count(self.rooms.sizes[room as usize]).into())
    }

    pub fn whole_value(&self, cell: Pos) -> u32 {
        if self.rooms.cells[cell] == WALL { self.rooms.beside(cell).1 } else { 0 }
    }

    /// A wall's digit, if it comes no later than `last`.
    pub fn digit_label(&self, pos: Pos, last: Pos) -> Option<Glyph> {
        (self.rooms.cells[pos] == WALL && pos <= last)
            .then(|| Shape::Number(self.whole_value(pos) % 10).into())
    }

    pub fn walls_before(&self, cell: Pos) -> u32 {
        self.walls_above[cell.row as usize]
            + walls_in(&self.rooms.cells.row(cell.row)[..cell.col as usize]) as u32
    }

    /// The step that sums `wall`.
    pub fn step_of(&self, wall: Pos) -> u32 {
        self.open() + self.walls_before(wall) + 1
    }

    /// The wall that a step after the labelling sums; `None` for the last step.
    fn wall_of(&self, step: u32) -> Option<Pos> {
        let index = step - self.open() - 1;
        let row = self.walls_above.partition_point(|&above| above <= index) - 1;
        let walls = self.rooms.cells.rows().nth(row)?.iter().zip(0..).filter(|&(&cell, _)| cell == WALL);
        walls.map(|(_, col)| Pos::new(row as i16, col)).nth((index - self.walls_above[row]) as usize)
    }

    /// A row of walls is a stride. `None` while labelling, whose strides are numbered below these.
    pub fn summing_stride(&self, step: u32) -> Option<u32> {
        (step > self.open())
            .then(|| self.wall_of(step).map_or(u32::MAX, |wall| self.steps() + wall.row as u32))
    }

    /// A wall reads itself and its four neighbours.
    pub fn examined(&self, step: u32, per_open_cell: u64) -> u64 {
        let (labelled, last) = (step.min(self.open()), u32::from(step == self.steps()));
        per_open_cell * u64::from(labelled) + 5 * u64::from(step - labelled - last) + u64::from(last)
    }

    fn entry(&self, room: u32, size: u32) -> Entry {
        Entry::new(say!(ROOM_SIZE, room, size), self.tone(room), Some(self.first(room)))
    }

    /// The rooms up to `latest`, which has `size` cells so far.
    pub fn table(&self, latest: u32, size: u32) -> Panel {
        Panel::new(say!(TABLE, n = latest), latest as usize, &mut |index| {
            let room = latest - index as u32;
            self.entry(room, if index == 0 { size } else { self.rooms.sizes[room as usize] })
        })
    }

    /// The rooms beside a wall, by number, and its sum written out.
    fn sum(&self, wall: Pos) -> (Vec<Room>, Text) {
        let (beside, sum) = self.rooms.beside(wall);
        let mut rooms: Vec<Room> = Vec::new();
        for &room in beside.iter() {
            rooms.insert(rooms.partition_point(|other| other.id < room.id), room);
        }
        let sizes = rooms.iter().map(|room| Text::toned(self.tone(room.id), room.size));
        let terms = Text::Joined(" + ", [Text::Number(1)].into_iter().chain(sizes).collect());
        let written = if rooms.is_empty() { terms } else { Text::Joined(" = ", vec![terms, sum.into()]) };
        (rooms, written)
    }

    fn explain(&self, wall: Pos) -> Text {
        let ((rooms, sum), cell) = (self.sum(wall), Text::toned(Tone::FOCUS, wall));
        if rooms.is_empty() {
            return say!(ALONE, cell);
        }
        let names = Text::Joined(", ", rooms.iter().map(|room| self.name(room.id)).collect());
        let sentence = say!(SUM, cell, names, sum, digit = self.whole_value(wall) % 10);
        let sides = self.rooms.labels.around(wall).into_iter().filter(|&label| label != 0).count();
        if sides > rooms.len() { sentence.then(say!(ONCE)) } else { sentence }
    }

    /// A step after the labelling, which is `line` of the pseudocode.
    pub fn summing(&self, step: u32, line: u8) -> Scene<'_> {
        let wall = self.wall_of(step);
        let last = wall.unwrap_or(Pos::new(i16::MAX, 0));
        let [a, b, c, d] = wall.map_or([0; 4], |wall| self.rooms.labels.around(wall));
        let fill = move |pos: Pos| {
            let room = self.rooms.labels[pos];
            let lit = (room == a) | (room == b) | (room == c) | (room == d);
            let wall = if pos <= last { SUMMED } else { Tone::WALL };
            [self.tone(room).pale_if(!lit), wall][usize::from(room == 0)]
        };
        let glyph = move |pos| self.size_label(pos).or_else(|| self.digit_label(pos, last));
        let (walls, n) = (self.steps() - 1 - self.open(), self.rooms.sizes.len() - 1);
        let mut scene = Scene::new(say!(DONE, walls, n), fill, glyph);
        scene.line = Some(line);
        scene.tally = Some(say!(SUMMED_WALLS, done = (step - self.open()).min(walls), walls));
        scene.panels = vec![self.table(n as u32, self.rooms.sizes[n])];
        if let Some(wall) = wall {
            let (rooms, sum) = self.sum(wall);
            scene.sentence = self.explain(wall);
            scene.marks = vec![Mark::Ring(wall, Tone::FOCUS), Mark::Callout(wall, Dir::Down, sum)];
            let title = say!(BESIDE, n = rooms.len());
            scene.panels.insert(
                0,
                Panel::new(title, rooms.len(), &mut |at| self.entry(rooms[at].id, rooms[at].size)),
            );
        }
        scene
    }

    pub fn why(&self, cell: Pos, step: Option<u32>) -> Why {
        let (own, mut marks) = (self.rooms.labels[cell], vec![Mark::Ring(cell, Tone::FOCUS)]);
        let (sentence, lit) = if own == 0 {
            marks.push(Mark::Callout(cell, Dir::Down, self.sum(cell).1));
            (self.explain(cell), self.rooms.labels.around(cell))
        } else {
            let (cell, size) = (Text::toned(Tone::FOCUS, cell), self.rooms.sizes[own as usize]);
            (say!(WHY_OPEN, cell, room = self.name(own), size), [own; 4])
        };
        let (rooms, tones) = (self.rooms.clone(), lit.map(|room| self.tone(room)));
        let tone = move |pos| {
            let room = rooms.labels.get(pos).filter(|&room| room != 0)?;
            Some(lit.iter().position(|&other| other == room).map_or(Tone::FLOOR, |side| tones[side]))
        };
        Why { sentence, step, tone: Rc::new(tone), marks }
    }
}

catalog! {
    ROOM "room {room}" "{room}번 영역"
    ROOM_SIZE "room {room}: {size}" "{room}번: {size}칸"
    TABLE "Rooms ({n}) and their sizes, latest first" "영역과 크기(최근 것부터): {n}개"
    BESIDE "Rooms beside this wall ({n})" "이 벽에 맞닿은 영역: {n}개"
    SUMMED_WALLS "walls summed: {done} of {walls}" "계산한 벽: {done} / {walls}"
    SUM "Wall {cell} opens on {names}: {sum}, so its digit is {digit}." "벽 {cell} 옆에는 {names}이 있습니다. {sum}이므로 출력할 값은 {digit}입니다."
    ONCE "A room counts once, however many sides it touches." "같은 영역은 여러 면이 닿아도 한 번만 더합니다."
    ALONE "Wall {cell} touches no room, so it reaches only itself: 1." "벽 {cell}에 맞닿은 영역이 없으므로 자기 자신만 세어 1입니다."
    DONE "Done: {walls} {walls|wall has its digit|walls have their digits}, from {n} {n|room|rooms}. Open cells print 0."
        "끝났습니다. 영역 {n}개로 벽 {walls}개의 값을 모두 구했습니다. 빈 칸은 0을 출력합니다."
    WHY_OPEN "{cell} is open, so it prints 0. It belongs to {room}, of size {size}." "{cell} 칸은 빈 칸이므로 0을 출력합니다. 크기가 {size}인 {room}에 속합니다."
}
