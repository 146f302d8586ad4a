//! What any step looks like, as data. Knows no pixels, colour values or language.

use super::code::Line;
use super::run::Placement;
use crate::base::grid::{Dir, Pos};
use crate::base::text::{Phrase, Text, say};
use crate::base::tone::Tone;

/// The most entries a panel lists, however many there are.
pub const PANEL_ENTRIES: usize = 12;

/// The tone of every cell of the grid, and of the problem's [`Margin`].
///
/// It is asked a row at a time: a call for each pixel would be most of the cost of a frame.
pub trait Fill {
    /// Sets each of `tones` to that of the matching one of `cols`.
    fn row(&self, row: i16, cols: &[i16], tones: &mut [Tone]);
}

impl dyn Fill + '_ {
    pub fn at(&self, pos: Pos) -> Tone {
        let mut tones = [Tone::PAPER];
        self.row(pos.row, &[pos.col], &mut tones);
        tones[0]
    }
}

impl<F: Fn(Pos) -> Tone> Fill for F {
    fn row(&self, row: i16, cols: &[i16], tones: &mut [Tone]) {
        for (tone, &col) in tones.iter_mut().zip(cols) {
            *tone = self(Pos::new(row, col));
        }
    }
}

/// A fill, with other tones laid over some of its cells.
struct Repainted<'a, F> {
    under: Box<dyn Fill + 'a>,
    over: F,
}

impl<F: Fn(Pos) -> Option<Tone>> Fill for Repainted<'_, F> {
    fn row(&self, row: i16, cols: &[i16], tones: &mut [Tone]) {
        self.under.row(row, cols, tones);
        for (tone, &col) in tones.iter_mut().zip(cols) {
            *tone = (self.over)(Pos::new(row, col)).unwrap_or(*tone);
        }
    }
}

/// Cells are functions of position, so a scene costs what is looked at, not what the grid holds.
pub struct Scene<'a> {
    pub fill: Box<dyn Fill + 'a>,
    /// Asked only when cells are large enough to show one.
    pub glyph: Box<dyn Fn(Pos) -> Option<Glyph> + 'a>,
    /// In this step the glyphs came down from the row above.
    pub glides: bool,
    pub marks: Vec<Mark>,
    pub sentence: Text,
    /// The running total, written on the board.
    pub tally: Option<Text>,
    /// The line of the algorithm's pseudocode.
    pub line: Option<Line>,
    pub panels: Vec<Panel>,
    /// The pieces that the user may drag along their row.
    pub pieces: Vec<Pos>,
}

impl<'a> Scene<'a> {
    pub fn new(
        sentence: Text,
        fill: impl Fn(Pos) -> Tone + 'a,
        glyph: impl Fn(Pos) -> Option<Glyph> + 'a,
    ) -> Self {
        Self::boxed(sentence, Box::new(fill), Box::new(glyph))
    }

    fn boxed(
        sentence: Text,
        fill: Box<dyn Fill + 'a>,
        glyph: Box<dyn Fn(Pos) -> Option<Glyph> + 'a>,
    ) -> Self {
        Self {
            fill,
            glyph,
            glides: false,
            marks: Vec::new(),
            sentence,
            tally: None,
            line: None,
            panels: Vec::new(),
            pieces: Vec::new(),
        }
    }

    /// Says what happened, and at which line of the pseudocode.
    pub fn tell(&mut self, line: impl Into<Line>, sentence: Text) {
        self.line = Some(line.into());
        self.sentence = sentence;
    }

    /// Recolours the cells for which `tone` has a colour.
    pub fn repaint(mut self, tone: impl Fn(Pos) -> Option<Tone> + 'a) -> Self {
        self.fill = Box::new(Repainted { under: self.fill, over: tone });
        self
    }
}

/// Extra cells drawn around the grid, as rows or columns on each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margin {
    pub top: i16,
    pub sides: i16,
    pub bottom: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub shape: Shape,
    /// `None` is whichever ink reads best on the cell.
    pub tone: Option<Tone>,
}

impl From<Shape> for Glyph {
    fn from(shape: Shape) -> Self {
        Self { shape, tone: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Part of the answer.
    Number(u32),
    /// A number that is only a remark, and is drawn more quietly.
    Count(u32),
    /// A figure that points up, turned to point this way.
    Turned(&'static Figure, Dir),
    Figure(&'static Figure),
}

/// A drawn shape.
#[derive(Debug, PartialEq, Eq)]
pub struct Figure {
    /// An SVG path to fill, in a 100×100 cell.
    pub path: &'static str,
    /// What stands for it in plain text.
    pub letter: char,
}

/// Drawn over the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A bold frame around a cell, which stays visible however small the cell is.
    Ring(Pos, Tone),
    /// A thin dashed frame: looked at, and left.
    Glance(Pos),
    Figure(Pos, &'static Figure, Tone),
    /// An arrow from one cell to another.
    Shot(Pos, Pos, Tone),
    /// A line through the top left corners of these cells.
    Outline(Vec<Pos>, Tone),
    /// A label that points at a cell, from above or below if there is room.
    Callout(Pos, Dir, Text),
}

impl Mark {
    /// Whether it is part of the board rather than of one step.
    pub fn is_fixture(&self) -> bool {
        matches!(self, Self::Figure(..))
    }
}

/// A window on some live data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Panel {
    pub title: Text,
    pub entries: Vec<Entry>,
    /// How many entries are left out.
    pub more: usize,
}

impl Panel {
    /// Lists the first of `total` entries. The others are never worked out.
    pub fn new(title: Text, total: usize, entries: &mut dyn Iterator<Item = Entry>) -> Self {
        let entries: Vec<Entry> = entries.take(total.min(PANEL_ENTRIES)).collect();
        Self { title, more: total - entries.len(), entries }
    }

    /// A list of cells, under a title that has their number as `{n}`.
    pub fn cells(title: &'static Phrase, n: usize, cells: impl Iterator<Item = Pos>, tone: Tone) -> Self {
        Self::new(say!(*title, n), n, &mut cells.map(|cell| Entry::cell(cell, tone)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub text: Text,
    pub tone: Tone,
    /// The cell to mark when the entry is pointed at.
    pub cell: Option<Pos>,
    /// What choosing the entry plays.
    pub placement: Option<Placement>,
}

impl Entry {
    pub fn new(text: Text, tone: Tone, cell: Option<Pos>) -> Self {
        Self { text, tone, cell, placement: None }
    }

    pub fn cell(cell: Pos, tone: Tone) -> Self {
        Self::new(cell.into(), tone, Some(cell))
    }
}

/// One line of the legend: a colour, or a figure in that colour.
pub struct Key(pub Tone, pub Option<&'static Figure>, pub &'static Phrase);
