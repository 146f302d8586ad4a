//! How wall breaking looks: each algorithm's steps into a timeline, and from there to scenes.

pub mod board;
pub mod colouring;
mod distances;
pub mod flood;
mod hues;
mod plan;
mod summing;
pub mod union_find;
