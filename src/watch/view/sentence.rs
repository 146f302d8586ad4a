//! Says what a line did, with the program's own names and values.

use super::cells_in;
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::watch::layout::Indexing;
use crate::watch::text::{self, shortened};
use crate::watch::values::Value;
use crate::watch::watched::{GridCell, Note, Watched};

const MOST_PARTS: usize = 4;
/// More cells of one grid than this are only counted.
const MOST_NAMED_CELLS: usize = 3;
/// A step keeps only so many notes, so a count above this may fall short.
const MOST_COUNTED_CELLS: usize = 200;
const LONGEST_VALUE: usize = 40;

fn value_text(watched: &Watched, value: Value) -> String {
    shortened(watched.text(value).trim_start_matches('!'), LONGEST_VALUE)
}

fn cell_name(watched: &Watched, cell: GridCell) -> String {
    watched.grids[usize::from(cell.grid)].cell_name(cell.spot)
}

fn value_at(watched: &Watched, cell: GridCell, step: u32) -> Value {
    watched.grids[usize::from(cell.grid)].at(step, cell.spot)
}

fn cell_text(watched: &Watched, cell: GridCell, step: u32) -> Text {
    match (value_at(watched, cell, step), watched.grids[usize::from(cell.grid)].layout.indexing) {
        (Value::NOTHING, Indexing::Set(_)) => "False".into(),
        (Value::NOTHING, _) => say!(text::ABSENT),
        (value, _) => value_text(watched, value).into(),
    }
}

/// `False → True`
fn change(watched: &Watched, cell: GridCell, step: u32) -> Text {
    Text::Joined(" → ", vec![cell_text(watched, cell, step - 1), cell_text(watched, cell, step)])
}

/// One line of a cell's history.
pub fn write(watched: &Watched, cell: GridCell, step: u32) -> Text {
    match watched.steps.get(step).line {
        0 => change(watched, cell, step),
        line => say!(text::WRITE_ON_LINE, line, change = change(watched, cell, step)),
    }
}

/// `values` is how many it has in the whole run.
pub fn of_cell(watched: &Watched, cell: GridCell, step: u32, values: usize) -> Text {
    let is_keyed = watched.grids[usize::from(cell.grid)].layout.key_reading().is_some();
    let name = cell_name(watched, cell);
    let now = match value_at(watched, cell, step) {
        Value::NOTHING if !is_keyed => say!(text::NO_CELL, cell = name),
        _ => say!(text::CELL_IS, cell = name, value = cell_text(watched, cell, step)),
    };
    now.then(match values.saturating_sub(usize::from(!is_keyed)) {
        0 => say!(text::NEVER_CHANGES),
        n => say!(text::CHANGES, n),
    })
}

pub fn of_step(watched: &Watched, step: u32, notes: &[Note]) -> Text {
    let (sentence, before_ending) = match step {
        _ if watched.source.is_empty() => (of_frame(watched, step, notes), " "),
        0 => return say!(text::START),
        // A line's sentence has no full stop of its own.
        _ => (LineTeller { watched, step, notes }.sentence(), ". "),
    };
    let is_last = step > 0 && step == watched.timeline.steps();
    match &watched.ending {
        Some(ending) if is_last => Text::Joined(before_ending, vec![sentence, ending.clone()]),
        _ => sentence,
    }
}

fn of_frame(watched: &Watched, step: u32, notes: &[Note]) -> Text {
    let frames = watched.captions.len();
    match (frames, step as usize) {
        (0, _) => say!(text::NO_GRID),
        (1, _) => say!(text::ONE_GRID, size = watched.grids[0].layout.size),
        (n, 0) => say!(text::GRIDS, n),
        (_, number) => {
            let caption = &watched.captions[number - 1];
            let title = if caption.is_empty() { say!(text::FRAME, step) } else { caption.as_str().into() };
            if number == 1 {
                title
            } else {
                Text::Joined(" — ", vec![title, say!(text::CELLS_CHANGED, n = notes.len())])
            }
        }
    }
}

struct LineTeller<'a> {
    watched: &'a Watched,
    step: u32,
    notes: &'a [Note],
}

