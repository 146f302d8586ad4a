//! The module behind the page. It is no public interface, and changes with the page.

mod film;
mod load;
mod menu;
mod painter;
mod plain;
mod sheet;
mod stage;
mod stencils;
mod task;
