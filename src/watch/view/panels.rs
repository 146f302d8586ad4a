//! A program's variables and queues at a step.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::rc::Rc;

use fnv::FnvHashSet;

use super::View;
use crate::base::text::say;
use crate::base::tone::Tone;
use crate::model::scene::{Entry, Panel};
use crate::timeline::END;
use crate::watch::text::{self, shortened};
use crate::watch::trace::{GLOBAL, ScopeId};
use crate::watch::values::Value;
use crate::watch::watched::{Note, Waiting, Watched, WatchedQueue};

const LONGEST_VALUE: usize = 48;

/// The function's own variables, those of the functions round it, and the globals. `None` for printed grids.
pub fn variables(watched: &Watched, step: u32, notes: &[Note]) -> Option<Panel<'static>> {
    if watched.source.is_empty() {
        return None;
    }
    let now = watched.steps.get(step);
    let function = &watched.scopes[usize::from(now.scope)];
    let is_visible = |scope: ScopeId| {
        let inner = function.strip_prefix(&watched.scopes[usize::from(scope)]);
        scope == GLOBAL || inner.is_some_and(|inner| inner.is_empty() || inner.starts_with(".<locals>"))
    };
    let mut visible: Vec<_> =
        watched.variables.iter().zip(0..).filter(|(variable, _)| is_visible(variable.scope)).collect();
    // Of two with one name, the inner hides the outer.
    let nesting = |scope: ScopeId| watched.scopes[usize::from(scope)].len();
    visible.sort_by_key(|(variable, _)| Reverse(nesting(variable.scope)));
    let mut names = FnvHashSet::default();
    visible.retain(|(variable, _)| names.insert(&variable.name));
    // Those that never change come last, so that there is room for those that do.
    visible
        .sort_by_key(|(variable, _)| (Reverse(variable.scope == now.scope), variable.values.count(END) <= 1));

    let mut entries = Vec::new();
    for (variable, index) in visible {
        let Some(value) = variable.values.at(step).filter(|&value| value != Value::NOTHING) else { continue };
        let value = shortened(watched.text(value).trim_start_matches('!'), LONGEST_VALUE);
        let tone = if notes.contains(&Note::Assigned(index)) { Tone::POINTER } else { Tone::FLOOR };
        entries.push(Entry::new(format!("{} = {value}", variable.name).into(), tone, None));
    }
    let title = match now.scope {
        GLOBAL => say!(text::GLOBALS),
        _ => say!(text::LOCALS, name = text::function_name(function), depth = now.depth),
    };
    Some(Panel::few(title, entries).shaped(3, 3))
}

pub fn queue<'a>(view: &'a View, queue: &'a WatchedQueue, entries: VecDeque<Waiting>) -> Panel<'a> {
    let mut entries = Vec::from(entries);
    if queue.is_stack() {
        entries.reverse();
    }
    let total = entries.len();
    let phrase = match queue {
        _ if queue.is_reordered => &text::HEAP,
        _ if queue.is_stack() => &text::STACK,
        _ => &text::QUEUE,
    };
    let title = say!(*phrase, name = queue.name.as_str(), n = total);
    let entry = move |waiting: Waiting| {
        let cell = view.places_of(waiting, queue.has_layers).next();
        Entry::new(view.watched.text(waiting.text).into(), Tone::PENDING, cell)
    };
    let entries = Rc::new(entries);
    let after = move |skipped| {
        let entries = entries.clone();
        (skipped..total).map(move |index| entry(entries[index]))
    };
    Panel::new(title, total, after).shaped(4, 2)
}
