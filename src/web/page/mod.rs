//! The problems and their puzzles, for the page. It is no public interface, and changes with the page.

mod load;
mod menu;
mod puzzle;
mod refusal;
mod whole;
