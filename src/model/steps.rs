//! The uses of an algorithm's iterator other than recording it. The page only ever records, so its
//! download is spared them.

pub use erased::{Steps, erase};

use super::puzzle::Puzzle;

pub type Solve = fn(&Puzzle) -> String;

pub const fn unless_page(solve: Solve) -> Option<Solve> {
    if cfg!(all(feature = "wasm-page", not(feature = "wasm-api"))) { None } else { Some(solve) }
}

#[cfg(any(not(feature = "wasm-page"), feature = "wasm-api"))]
mod erased {
    pub type Steps = Box<dyn Iterator<Item = Box<dyn erased_serde::Serialize>>>;

    pub fn erase<S: serde::Serialize + 'static>(steps: impl Iterator<Item = S> + 'static) -> Steps {
        Box::new(steps.map(|step| Box::new(step) as _))
    }
}

#[cfg(all(feature = "wasm-page", not(feature = "wasm-api")))]
mod erased {
    pub struct Steps;

    pub fn erase(_: impl Iterator) -> Steps {
        Steps
    }
}
