//! What everything else is written in. Knows nothing of any problem.

pub mod cell_set;
pub mod few;
pub mod grid;
pub mod progress;
pub mod text;
pub mod tone;
