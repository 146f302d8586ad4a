//! The colours of a scene's cells.

use crate::base::grid::Pos;
use crate::base::tone::Tone;

/// The tone of every cell of the grid, and of the problem's margin.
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

/// A fill whose tones pass through `change`.
pub(super) struct Recoloured<'a, F> {
    pub under: Box<dyn Fill + 'a>,
    pub change: F,
}

impl<F: Fn(Pos, Tone) -> Tone> Fill for Recoloured<'_, F> {
    fn row(&self, row: i16, cols: &[i16], tones: &mut [Tone]) {
        self.under.row(row, cols, tones);
        for (tone, &col) in tones.iter_mut().zip(cols) {
            *tone = (self.change)(Pos::new(row, col), *tone);
        }
    }
}
