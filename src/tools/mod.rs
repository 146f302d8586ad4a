//! What can be done with any problem in the registry. Knows no files, processes or browser.

pub mod check;
#[cfg(test)]
mod contract;
#[cfg(test)]
mod fuzz;
pub mod link;
pub mod lookup;
pub mod shrink;
pub mod tricky;
