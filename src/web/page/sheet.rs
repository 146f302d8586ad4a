//! A puzzle in the page's hands. It never changes: an edit makes another.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::film::Film;
use super::plain::{cells, list, refusal, said};
use super::task::Task;
use crate::base::text::Text;
use crate::input::Case;
use crate::model::puzzle::Puzzle;
use crate::model::recipe::Recipe;
use crate::model::run::Choice;
use crate::tools::link::{Link, View};

#[wasm_bindgen]
#[derive(Clone)]
pub struct Sheet {
    /// Every case of the text that it came from.
    cases: Rc<Vec<Case>>,
    index: usize,
    notes: Vec<Text>,
    recipe: Option<Recipe>,
}

impl Sheet {
    pub fn new(cases: Vec<Case>, notes: Vec<Text>, recipe: Option<Recipe>) -> Self {
        Self { cases: Rc::new(cases), index: 0, notes, recipe }
    }

    fn edited(puzzle: Puzzle) -> Self {
        Self::new(vec![Case::new(puzzle)], Vec::new(), None)
    }

    fn puzzle(&self) -> &Puzzle {
        &self.cases[self.index].puzzle
    }
}

#[wasm_bindgen]
impl Sheet {
    /// The problem's id.
    #[wasm_bindgen(getter)]
    pub fn problem(&self) -> String {
        self.puzzle().problem.id.into()
    }

    /// N.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> i16 {
        self.puzzle().size().rows
    }

    /// M.
    #[wasm_bindgen(getter)]
    pub fn cols(&self) -> i16 {
        self.puzzle().size().cols
    }

    /// D, or 0.
    #[wasm_bindgen(getter)]
    pub fn range(&self) -> u32 {
        self.puzzle().range
    }

    /// How many cases its text has.
    #[wasm_bindgen(getter)]
    pub fn cases(&self) -> usize {
        self.cases.len()
    }

    /// Another case of the same text.
    pub fn case(&self, index: usize) -> Self {
        Self { index: index.min(self.cases.len() - 1), ..self.clone() }
    }

    /// What the reader inferred or skipped, and given a film, how a posted answer compares.
    #[wasm_bindgen(unchecked_return_type = "import('../js/shapes.js').Said[]")]
    pub fn notes(&self, film: &Film) -> JsValue {
        let case = &self.cases[self.index];
        let posted = film.run().and_then(|run| case.compare_posted(run.answer()));
        list(self.notes.iter().chain(&case.notes).chain(&posted), said)
    }

    /// The judge's input, as ASCII.
    pub fn text(&self) -> Vec<u8> {
        self.puzzle().to_judge_text()
    }

    /// After a drag through these rows and columns.
    pub fn stroked(&self, points: &[i16]) -> Self {
        Self::edited(self.puzzle().stroked(&cells(points)))
    }

    /// With another size or range.
    pub fn resized(&self, rows: u32, cols: u32, range: u32) -> Result<Self, JsError> {
        let size = self.puzzle().problem.admit(rows.into(), cols.into()).map_err(refusal)?;
        Ok(Self::edited(self.puzzle().resized(size, range)))
    }

    /// A film of no steps, to show while the real one is recorded.
    pub fn still(&self) -> Film {
        Film::new(self.puzzle().clone(), None)
    }

    /// Records an algorithm. The task ends in a `Film`.
    pub fn record(&self, algorithm: &str) -> Result<Task, JsError> {
        let puzzle = self.puzzle().clone();
        let record = puzzle.problem.algorithm(algorithm).map_err(refusal)?.record;
        Ok(Task::new(|progress| async move {
            Film::new(puzzle.clone(), Some(record(puzzle, progress).await)).into()
        }))
    }

    /// Whether a link to it is short enough to send.
    #[wasm_bindgen(getter, js_name = fitsLink)]
    pub fn fits_link(&self) -> bool {
        Link::fits(self.puzzle(), self.recipe)
    }

    /// The fragment of a link. `repeat` is empty, or a first and a last step.
    #[allow(
        clippy::too_many_arguments,
        reason = "passing an object would bring a deserializer into the download"
    )]
    pub fn link(
        &self,
        algorithm: &str,
        rival: Option<String>,
        search: bool,
        placement: Option<Vec<i16>>,
        step: u32,
        embed: bool,
        repeat: &[u32],
    ) -> Result<String, JsError> {
        let find = |id: &str| self.puzzle().problem.algorithm(id).map_err(refusal);
        let (algorithm, rival) = (find(algorithm)?, rival.as_deref().map(find).transpose()?);
        let repeat = if let [from, to] = *repeat { Some((from, to)) } else { None };
        let view = View { algorithm, rival, choice: Choice { search, placement }, step, embed, repeat };
        Ok(Link { puzzle: self.puzzle().clone(), recipe: self.recipe, view }.write())
    }
}
