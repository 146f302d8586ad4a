//! Visits the cells that hold one value, in reading order.

use super::grid::{Grid, Pos};

/// Gathers a row's matches at once and without branching: on a random grid, testing cell by
/// cell is mispredicted half the time and costs more than the algorithm itself.
#[derive(Clone, Debug)]
pub struct Scan {
    row: i16,
    cols: Vec<i16>,
    next: usize,
}

impl Scan {
    pub fn new() -> Self {
        Self { row: -1, cols: Vec::new(), next: 0 }
    }

    #[inline(always)]
    pub fn next(&mut self, grid: &Grid<u8>, wanted: u8) -> Option<Pos> {
        if self.next == self.cols.len() {
            self.gather(grid, wanted)?;
        }
        self.next += 1;
        Some(Pos::new(self.row, self.cols.as_slice()[self.next - 1]))
    }

    fn gather(&mut self, grid: &Grid<u8>, wanted: u8) -> Option<()> {
        while self.row + 1 < grid.size().rows {
            self.row += 1;
            let row = grid.row(self.row);
            if !row.contains(&wanted) {
                continue;
            }
            self.cols.resize(row.len(), 0);
            let (cols, mut found) = (&mut self.cols[..], 0);
            for (col, &cell) in row.iter().enumerate() {
                cols[found] = col as i16;
                found += usize::from(cell == wanted);
            }
            self.cols.truncate(found);
            self.next = 0;
            return Some(());
        }
        None
    }
}
