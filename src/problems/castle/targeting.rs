//! The choice among the ways to aim.

use super::bfs::Bfs;
use super::bfs_sort::BfsSort;
use super::masks::Masks;
use super::measure::Measure;
use super::rules::{Archer, Field};
use super::step::Step;
use crate::base::grid::Pos;

/// How an archer finds its target. All find the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Targeting {
    /// Breadth-first search outward: left, up, right.
    Bfs,
    /// Measure the distance to every enemy.
    Measure,
    /// Take the nearest set bit of each row. Much the fastest.
    Masks,
    /// Breadth-first search over the whole range, then a sort of the enemies met.
    BfsSort,
}

impl Targeting {
    /// Shows each step of one archer's search to `watch`, and returns its target.
    pub(super) fn aim(self, field: &Field, archer: Archer, watch: impl FnMut(&Step)) -> Option<Pos> {
        let last = match self {
            Self::Bfs => Bfs::new(field, archer).inspect(watch).last(),
            Self::BfsSort => BfsSort::new(field, archer).inspect(watch).last(),
            Self::Measure => Measure::new(field, archer).inspect(watch).last(),
            Self::Masks => Masks::new(field, archer).inspect(watch).last(),
        };
        match last {
            Some(Step::Aim { target, .. }) => target,
            _ => unreachable!("every search ends with Aim"),
        }
    }
}
