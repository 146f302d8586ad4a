//! An input on which the program failed.

use std::mem::discriminant;
use std::time::Duration;

use super::host::Ending;
use crate::base::text::Phrase;
use crate::model::puzzle::Puzzle;
use crate::model::recipe::Recipe;
use crate::tools::check::{self, Match};

#[derive(Clone)]
pub struct Finding {
    pub puzzle: Puzzle,
    /// How the puzzle was generated, while it is unshrunk.
    pub recipe: Option<Recipe>,
    pub expected: String,
    pub ending: Ending,
    pub kind: Kind,
    /// How long the run was allowed.
    pub limit: Duration,
}

/// Equal for two runs that fail in the same way.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    WrongAnswer,
    /// The right values, printed with this flaw.
    WrongForm(&'static Phrase),
    /// By the crash's name.
    Crash(String),
    TimeOut,
    Flood,
}

impl Kind {
    /// How a run failed, if it did.
    pub fn of(ending: &Ending, puzzle: &Puzzle, expected: &str) -> Option<Self> {
        match ending {
            Ending::Output(output) => match check::compare(expected, output, puzzle.problem.output) {
                Match::Same => None,
                Match::Form(flaw) => Some(Self::WrongForm(flaw)),
                Match::Differs => Some(Self::WrongAnswer),
            },
            Ending::Crash(crash) => Some(Self::Crash(crash.name.clone())),
            Ending::TimeOut => Some(Self::TimeOut),
            Ending::Flood => Some(Self::Flood),
            Ending::Unknown => None,
        }
    }

    /// Whether a judge would give both the same verdict.
    pub fn is_like(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other)
    }
}

impl Finding {
    /// What the program printed, if it ran to its end.
    pub fn output(&self) -> Option<&str> {
        match &self.ending {
            Ending::Output(output) => Some(output),
            _ => None,
        }
    }
}
