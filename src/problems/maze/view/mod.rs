//! How the maze's runs look: each algorithm's steps into a timeline, and from there to scenes.

pub mod bfs;
pub mod board;
mod fates;
mod looks;
pub mod memo;
pub mod naive;
mod survey;
