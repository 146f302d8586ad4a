//! The live data beside the board.

use crate::base::grid::Pos;
use crate::base::text::{Phrase, Text, say};
use crate::base::tone::Tone;
use crate::model::run::Placement;

/// The most entries a panel lists, however many there are.
pub const PANEL_ENTRIES: usize = 12;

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
