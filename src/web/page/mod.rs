//! What the page calls. It is no public interface, and changes with the page.
//!
//! Structured data crosses as the plain structs here, and their TypeScript is generated from them.
//! Pixels and long texts never go through serde.

mod canvas;
mod check;
mod frame;
mod glyphs;
mod live_data;
mod load;
mod locale;
mod menu;
mod overlays;
mod paint;
mod puzzle;
mod recording;
mod refusal;
mod task;
mod values;
mod whole;
