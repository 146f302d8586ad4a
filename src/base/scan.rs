//! Visits the cells that hold one value, in reading order.

use super::grid::{Grid, Pos};

const WINDOW: i16 = u64::BITS as i16;

/// Gathers the matches of a window of cells at once, as bits: on a random grid, testing cell by
/// cell is mispredicted half the time and costs more than the algorithm itself.
#[derive(Clone, Debug)]
pub struct Scan {
    /// The window's first cell.
    start: Pos,
    unvisited: u64,
}

impl Scan {
    pub fn new() -> Self {
        Self { start: Pos::new(0, -WINDOW), unvisited: 0 }
    }

    #[inline(always)]
    pub fn next(&mut self, grid: &Grid<u8>, wanted: u8) -> Option<Pos> {
        if self.unvisited == 0 {
            self.gather(grid, wanted)?;
        }
        let offset = self.unvisited.trailing_zeros() as i16;
        self.unvisited &= self.unvisited - 1;
        Some(Pos::new(self.start.row, self.start.col + offset))
    }

    fn gather(&mut self, grid: &Grid<u8>, wanted: u8) -> Option<()> {
        let size = grid.size();
        while self.unvisited == 0 {
            let (row, col) = (self.start.row, self.start.col + WINDOW);
            let start = if col < size.cols { Pos::new(row, col) } else { Pos::new(row + 1, 0) };
            (start.row < size.rows).then_some(())?;
            let end = (start.col + WINDOW).min(size.cols);
            self.unvisited = matches(&grid.row(start.row)[start.col as usize..end as usize], wanted);
            self.start = start;
        }
        Some(())
    }
}

/// Bit `i` says whether `cells[i]` is `wanted`. Eight cells are compared at a time.
fn matches(cells: &[u8], wanted: u8) -> u64 {
    const ONES: u64 = u64::MAX / 0xff;
    const LOW_BITS: u64 = ONES * 0x7f;
    /// Multiplying by this lines up the lowest bit of every byte in the highest byte.
    const LINE_UP: u64 = 0x0102_0408_1020_4080;

    let (words, rest) = cells.as_chunks();
    let mut bits = rest.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell == wanted));
    for &word in words.iter().rev() {
        let differs = u64::from_le_bytes(word) ^ (ONES * u64::from(wanted));
        let equal = !(((differs & LOW_BITS) + LOW_BITS) | differs) >> 7 & ONES;
        bits = bits << 8 | equal.wrapping_mul(LINE_UP) >> 56;
    }
    bits
}

#[cfg(test)]
mod tests {
    use std::iter::from_fn;

    use oorandom::Rand32;

    use super::*;
    use crate::base::grid::Size;
    use crate::base::progress::block_on;

    #[test]
    fn finds_what_testing_every_cell_finds() {
        let (values, mut random) = ([0, 1, 0x80, 0xff], Rand32::new(1));
        for cols in 1..200 {
            let size = Size { rows: 3, cols };
            let mut grid = block_on(Grid::filled(size, 0));
            size.positions().for_each(|pos| grid[pos] = values[random.rand_range(0..4) as usize]);
            for wanted in values.into_iter().chain([2]) {
                let mut scan = Scan::new();
                let naive = size.positions().filter(|&pos| grid[pos] == wanted);
                assert!(from_fn(|| scan.next(&grid, wanted)).eq(naive), "{wanted} in {cols} columns");
                assert_eq!(scan.next(&grid, wanted), None);
            }
        }
    }
}
