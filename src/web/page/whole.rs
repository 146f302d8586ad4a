//! Whether a paste is a new input, or only a part of one.

use wasm_bindgen::prelude::*;

use crate::input::{self, Expect};
use crate::problems::ALL;
use crate::tools::lookup;

/// Whether `text` holds a complete case of any problem, with its header. `problem` is tried first.
#[wasm_bindgen(js_name = isWholeInput)]
pub fn is_whole_input(text: &str, problem: &str) -> bool {
    input::is_whole(text, Expect { problems: ALL, preferred: lookup::problem(problem).ok() })
}
