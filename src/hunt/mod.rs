//! Hunts for a small input on which a program fails, and names its mistake.
//!
//! ```text
//! search ─▶ a failure ─▶ shrink ─▶ repeat ─▶ name ─▶ report
//! ```
//!
//! It knows no process, clock or terminal: a [`Host`] runs the program and tells the time. Between
//! two runs it computes without a pause, so the page gives it a worker.

mod finding;
mod host;
mod name;
mod report;
mod sampler;
mod search;
mod shrink;
mod suspects;
#[cfg(test)]
mod tests;
mod trials;

pub use finding::{Finding, Kind};
pub use host::{Crash, Ending, Host, Plan, Status, Trial};
pub use report::{Report, seconds};
#[cfg(test)]
pub use sampler::Sampler;
pub use sampler::witness;

use self::trials::Trials;
use crate::base::text::Text;
use crate::model::problem::Problem;
use crate::model::puzzle::Puzzle;

/// Tries the `earlier` counterexamples first. It fails only if the host cannot run the program.
pub async fn hunt(
    problem: &'static Problem,
    earlier: &[Puzzle],
    plan: Plan,
    host: &mut impl Host,
) -> Result<Report, Text> {
    let mut trials = Trials::new(problem, plan, host);
    search::search(&mut trials, earlier).await?;
    let Some(first) = trials.failures.first().cloned() else {
        return Ok(Report::passed(problem, trials.tally));
    };

    let mut report = match trials.wrong_answer().cloned() {
        Some(wrong) => examine(&mut trials, wrong).await?,
        None => examine(&mut trials, first.clone()).await?,
    };
    // A crash points at its own line, which helps more than a wrong answer that has no known cause.
    let is_unexplained = report.is_wrong_answer() && report.suspects.is_empty();
    if is_unexplained && matches!(first.kind, Kind::Crash(_)) {
        report = examine(&mut trials, first).await?;
    }
    Ok(report)
}

async fn examine(trials: &mut Trials<'_, impl Host>, found: Finding) -> Result<Report, Text> {
    let finding = shrink::minimise(trials, found).await?;
    let is_steady = trials.repeats(&finding).await?;
    let mut suspects = Vec::new();
    if is_steady && finding.kind == Kind::WrongAnswer {
        suspects = name::name(trials, &finding).await?;
    }
    let others = trials.failures.iter().filter(|other| !other.kind.is_like(&finding.kind)).cloned().collect();
    Ok(Report {
        problem: trials.problem,
        finding: Some(finding),
        is_steady,
        suspects,
        others,
        tally: trials.tally,
    })
}
