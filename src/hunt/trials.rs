//! Runs the program for every stage, and remembers what the runs have shown.

use std::time::Duration;

use super::finding::{Finding, Kind};
use super::host::{Ending, Host, Plan, Status};
use super::report::Tally;
use super::sampler::{Sampler, generate};
use super::suspects::Suspects;
use crate::base::text::{Phrase, Text, catalog};
use crate::model::problem::Problem;
use crate::model::puzzle::Puzzle;
use crate::model::recipe::Recipe;
use crate::tools::lookup;

/// Up to this [`effort`], even a slow solution answers at once.
const TINY_EFFORT: usize = 100;
/// Once a failure is in hand, a grid of up to this many cells gets only a short time.
const SMALL_CELLS: usize = 1600;
const SHORTEST_LIMIT: Duration = Duration::from_secs(2);
/// Each time-out keeps the user waiting, so no stage goes on after this many.
const MOST_TIME_OUTS: usize = 4;
const LEAST_REPEATS: usize = 2;
const MOST_REPEATS: usize = 10;

pub struct Trials<'a, H> {
    pub problem: &'static Problem,
    pub plan: Plan,
    pub sampler: Sampler,
    pub suspects: Suspects,
    pub tally: Tally,
    /// The first failure of each verdict, in the order found.
    pub failures: Vec<Finding>,
    /// The least effort of an input that timed out.
    too_hard: Option<usize>,
    status: Status,
    host: &'a mut H,
}

/// A stretch of the host's time.
#[derive(Clone, Copy)]
pub struct Timer {
    started: Duration,
    length: Duration,
}

/// A rough measure of the work that an input takes.
fn effort(puzzle: &Puzzle) -> usize {
    puzzle.size().cells() * puzzle.range.max(1) as usize
}

pub fn is_tiny(puzzle: &Puzzle) -> bool {
    effort(puzzle) <= TINY_EFFORT
}

impl<'a, H: Host> Trials<'a, H> {
    pub fn new(problem: &'static Problem, plan: Plan, host: &'a mut H) -> Self {
        Self {
            problem,
            plan,
            sampler: Sampler::new(problem, plan.seed),
            suspects: Suspects::new(problem),
            tally: Tally::default(),
            failures: Vec::new(),
            too_hard: None,
            status: Status { phase: &REPEATING, done: 0.0, runs: 0, cleared: false, last_failed: false },
            host,
        }
    }

    /// Runs the program once, and returns the failure if it is one.
    pub async fn run(&mut self, puzzle: Puzzle, recipe: Option<Recipe>) -> Result<Option<Finding>, Text> {
        let cleared = self.status.cleared && self.failures.is_empty();
        self.host.show(Status { runs: self.tally.runs, cleared, ..self.status });
        let limit = self.limit(&puzzle);
        let trial = self.host.run(&puzzle, limit).await?;
        self.tally.count(&trial, puzzle.size());

        let ending = trial.ending;
        let expected = lookup::answer(&puzzle);
        let kind = Kind::of(&ending, &puzzle, &expected);
        self.status.last_failed = kind.is_some();
        if let Ending::Output(output) = &ending {
            self.suspects.note(&puzzle, output, kind == Some(Kind::WrongAnswer));
        }
        let Some(kind) = kind else { return Ok(None) };
        if kind == Kind::TimeOut {
            self.too_hard = Some(effort(&puzzle).min(self.too_hard.unwrap_or(usize::MAX)));
        }
        let finding = Finding { puzzle, recipe, expected, ending, kind, limit };
        if !self.failures.iter().any(|known| known.kind.is_like(&finding.kind)) {
            self.failures.push(finding.clone());
        }
        Ok(Some(finding))
    }

    /// Runs the program unless the input is likely to time out.
    pub async fn run_if_easy(
        &mut self,
        puzzle: Puzzle,
        recipe: Option<Recipe>,
    ) -> Result<Option<Finding>, Text> {
        if self.is_easy(&puzzle) { self.run(puzzle, recipe).await } else { Ok(None) }
    }

    pub async fn run_recipe_if_easy(&mut self, recipe: Recipe) -> Result<Option<Finding>, Text> {
        self.run_if_easy(generate(self.problem, recipe), Some(recipe)).await
    }

    /// Whether it takes at most half the effort of every input that timed out.
    pub fn is_easy(&self, puzzle: &Puzzle) -> bool {
        self.too_hard.is_none_or(|too_hard| 2 * effort(puzzle) <= too_hard)
    }

    fn limit(&self, puzzle: &Puzzle) -> Duration {
        let limit = if is_tiny(puzzle) { self.plan.tiny_time_limit } else { self.plan.time_limit };
        if self.failures.is_empty() || puzzle.size().cells() > SMALL_CELLS {
            return limit;
        }
        let ample = 5 * self.tally.slowest_time;
        ample.max(SHORTEST_LIMIT).min(limit)
    }

    /// Whether the program fails again in the same way, each time that it gets the same input.
    pub async fn repeats(&mut self, finding: &Finding) -> Result<bool, Text> {
        let repeats = match finding.kind {
            Kind::TimeOut if self.plan.repeats_time_outs && is_tiny(&finding.puzzle) => 1,
            Kind::TimeOut | Kind::Flood => 0,
            _ => MOST_REPEATS,
        };
        let timer = self.timer(self.plan.short_time / 4);
        for index in 0..repeats {
            if index >= LEAST_REPEATS && self.used(timer) >= 1.0 {
                break;
            }
            self.enter(&REPEATING, index as f64 / repeats as f64);
            let unknown_before = self.tally.unknown;
            let again = self.run(finding.puzzle.clone(), None).await?;
            let is_known = self.tally.unknown == unknown_before;
            if is_known && !again.is_some_and(|again| again.kind.is_like(&finding.kind)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn wrong_answer(&self) -> Option<&Finding> {
        self.failures.iter().find(|finding| finding.kind == Kind::WrongAnswer)
    }

    pub fn has_timed_out_too_often(&self) -> bool {
        self.tally.time_outs >= MOST_TIME_OUTS
    }

    /// Sets what the host shows for the next runs.
    pub fn enter(&mut self, phase: &'static Phrase, done: f64) {
        self.status.phase = phase;
        self.status.done = done.min(1.0);
    }

    pub fn finish_small_grids(&mut self) {
        self.status.cleared = self.tally.outputs > 0;
    }

    pub fn timer(&self, length: Duration) -> Timer {
        Timer { started: self.host.now(), length }
    }

    /// The share of the timer that has passed: 1 or more once it has run out.
    pub fn used(&self, timer: Timer) -> f64 {
        self.host.now().saturating_sub(timer.started).div_duration_f64(timer.length)
    }
}

catalog! {
    REPEATING "repeating the failure" "반례 다시 실행 중"
}
