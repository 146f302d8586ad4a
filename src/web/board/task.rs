//! Long work, as the page sees it: something to advance between frames, or to free.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::locale::localize;
use crate::base::progress::{Progress, Work, advance};

#[derive(Serialize, Tsify)]
pub struct TaskProgress {
    /// From 0 to 1.
    done: f32,
    #[tsify(optional)]
    remark: Option<String>,
}

pub struct Task<T> {
    pub work: Work<Result<T, JsError>>,
    pub progress: Progress,
}

impl<T> Task<T> {
    pub fn work_for(&mut self, milliseconds: f64) -> Result<Option<T>, JsError> {
        let clock = web_sys::window().and_then(|window| window.performance());
        let clock = clock.ok_or_else(|| JsError::new("no clock"))?;
        let deadline = clock.now() + milliseconds;
        loop {
            if let Some(result) = advance(self.work.as_mut()) {
                return result.map(Some);
            }
            if clock.now() >= deadline {
                return Ok(None);
            }
        }
    }

    pub fn progress(&self) -> TaskProgress {
        let status = self.progress.status();
        TaskProgress { done: status.done, remark: status.remark.map(localize) }
    }
}

/// wasm-bindgen exports no generic type, so each kind of result gets a class of its own.
macro_rules! export_task {
    ($name:ident, $result:ty) => {
        #[wasm_bindgen]
        pub struct $name(Task<$result>);

        impl $name {
            pub fn new<F>(start: impl FnOnce(Progress) -> F) -> Self
            where
                F: Future<Output = Result<$result, JsError>> + 'static,
            {
                let progress = Progress::new();
                let work = Box::pin(start(progress.clone()));
                Self(Task { work, progress })
            }
        }

        #[wasm_bindgen]
        impl $name {
            /// Works for about this long. Once it has given its result, only `free` may be called.
            pub fn work(&mut self, milliseconds: f64) -> Result<Option<$result>, JsError> {
                self.0.work_for(milliseconds)
            }

            /// How far it has come.
            pub fn progress(&self) -> Result<Ts<TaskProgress>, JsError> {
                Ok(self.0.progress().into_ts()?)
            }
        }
    };
}
pub(crate) use export_task;
