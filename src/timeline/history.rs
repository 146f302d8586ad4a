//! Cells that change many times.

use crate::base::grid::{Grid, Pos, Size};

/// For each cell, a record of each change. A cell starts as `T::default()`.
pub struct History<T> {
    changes: Grid<Vec<(u32, T)>>,
}

impl<T: Copy + Default + PartialEq> History<T> {
    pub fn new(size: Size) -> Self {
        Self { changes: Grid::filled(size, Vec::new()) }
    }

    /// Setting the value that a cell has already costs nothing.
    pub fn set(&mut self, step: u32, cell: Pos, value: T) {
        let changes = &mut self.changes[cell];
        let latest = changes.last().map_or_else(T::default, |&(_, value)| value);
        if value != latest {
            changes.push((step, value));
        }
    }

    pub fn at(&self, step: u32, cell: Pos) -> T {
        let changes = &self.changes[cell];
        let so_far = changes.partition_point(|&(changed, _)| changed <= step);
        changes[..so_far].last().map_or_else(T::default, |&(_, value)| value)
    }
}
