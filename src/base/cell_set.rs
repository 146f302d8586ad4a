//! A set of cells, one bit each.

use super::grid::{Pos, Size};

#[derive(Clone)]
pub struct CellSet {
    size: Size,
    bits: Vec<u8>,
}

impl CellSet {
    pub fn new(size: Size, cells: &[Pos]) -> Self {
        let mut set = Self { size, bits: vec![0; size.cells().div_ceil(8)] };
        for &cell in cells {
            set.insert(cell);
        }
        set
    }

    /// Adds a cell of the grid; false if it was there already.
    #[inline(always)]
    pub fn insert(&mut self, cell: Pos) -> bool {
        let rank = self.size.rank(cell);
        let (byte, bit) = (&mut self.bits.as_mut_slice()[rank / 8], 1 << (rank % 8));
        std::mem::replace(byte, *byte | bit) & bit == 0
    }

    #[inline(always)]
    pub fn contains(&self, cell: Pos) -> bool {
        self.size.contains(cell) && {
            let rank = self.size.rank(cell);
            self.bits.as_slice()[rank / 8] >> (rank % 8) & 1 == 1
        }
    }
}
