//! The registry, as the page lists it.

use wasm_bindgen::prelude::*;

use super::plain::{list, object, string, tone};
use crate::model::problem::{Limits, Problem};
use crate::model::scene::Key;
use crate::problems::ALL;
use crate::tools::{lookup, tricky};

/// Every problem, in the current language.
#[wasm_bindgen(unchecked_return_type = "import('../js/shapes.js').Problem[]")]
pub fn problems() -> JsValue {
    list(ALL, |problem| describe(problem))
}

fn describe(problem: &Problem) -> JsValue {
    let Limits { rows, cols, range } = &problem.limits;
    object! {
        id: problem.id,
        number: problem.number,
        name: string(problem.name),
        question: string(problem.question),
        rules: string(problem.rules),
        idea: string(problem.idea),
        strokeHint: string(problem.stroke_hint),
        limits: object! { minRows: *rows.start(), maxRows: *rows.end(), minCols: *cols.start(), maxCols: *cols.end() },
        hasRange: range.is_some(),
        hasPlacements: problem.pieces > 0,
        algorithms: list(problem.algorithms, |algorithm| {
            object! { id: algorithm.id, name: string(algorithm.name), code: string(algorithm.code) }
        }),
        patterns: list(problem.patterns, |pattern| {
            object! { id: pattern.id, name: string(pattern.name), density: pattern.density }
        }),
        examples: list(problem.examples, |example| string(example.name).into()),
        stresses: list(problem.stresses, |stress| string(stress.exposes).into()),
        legend: list(problem.legend, |&Key(colour, figure, label)| {
            object! { tone: tone(colour), path: figure.map(|figure| figure.path), label: string(label) }
        }),
    }
}

/// For each known mistake, a smallest input that exposes it.
#[wasm_bindgen(js_name = trickyCases, unchecked_return_type = "import('../js/shapes.js').TrickyCase[]")]
pub fn tricky_cases(problem: &str) -> JsValue {
    let Ok(problem) = lookup::problem(problem) else { return js_sys::Array::new().into() };
    list(problem.mistakes, |mistake| {
        object! { cause: string(mistake.cause), input: mistake.witness, answer: lookup::answer(&tricky::witness(problem, mistake)) }
    })
}
