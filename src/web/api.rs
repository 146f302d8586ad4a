//! The module behind the public `gridstep.js`.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::input::{self, Error};
use crate::model::run::Choice;
use crate::model::steps::Steps;
use crate::tools::lookup;

/// The judge's output for every case in `text`.
#[wasm_bindgen]
pub fn solve(problem: &str, text: &str) -> Result<String, JsError> {
    Ok(lookup::solve(problem, text)?)
}

/// An algorithm's Rust iterator, behind JavaScript's `next()`.
#[wasm_bindgen]
pub struct StepIterator(Steps);

#[wasm_bindgen]
impl StepIterator {
    /// Reads the one case in `text`. No step is worked out until it is asked for.
    #[wasm_bindgen(constructor)]
    pub fn new(
        problem: &str,
        text: &str,
        algorithm: Option<String>,
        search: bool,
        placement: Option<js_sys::Array>,
    ) -> Result<Self, JsError> {
        let puzzle = input::only_case(text, lookup::expect(problem).map_err(Error::from)?)?.puzzle;
        let algorithm = puzzle.problem.algorithm_or_default(algorithm.as_deref()).map_err(Error::from)?;
        // What is no column must not wrap or round into one.
        let column = |value: JsValue| {
            value
                .as_f64()
                .filter(|&number| f64::from(number as i16) == number)
                .map_or(-1, |number| number as i16)
        };
        let choice =
            Choice { search, placement: placement.map(|values| values.iter().map(column).collect()) };
        puzzle.allows(&choice).map_err(Error::from)?;
        Ok(Self((algorithm.steps)(&puzzle, &choice)))
    }

    /// The next step, as a plain object.
    #[wasm_bindgen(js_name = next, unchecked_return_type = "IteratorResult<object, null>")]
    pub fn pull(&mut self) -> Result<JsValue, serde_wasm_bindgen::Error> {
        #[derive(Serialize)]
        struct Next<T> {
            done: bool,
            value: Option<T>,
        }
        let value = self.0.next();
        Next { done: value.is_none(), value }.serialize(&serde_wasm_bindgen::Serializer::json_compatible())
    }
}
