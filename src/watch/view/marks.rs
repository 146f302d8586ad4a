//! The frames round the cells that a line read and wrote.

use super::{View, cells_in};
use crate::base::grid::Dir;
use crate::base::tone::Tone;
use crate::model::scene::{Figure, Key, Mark};
use crate::watch::text;
use crate::watch::values::Value;
use crate::watch::watched::{GridCell, Note, Watched};

/// More frames than this would hide the grid, and be slow to draw.
const MOST_FRAMES: usize = 1000;
const READ_TONE: Tone = Tone::cool(1);
static FRAME: Figure = Figure { path: "M6 6H94V94H6ZM22 22V78H78V22Z", letter: ' ' };

pub fn legend(watched: &Watched) -> Vec<Key> {
    match watched.source.is_empty() {
        true if watched.captions.len() > 1 => vec![Key::figure(&FRAME, Tone::FOCUS, &text::CHANGED)],
        true => Vec::new(),
        false => vec![
            Key::figure(&FRAME, Tone::FOCUS, &text::WRITTEN),
            Key::figure(&FRAME, READ_TONE, &text::READ),
        ],
    }
}

pub fn of_notes(view: &View, step: u32, notes: &[Note]) -> Vec<Mark> {
    let read = cells_in(notes, |note| if let Note::Read(cell) = note { Some(cell) } else { None });
    let mut written = cells_in(notes, |note| match note {
        Note::Wrote(cell) | Note::Changed(cell) => Some(cell),
        _ => None,
    });
    // A grid that is being made would be all frames.
    let is_new = |cell: &GridCell| {
        let grid = view.grid(cell.grid);
        grid.layout.key_reading().is_none() && grid.at(step - 1, cell.spot) == Value::NOTHING
    };
    written.retain(|cell| !is_new(cell));

    if written.len() > MOST_FRAMES {
        written.clear();
    }

    let mut marks = Vec::new();
    for (cells, tone) in [(read, READ_TONE), (written, Tone::FOCUS)] {
        marks.extend(cells.into_iter().filter_map(|cell| view.pos_of(cell)).map(|pos| Mark::Ring(pos, tone)));
    }
    let name = |cell: GridCell| view.grid(cell.grid).cell_name(cell.spot).into();
    for &note in notes {
        match note {
            Note::Missed(cell) => {
                let Some(pos) = view.pos_of(cell) else { continue };
                // Along the edge, where it covers no cell.
                let has_row = (0..view.grid(cell.grid).layout.size.rows).contains(&cell.spot.cell.row);
                let side = if has_row { Dir::Up } else { Dir::Right };
                marks.push(Mark::Ring(pos, Tone::BAD));
                marks.push(Mark::Tag(pos, side, name(cell), Tone::BAD.pale()));
            }
            Note::Wrapped(asked, taken) => {
                let Some(pos) = view.pos_of(GridCell { spot: taken, ..asked }) else { continue };
                marks.push(Mark::Tag(pos, Dir::Up, name(asked), Tone::PAPER));
            }
            _ => {}
        }
    }
    marks
}