impl LineTeller<'_> {
    fn sentence(&self) -> Text {
        let now = self.watched.steps.get(self.step);
        let function = text::function_name(&self.watched.scopes[usize::from(now.scope)]);
        if self.notes.contains(&Note::Called) {
            return say!(text::CALLED, call = format!("{function}({})", self.arguments().join(", ")));
        }

        let mut parts =
            [self.slips(), self.grid_changes(), self.queue_moves(), self.assignments(), self.output()]
                .concat();
        if parts.is_empty() {
            parts = [self.condition(), self.reads()].concat();
        }
        if parts.len() > MOST_PARTS {
            let n = parts.len() - (MOST_PARTS - 1);
            parts.truncate(MOST_PARTS - 1);
            parts.push(say!(text::MORE, n));
        }
        let returned = self
            .notes
            .iter()
            .find_map(|&note| if let Note::Returned(value) = note { Some(value) } else { None });
        parts.extend(
            returned
                .map(|value| say!(text::RETURNS, name = function, value = value_text(self.watched, value))),
        );
        if parts.is_empty() { self.of_idle_line(now.line) } else { Text::Joined("; ", parts) }
    }

    fn of_idle_line(&self, line: u32) -> Text {
        let (watched, next) = (self.watched, self.step + 1);
        if next > watched.timeline.steps() || !watched.notes_of(next).contains(&Note::Called) {
            return say!(text::NOTHING, line);
        }
        let callee = &watched.scopes[usize::from(watched.steps.get(next).scope)];
        say!(text::CALLS, line, name = text::function_name(callee))
    }

    fn condition(&self) -> Vec<Text> {
        let told = |&note: &Note| match note {
            Note::Tested(true) => Some(say!(text::HOLDS)),
            Note::Tested(false) => Some(say!(text::FAILS)),
            _ => None,
        };
        self.notes.iter().filter_map(told).collect()
    }

    /// A variable's value, unless it has none.
    fn variable_at(&self, variable: usize, step: u32) -> Option<String> {
        let value =
            self.watched.variables[variable].values.at(step).filter(|&value| value != Value::NOTHING)?;
        Some(value_text(self.watched, value))
    }

    fn arguments(&self) -> Vec<String> {
        let scope = self.watched.steps.get(self.step).scope;
        let locals =
            self.watched.variables.iter().enumerate().filter(|(_, variable)| variable.scope == scope);
        locals
            .filter_map(|(index, variable)| {
                Some(format!("{}={}", variable.name, self.variable_at(index, self.step)?))
            })
            .collect()
    }

    fn slips(&self) -> Vec<Text> {
        let name = |cell| cell_name(self.watched, cell);
        let slip = |&note: &Note| match note {
            Note::Missed(cell) => Some(say!(text::OUT_OF_RANGE, cell = Text::toned(Tone::BAD, name(cell)))),
            Note::Wrapped(asked, spot) => {
                Some(say!(text::WRAPS, asked = name(asked), taken = name(GridCell { spot, ..asked })))
            }
            _ => None,
        };
        let mut slips: Vec<Text> = self.notes.iter().filter_map(slip).collect();
        slips.dedup();
        slips
    }

    fn grid_changes(&self) -> Vec<Text> {
        let (watched, step) = (self.watched, self.step);
        let touched = cells_in(self.notes, |note| match note {
            Note::Wrote(cell) | Note::Changed(cell) => Some(cell),
            _ => None,
        });
        let mut parts = Vec::new();
        for (grid, index) in watched.grids.iter().zip(0..) {
            let name = grid.name.as_str();
            let cells: Vec<GridCell> = touched.iter().copied().filter(|cell| cell.grid == index).collect();
            let is_new = |&cell: &GridCell| value_at(watched, cell, step - 1) == Value::NOTHING;
            match cells.len() {
                _ if self.notes.contains(&Note::Replaced(index)) => parts.push(say!(text::NEW_GRID, name)),
                0..=MOST_NAMED_CELLS => parts.extend(cells.into_iter().map(|cell| self.cell_change(cell))),
                MOST_COUNTED_CELLS.. => parts.push(say!(text::COUNTLESS_CELLS, name)),
                n if cells.iter().all(is_new) => parts.push(say!(text::FILLED, name, n)),
                n => parts.push(say!(text::MANY_CELLS, name, n)),
            }
        }
        parts
    }

    fn cell_change(&self, cell: GridCell) -> Text {
        let (watched, step) = (self.watched, self.step);
        let name = cell_name(watched, cell);
        if value_at(watched, cell, step - 1) == value_at(watched, cell, step) {
            return say!(text::STAYS, cell = name, value = cell_text(watched, cell, step));
        }
        Text::Joined(": ", vec![name.into(), change(watched, cell, step)])
    }

    fn queue_moves(&self) -> Vec<Text> {
        let queue = |index: u16| &self.watched.queues[usize::from(index)];
        let entry = |entry| value_text(self.watched, entry);
        let told = |&note: &Note| match note {
            Note::Joined(index, joined) => Some(say!(
                text::JOINS,
                entry = Text::toned(Tone::PENDING, entry(joined)),
                name = queue(index).name.as_str()
            )),
            Note::Left(index, left) => {
                Some(say!(text::LEAVES, entry = entry(left), name = queue(index).name.as_str()))
            }
            Note::Refilled(index) => Some(say!(
                text::HAS_ENTRIES,
                name = queue(index).name.as_str(),
                n = queue(index).entries.at(self.step).len()
            )),
            _ => None,
        };
        self.notes.iter().filter_map(told).collect()
    }

    fn assignments(&self) -> Vec<Text> {
        let told = |&note: &Note| {
            let Note::Assigned(variable) = note else { return None };
            let variable = variable as usize;
            let name = &self.watched.variables[variable].name;
            let new = self.variable_at(variable, self.step)?;
            // After a call, the step before was in another function, or another call of this one.
            let is_same_call =
                self.watched.steps.get(self.step - 1).depth == self.watched.steps.get(self.step).depth;
            let old = self
                .variable_at(variable, self.step - 1)
                .filter(|old| is_same_call && old.len() + new.len() < LONGEST_VALUE);
            Some(old.map_or(format!("{name} = {new}"), |old| format!("{name}: {old} → {new}")).into())
        };
        self.notes.iter().filter_map(told).collect()
    }

    fn output(&self) -> Vec<Text> {
        let [before, after] =
            [self.step - 1, self.step].map(|step| self.watched.steps.get(step).printed as usize);
        let printed = self.watched.output.get(before..after).unwrap_or_default().trim();
        Vec::from_iter(
            (!printed.is_empty()).then(|| say!(text::PRINTS, text = shortened(printed, LONGEST_VALUE))),
        )
    }

    fn reads(&self) -> Vec<Text> {
        let cells = cells_in(self.notes, |note| if let Note::Read(cell) = note { Some(cell) } else { None });
        let told = |cell| {
            say!(
                text::READS,
                cell = cell_name(self.watched, cell),
                value = cell_text(self.watched, cell, self.step)
            )
        };
        cells.into_iter().map(told).collect()
    }
}
