//! Plain values across the boundary. `www/js/shapes.d.ts` declares them for the page.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use crate::base::grid::Pos;
use crate::base::text::{Lang, Locale, Text};
use crate::base::tone::Tone;
use crate::model::run::Choice;

thread_local! {
    static LOCALE: Cell<Locale> = Cell::default();
}

/// Sets the language, and what the first row and column are called, for all that is said after.
#[wasm_bindgen(js_name = setVoice)]
pub fn set_voice(lang: &str, from_one: bool) {
    LOCALE.set(Locale { lang: Lang::from_code(lang).unwrap_or_default(), origin: from_one.into() });
}

pub fn locale() -> Locale {
    LOCALE.get()
}

pub fn string(text: impl Into<Text>) -> String {
    text.into().string(locale())
}

/// Builds a plain object. Unlike a serde struct it can hold wasm objects, and adds little to the download.
pub struct Object(js_sys::Object);

impl Object {
    pub fn new() -> Self {
        Self(js_sys::Object::new())
    }

    #[inline(never)]
    pub fn set(self, key: &str, value: JsValue) -> Self {
        let _ = js_sys::Reflect::set(&self.0, &key.into(), &value);
        self
    }
}

impl From<Object> for JsValue {
    fn from(object: Object) -> Self {
        object.0.into()
    }
}

/// `object! { name: "x", rows: 3 }`, with any values that convert to a `JsValue`.
macro_rules! object {
    ($($key:ident: $value:expr),* $(,)?) => {
        JsValue::from($crate::web::page::plain::Object::new()$(.set(stringify!($key), $value.into()))*)
    };
}
pub(crate) use object;

pub fn list<T>(items: impl IntoIterator<Item = T>, mut convert: impl FnMut(T) -> JsValue) -> JsValue {
    let array = js_sys::Array::new();
    for item in items {
        array.push(&convert(item));
    }
    array.into()
}

/// A message that stays on the page, in every language, so that it can follow a switch.
pub fn said(text: &Text) -> JsValue {
    let [en, ko] = [Lang::En, Lang::Ko].map(|lang| text.string(Locale { lang, ..locale() }));
    object! { en: en, ko: ko }
}

pub fn spans(text: &Text) -> JsValue {
    list(text.spans(locale()), |span| object! { text: span.text, tone: span.tone.map(tone) })
}

pub fn tone(tone: Tone) -> JsValue {
    object! { name: tone.name(), pale: tone.is_pale() }
}

pub fn cell(pos: Pos) -> JsValue {
    object! { row: pos.row, col: pos.col }
}

pub fn numbers(columns: &[i16]) -> JsValue {
    list(columns, |&col| col.into())
}

pub fn choice(choice: &Choice) -> JsValue {
    object! { search: choice.search, placement: choice.placement.as_deref().map(numbers) }
}

/// Cells sent as rows and columns in turn.
pub fn cells(flat: &[i16]) -> Vec<Pos> {
    flat.as_chunks().0.iter().map(|&[row, col]| Pos::new(row, col)).collect()
}

/// An error to throw, in the current language.
pub fn refusal(text: Text) -> JsError {
    JsError::new(&string(text))
}
