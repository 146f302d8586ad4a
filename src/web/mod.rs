//! The wasm module. The only place that names wasm-bindgen, web-sys, js-sys or serde-wasm-bindgen.
//!
//! `api` backs the public `gridstep.js`. The rest serves the page alone, and may change with it.

mod api;
mod film;
mod load;
mod menu;
mod painter;
mod plain;
mod sheet;
mod stage;
mod stencils;
mod task;
