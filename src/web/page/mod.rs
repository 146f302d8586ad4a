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

/// A smaller download than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
