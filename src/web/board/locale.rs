//! The page's language, and texts worded in it.

use std::cell::Cell;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::base::text::{Lang, Locale, Text};

thread_local! {
    static LOCALE: Cell<Locale> = Cell::default();
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LocaleOptions {
    lang: String,
    /// Whether rows and columns count from 1.
    from_one: bool,
}

/// Sets the locale of every text from now on.
#[wasm_bindgen(js_name = setLocale)]
pub fn set_locale(options: Ts<LocaleOptions>) -> Result<(), JsError> {
    let options = options.to_rust()?;
    let lang = Lang::from_code(&options.lang).unwrap_or_default();
    LOCALE.set(Locale { lang, origin: options.from_one.into() });
    Ok(())
}

pub fn locale() -> Locale {
    LOCALE.get()
}

pub fn localize(text: impl Into<Text>) -> String {
    text.into().string(locale())
}

/// An error to throw, in the current language.
pub fn js_error(text: Text) -> JsError {
    JsError::new(&localize(text))
}

/// A text that stays on the page, in every language, so that it can follow a switch.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Message {
    en: String,
    ko: String,
}

impl From<&Text> for Message {
    fn from(text: &Text) -> Self {
        let worded = |lang| text.string(Locale { lang, ..locale() });
        Self { en: worded(Lang::En), ko: worded(Lang::Ko) }
    }
}

impl From<Message> for Text {
    fn from(Message { en, ko }: Message) -> Self {
        Self::Worded(Box::new([en, ko]))
    }
}
