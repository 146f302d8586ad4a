//! The problems, each with its algorithms as lazy iterators of typed steps.

pub mod castle;
#[cfg(test)]
mod example;
pub mod maze;
pub mod walls;

use crate::model::mistake::Mistakes;
use crate::model::problem::Problem;

/// The registry. The page shows its tabs in this order.
pub(crate) static ALL: &[&Problem] = &[
    &maze::PROBLEM,
    &walls::PROBLEM,
    &castle::PROBLEM,
    #[cfg(test)]
    &example::PROBLEM,
];

/// A problem's known mistakes. They are kept out of the registry so that a wasm module which never
/// asks for them does not carry them.
pub(crate) fn mistakes(problem: &Problem) -> &'static Mistakes {
    static KNOWN: &[(&Problem, &Mistakes)] = &[
        (&maze::PROBLEM, &maze::mistakes::MISTAKES),
        (&walls::PROBLEM, &walls::mistakes::MISTAKES),
        (&castle::PROBLEM, &castle::mistakes::MISTAKES),
    ];
    KNOWN.iter().find(|(known, _)| *known == problem).map_or(&Mistakes::NONE, |(_, mistakes)| mistakes)
}
