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

    /// Returns what the cell held. Of several values set in one step, the last stands.
    pub fn set(&mut self, step: u32, cell: Pos, value: T) -> T {
        let changes = &mut self.changes[cell];
        let latest = |changes: &[(u32, T)]| changes.last().map_or_else(T::default, |&(_, value)| value);
        let old = latest(changes);
        changes.pop_if(|&mut (changed, _)| changed == step);
        if value != latest(changes) {
            changes.push((step, value));
        }
        old
    }

    /// Each step that changes a cell, with its new value.
    pub fn changes(&self, cell: Pos) -> &[(u32, T)] {
        &self.changes[cell]
    }

    pub fn at(&self, step: u32, cell: Pos) -> T {
        let changes = &self.changes[cell];
        let so_far = changes.partition_point(|&(changed, _)| changed <= step);
        changes[..so_far].last().map_or_else(T::default, |&(_, value)| value)
    }
}
