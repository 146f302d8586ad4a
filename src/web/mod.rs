//! The wasm modules. The only place that names wasm-bindgen, web-sys, js-sys or serde-wasm-bindgen;
//! elsewhere, the public step types only derive their TypeScript.

#[cfg(feature = "wasm")]
mod api;
#[cfg(any(feature = "wasm", feature = "wasm-watch"))]
mod board;
#[cfg(feature = "wasm-gif")]
mod gif;
#[cfg(feature = "wasm-hunt")]
mod hunt;
#[cfg(feature = "wasm")]
mod page;
#[cfg(feature = "wasm-watch")]
mod watch;
