//! Why a text could not be read, where, and what would mend it.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::lexer::{Watch, lex};
use super::phrases;
use crate::base::progress::Progress;
use crate::base::text::{Locale, Text, say};
use crate::model::problem::Problem;

/// An input that could not be read. It displays as an English sentence that names the cause.
///
/// ```
/// let error = gridstep::solve("maze", "2 3\nULL\nDXR").unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(3), Some(2)));
/// ```
#[derive(Debug, thiserror::Error)]
#[error("{}", self.text().string(Locale::default()))]
pub struct Error {
    cause: Text,
    pub(crate) place: Option<Place>,
    pub(crate) fixes: Vec<Fix>,
}

#[derive(Debug)]
pub struct Place {
    line: u32,
    column: u32,
    /// Bytes of the text.
    pub span: Range<usize>,
}

#[derive(Debug)]
pub struct Fix {
    pub label: Text,
    pub action: Action,
}

#[derive(Debug)]
pub enum Action {
    /// Puts a string in the place of some bytes of the text.
    Replace(Range<usize>, String),
    ReadAs(&'static Problem),
}

impl Error {
    /// The line of the text at fault, from 1.
    pub fn line(&self) -> Option<u32> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The character in that line, from 1.
    pub fn column(&self) -> Option<u32> {
        self.place.as_ref().map(|place| place.column)
    }

    pub(crate) fn text(&self) -> Text {
        match &self.place {
            Some(place) => say!(
                phrases::AT,
                line = place.line.to_string(),
                column = place.column.to_string(),
                cause = self.cause.clone()
            ),
            None => self.cause.clone(),
        }
    }
}

impl From<Text> for Error {
    fn from(cause: Text) -> Self {
        Self { cause, place: None, fixes: Vec::new() }
    }
}

/// An error whose places are still those of the folded text.
pub struct Fault {
    cause: Text,
    place: Option<Range<usize>>,
    fixes: Vec<(Text, Edit)>,
}

pub enum Edit {
    Replace(Range<usize>, String),
    After(usize, String),
    /// Deletes what follows the first symbol, up to and including the second.
    Between(usize, usize),
    AboveLine(usize, String),
    ReadAs(&'static Problem),
}

impl Fault {
    pub fn at(place: Range<usize>, cause: Text) -> Self {
        Self { cause, place: Some(place), fixes: Vec::new() }
    }

    pub fn nowhere(cause: Text) -> Self {
        Self { cause, place: None, fixes: Vec::new() }
    }

    pub fn fix(mut self, label: Text, edit: Edit) -> Self {
        self.fixes.push((label, edit));
        self
    }

    /// Folds the text a second time to learn where its places came from, so that a text without
    /// errors never pays for a map of offsets.
    pub async fn locate(self, text: &str, alphabet: &Alphabet, progress: &Progress) -> Error {
        let Some(place) = self.place else { return self.cause.into() };
        let edited = self.fixes.iter().flat_map(|(_, edit)| match *edit {
            Edit::Replace(ref range, _) => [range.start, range.end - 1],
            Edit::Between(from, to) => [from, to],
            Edit::After(at, _) | Edit::AboveLine(at, _) => [at; 2],
            Edit::ReadAs(_) => [place.start; 2],
        });
        let watch = |folded| Watch { folded, source: 0, line: 1, line_start: 0 };
        let mut watches: Vec<Watch> =
            [place.start, place.end - 1].into_iter().chain(edited).map(watch).collect();
        let _ = lex(text, alphabet, &mut watches, progress.clone()).await;

        let past =
            |watch: &Watch| watch.source + text[watch.source..].chars().next().map_or(0, char::len_utf8);
        let (pairs, first) = (watches.as_chunks::<2>().0, &watches[0]);
        let fix = |((label, edit), [from, to]): ((Text, Edit), &[Watch; 2])| {
            let action = match edit {
                Edit::Replace(_, with) => Action::Replace(from.source..past(to), with),
                Edit::After(_, with) => Action::Replace(past(to)..past(to), with),
                Edit::Between(..) => Action::Replace(past(from)..past(to), String::new()),
                Edit::AboveLine(_, with) => Action::Replace(from.line_start..from.line_start, with),
                Edit::ReadAs(problem) => Action::ReadAs(problem),
            };
            Fix { label, action }
        };
        let span = first.source..past(&watches[1]);
        let column =
            text[first.line_start..first.source].trim_start_matches('\u{FEFF}').chars().count() as u32 + 1;
        let printable = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
        let mut cause = self.cause;
        cause.fill("found", text[span.clone()].chars().take(12).map(printable).collect::<String>());
        Error {
            cause,
            place: Some(Place { line: first.line, column, span }),
            fixes: self.fixes.into_iter().zip(&pairs[1..]).map(fix).collect(),
        }
    }
}
