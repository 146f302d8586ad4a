//! What `gridstep.js` offers to other programs.

use wasm_bindgen::prelude::*;

use super::plain::{object, refusal, to_js};
use crate::input;
use crate::model::problem::Steps;
use crate::model::run::Choice;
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
        placement: Option<Vec<f64>>,
    ) -> Result<Self, JsError> {
        let puzzle = input::only_case(text, lookup::expect(problem).map_err(refusal)?)?.puzzle;
        let algorithm = puzzle.problem.algorithm_or_default(algorithm.as_deref()).map_err(refusal)?;
        // A number that is no column must not wrap round into one.
        let column = |number: f64| Some(number as i16).filter(|&col| f64::from(col) == number).unwrap_or(-1);
        let choice =
            Choice { search, placement: placement.map(|numbers| numbers.into_iter().map(column).collect()) };
        puzzle.allows(&choice).map_err(refusal)?;
        Ok(Self((algorithm.steps)(&puzzle, &choice)))
    }

    /// The next step, as a plain object.
    #[wasm_bindgen(js_name = next, unchecked_return_type = "IteratorResult<object, undefined>")]
    pub fn pull(&mut self) -> JsValue {
        let step = self.0.next();
        object! { done: step.is_none(), value: step.map(|step| to_js(&*step)) }
    }
}
