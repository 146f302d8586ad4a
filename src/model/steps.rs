//! The uses of an algorithm's iterator other than recording it.

use super::puzzle::Puzzle;

/// Gives the judge's output alone.
pub type Solve = fn(&Puzzle) -> String;

/// Any problem's steps, for JavaScript and JSON.
pub type Steps = Box<dyn Iterator<Item = Box<dyn erased_serde::Serialize>>>;

pub fn erase<S: serde::Serialize + 'static>(steps: impl Iterator<Item = S> + 'static) -> Steps {
    Box::new(steps.map(|step| Box::new(step) as _))
}
