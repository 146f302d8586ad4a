//! Long work, as the page sees it: something to advance between frames, or to free.

use wasm_bindgen::prelude::*;

use super::plain::{object, string};
use crate::base::progress::{Progress, Work, advance};

#[wasm_bindgen]
pub struct Task {
    work: Work<JsValue>,
    progress: Progress,
}

impl Task {
    pub fn new<F: Future<Output = JsValue> + 'static>(work: impl FnOnce(Progress) -> F) -> Self {
        let progress = Progress::new();
        Self { work: Box::pin(work(progress.clone())), progress }
    }
}

#[wasm_bindgen]
impl Task {
    /// Works for about this long. Once it has given its result, only `free` may be called.
    #[wasm_bindgen(unchecked_return_type = "{ result: any } | import('../js/shapes.js').Progress")]
    pub fn work(&mut self, milliseconds: f64) -> JsValue {
        let clock = web_sys::window().and_then(|window| window.performance());
        let now = || clock.as_ref().map_or_else(js_sys::Date::now, web_sys::Performance::now);
        let deadline = now() + milliseconds;
        loop {
            if let Some(result) = advance(self.work.as_mut()) {
                return object! { result: result };
            }
            if now() >= deadline {
                let status = self.progress.status();
                return object! { done: status.done, remark: status.remark.map(string) };
            }
        }
    }
}
