//! The ways a puzzle comes into the page. Each task ends in a `Loaded` or a `Refused`.

use wasm_bindgen::prelude::*;

use super::plain::{choice, list, object, refusal, said};
use super::sheet::Sheet;
use super::task::Task;
use crate::base::progress::Progress;
use crate::base::text::Text;
use crate::input::{self, Action, Case, Error, Expect};
use crate::model::problem::{Problem, Source};
use crate::model::recipe::{GenOptions, Recipe};
use crate::problems::ALL;
use crate::tools::link::{Link, View};
use crate::tools::lookup;

/// Reads a grid in any form, or a link. `preferred` settles a grid that two problems could own.
#[wasm_bindgen(js_name = readInput)]
pub fn read_input(bytes: Vec<u8>, preferred: &str) -> Task {
    let expect = Expect { problems: ALL, preferred: lookup::problem(preferred).ok() };
    Task::new(|progress| async move {
        let text = input::decode(&bytes);
        let mut link_fault = None;
        if let Some(fragment) = Link::find(&text) {
            match Link::read(fragment, progress.clone()).await {
                Ok(link) => return opened(link),
                Err(cause) => link_fault = Some(cause),
            }
        }
        match (input::read(&text, expect, progress).await, link_fault) {
            (Ok(reading), None) => object! { sheet: Sheet::new(reading.cases, reading.notes, None) },
            (Err(error), None) => refused(&error, &text),
            (_, Some(cause)) => refused(&cause.into(), ""),
        }
    })
}

/// A `Refused` if a text of this size is past the limit, so that the page need not copy it in.
#[wasm_bindgen(js_name = refuseSize, unchecked_return_type = "import('../js/shapes.js').Refused | undefined")]
pub fn refuse_size(bytes: f64) -> JsValue {
    input::admit(bytes as u64).err().map(|error| refused(&error, "")).into()
}

/// The text of a file, in whatever encoding it came.
#[wasm_bindgen(js_name = textOf)]
pub fn text_of(bytes: &[u8]) -> js_sys::JsString {
    // A leading mark would be dropped on the way out, and every offset with it.
    input::decode(bytes).replacen('\u{FEFF}', "\u{200B}", 1).into()
}

/// Generates a grid. `density` is in thousandths.
#[wasm_bindgen]
pub fn generate(
    problem: &str,
    pattern: &str,
    rows: u32,
    cols: u32,
    range: u32,
    density: Option<u16>,
    seed: u32,
) -> Result<Task, JsError> {
    let problem = lookup::problem(problem).map_err(refusal)?;
    let order = GenOptions {
        pattern: Some(pattern),
        rows: rows.into(),
        cols: cols.into(),
        range: Some(range),
        density,
        seed,
    };
    Ok(match Recipe::from_options(problem, &order) {
        Ok(recipe) => open(problem, Source::Recipe(recipe)),
        Err(cause) => Task::new(|_| async { refused(&Text::into(cause), "") }),
    })
}

/// Opens one of a problem's examples.
#[wasm_bindgen(js_name = openExample)]
pub fn open_example(problem: &str, index: usize) -> Result<Task, JsError> {
    let problem = lookup::problem(problem).map_err(refusal)?;
    Ok(open(problem, problem.examples[index % problem.examples.len()].source))
}

/// Opens one of a problem's full-size inputs.
#[wasm_bindgen(js_name = openStress)]
pub fn open_stress(problem: &str, index: usize) -> Result<Task, JsError> {
    let problem = lookup::problem(problem).map_err(refusal)?;
    Ok(open(problem, Source::Recipe(problem.stresses[index % problem.stresses.len()].recipe)))
}

fn open(problem: &'static Problem, source: Source) -> Task {
    Task::new(|progress: Progress| async move {
        let recipe = if let Source::Recipe(recipe) = source { Some(recipe) } else { None };
        object! { sheet: Sheet::new(vec![Case::new(lookup::open(problem, source, progress).await)], Vec::new(), recipe) }
    })
}

fn opened(Link { puzzle, recipe, view }: Link) -> JsValue {
    let View { algorithm, rival, step, embed, repeat, .. } = view;
    object! {
        sheet: Sheet::new(vec![Case::new(puzzle)], Vec::new(), recipe),
        view: object! {
            algorithm: algorithm.id,
            rival: rival.map(|rival| rival.id),
            choice: choice(&view.choice),
            step: step,
            embed: embed,
            repeat: repeat.map(|(from, to)| object! { from: from, to: to }),
        },
    }
}

/// Places are in UTF-16 units, as a text box counts.
fn refused(error: &Error, text: &str) -> JsValue {
    let span = |range: &std::ops::Range<usize>| {
        let units = |text: &str| if text.is_ascii() { text.len() } else { text.encode_utf16().count() };
        let start = units(&text[..range.start]);
        object! { start: start, end: start + units(&text[range.clone()]) }
    };
    let fixes = list(&error.fixes, |fix| match &fix.action {
        Action::Replace(range, with) => object! { label: said(&fix.label), span: span(range), text: with },
        Action::ReadAs(problem) => object! { label: said(&fix.label), problem: problem.id },
    });
    object! { error: said(&error.text()), span: error.place.as_ref().map(|place| span(&place.span)), fixes: fixes }
}
