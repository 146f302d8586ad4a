//! Colours to suit a grid, chosen from every value that it ever holds.
//!
//! | Values | Colours |
//! |---|---|
//! | The blank: `0`, `False`, `'.'`, or what the grid is filled with | Floor |
//! | The one other value that it starts with, and `'#'` | Wall |
//! | One value that is written: a flag | Green |
//! | Numbers that differ from cell to cell: distances | A ramp, warm if they are negative |
//! | Values that are the same over an area: labels | A hue each |

use std::collections::BTreeSet;

use fnv::FnvHashMap;

use super::text;
use super::values::{Atoms, Value};
use super::watched::WatchedGrid;
use crate::base::grid::Dir;
use crate::base::text::Phrase;
use crate::base::tone::Tone;
use crate::model::scene::Key;

const BLANKS: [&str; 9] = ["0", "False", "false", ".", " ", "None", "inf", "INF", "\\n"];
const RAMP_LEVELS: [u8; 2] = [3, 15];
/// From here on a number stands for infinity.
const HUGE: f64 = 1e8;
const MOST_SAMPLES: usize = 20_000;

#[derive(Default)]
pub struct Colours {
    tones: FnvHashMap<Value, Tone>,
    pub legend: Vec<Key>,
    /// A set has a cell or has it not; in a list, a cell that is absent lies outside.
    is_keyed: bool,
}

/// The values of a grid.
#[derive(Default)]
struct Census {
    /// Those that cells start with.
    given: BTreeSet<Value>,
    written: BTreeSet<Value>,
    /// How many writes were beside the same value, and beside the number before.
    beside_same: usize,
    beside_previous: usize,
}

impl Census {
    fn take(grid: &WatchedGrid, atoms: &Atoms) -> Self {
        let is_keyed = grid.layout.key_reading().is_some();
        let size = grid.layout.size;
        let mut census = Self::default();
        let mut samples = 0;
        for layer in &grid.layers {
            for cell in size.positions() {
                for (index, &(step, value)) in layer.changes(cell).iter().enumerate() {
                    if index == 0 && !is_keyed {
                        census.given.insert(value);
                        continue;
                    }
                    census.written.insert(value);
                    samples += 1;
                    if samples <= MOST_SAMPLES {
                        let around = Dir::ALL
                            .map(|dir| cell.step(dir))
                            .into_iter()
                            .filter(|&next| size.contains(next));
                        census.compare(
                            value,
                            &around.map(|next| layer.at(step, next)).collect::<Vec<_>>(),
                            atoms,
                        );
                    }
                }
            }
        }
        census.written.remove(&Value::NOTHING);
        census
    }

    fn compare(&mut self, value: Value, neighbours: &[Value], atoms: &Atoms) {
        if self.given.contains(&value) {
            return;
        }
        let previous = atoms.get(value).number.map(|number| number - number.signum());
        let is_previous = |&other: &Value| previous.is_some() && atoms.get(other).number == previous;
        self.beside_same += usize::from(neighbours.contains(&value));
        self.beside_previous += usize::from(neighbours.iter().any(is_previous));
    }
}

impl Colours {
    pub fn choose(grid: &WatchedGrid, atoms: &Atoms) -> Self {
        let census = Census::take(grid, atoms);
        let mut colours = Self { is_keyed: grid.layout.key_reading().is_some(), ..Self::default() };
        let number = |value: Value| atoms.get(value).number;
        let is_blank = |value: Value| {
            let is_only_one = census.given.len() == 1 && census.given.contains(&value);
            let looks_blank = BLANKS.contains(&atoms.get(value).label());
            // In a grid that starts full of -1, a 0 is a distance.
            let is_distance = number(value).is_some() && !census.given.contains(&value);
            is_only_one || (looks_blank && !is_distance) || number(value).is_some_and(|number| number >= HUGE)
        };
        let given: Vec<Value> = census.given.iter().copied().filter(|&value| !is_blank(value)).collect();
        let is_wall = |value: Value| {
            let is_negative = given.len() == 2 && number(value) == Some(-1.0);
            atoms.get(value).label() == "#" || given == [value] || (is_negative && given.contains(&value))
        };

        let mut rest = Vec::new();
        for &value in census.given.union(&census.written) {
            if is_wall(value) {
                colours.tones.insert(value, Tone::WALL);
            } else if !is_blank(value) {
                rest.push(value);
            }
        }
        let are_labels = census.beside_same > census.beside_previous;
        if let [flag] = rest[..] {
            colours.paint(&[flag], |_| Tone::GOOD.shade(11), &text::SET);
        } else {
            let (numbers, others): (Vec<Value>, _) =
                rest.iter().partition(|&&value| !are_labels && number(value).is_some());
            colours.paint_labels(&others, census.written.is_empty());
            colours.paint_numbers(&numbers, atoms);
        }
        colours
    }

    fn paint(&mut self, values: &[Value], tone: impl Fn(usize) -> Tone, label: &'static Phrase) {
        self.tones.extend(values.iter().enumerate().map(|(index, &value)| (value, tone(index))));
        if !values.is_empty() {
            self.legend.push(Key::cells((0..values.len().min(3)).map(tone), label));
        }
    }

    /// A grid that is only read stays in the background.
    fn paint_labels(&mut self, values: &[Value], is_input: bool) {
        let level = if is_input { 3 } else { 8 };
        let hue = |index: usize| Tone::hue((index % usize::from(Tone::HUES)) as u8).shade(level);
        self.paint(values, hue, &text::LABELS);
    }

    fn paint_numbers(&mut self, values: &[Value], atoms: &Atoms) {
        let number = |value: Value| atoms.get(value).number.unwrap_or_default();
        let (negative, positive): (Vec<Value>, _) = values.iter().partition(|&&value| number(value) < 0.0);
        for (mut values, tone, label) in
            [(positive, Tone::cool(0), &text::LARGER), (negative, Tone::warm(0), &text::NEGATIVE)]
        {
            if values.is_empty() {
                continue;
            }
            // By rank, so that one huge number does not wash out the rest.
            values.sort_by(|&one, &other| number(one).abs().total_cmp(&number(other).abs()));
            let last = values.len() as u32 - 1;
            self.tones.extend(
                values.iter().zip(0..).map(|(&value, rank)| (value, tone.ramp(RAMP_LEVELS, rank, last))),
            );
            self.legend.push(Key::cells((0..3).map(|part| tone.ramp(RAMP_LEVELS, part, 2)), label));
        }
    }

    pub fn tone(&self, value: Value) -> Tone {
        if value == Value::NOTHING && !self.is_keyed {
            return Tone::PAPER;
        }
        self.tones.get(&value).copied().unwrap_or(Tone::FLOOR)
    }
}
