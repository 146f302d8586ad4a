//! Hunts for a small input on which a program fails: search, shrink, then name the mistake.

mod program;
mod reap;
mod report;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use self::program::{Ending, Program};
use super::args::Hunt;
use super::console::{Outcome, locale, wrong_answer};
use crate::base::progress::{Progress, block_on};
use crate::base::text::{Phrase, catalog};
use crate::model::problem::Problem;
use crate::model::puzzle::Puzzle;
use crate::model::recipe::Recipe;
use crate::problems;
use crate::tools::check::{self, Match, Suspect};
use crate::tools::lookup;
use crate::tools::shrink::{shrink, weight};
use crate::tools::tricky::{self, Sampler};

/// Random inputs come in rounds that each go from small to large, so that a program which is slow
/// to start still meets every size.
const ROUND: usize = 50;
const ROUNDS: usize = 40;
const LARGEST_RANDOM_SIDE: i16 = 40;
const RANDOM_TIME: Duration = Duration::from_secs(14);
const SHRINK_TIME: Duration = Duration::from_secs(25);
/// Once a counterexample has no more cells than this, other starts get only a short time.
const SMALL_ENOUGH: usize = 36;
const POLISH_TIME: Duration = Duration::from_secs(4);
const FRESH_STARTS: usize = 600;
const CONFIRM_TIME: Duration = Duration::from_secs(3);
const CONFIRM_RUNS: usize = 80;
/// Larger inputs are not kept as evidence.
const EVIDENCE_CELLS: usize = 1600;

pub struct Finding {
    puzzle: Puzzle,
    /// How the puzzle was generated, while it is unshrunk.
    recipe: Option<Recipe>,
    expected: String,
    ending: Ending,
}

impl Finding {
    /// Equal for two findings that fail in the same way.
    fn kind(&self) -> (std::mem::Discriminant<Ending>, Option<String>) {
        let detail = match &self.ending {
            Ending::Output(output) => (check::compare(&self.expected, output, self.puzzle.problem.output)
                == Match::Differs)
                .then(String::new),
            // The name of the exception, where the last line starts with one.
            Ending::Crash { status, stderr } => {
                let name: String = stderr
                    .lines()
                    .last()
                    .unwrap_or_default()
                    .chars()
                    .take_while(char::is_ascii_alphabetic)
                    .collect();
                Some(format!("{status} {name}"))
            }
            Ending::TimeOut | Ending::Flood => None,
        };
        (std::mem::discriminant(&self.ending), detail)
    }
}

struct Hunter {
    problem: &'static Problem,
    program: Program,
    sampler: Sampler,
    bar: ProgressBar,
    /// What the program printed for other inputs, to hold a suspected mistake against.
    evidence: Vec<(Puzzle, String)>,
}

pub fn hunt(options: &Hunt) -> Outcome {
    let problem = lookup::problem(&options.problem)?;
    let program = Program::new(&options.command, options.time_limit)?;
    let style =
        ProgressStyle::with_template("{bar:30} {msg}").unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(100).with_style(style).with_finish(indicatif::ProgressFinish::AndClear);
    let mut hunter =
        Hunter { problem, program, sampler: Sampler::new(problem, options.seed), bar, evidence: Vec::new() };
    let Some(first) = hunter.search()? else {
        hunter.bar.finish_and_clear();
        return report::clean(&hunter.program);
    };
    let finding = hunter.minimise(first)?;
    let suspects = hunter.suspects(&finding)?;
    hunter.bar.finish_and_clear();
    wrong_answer(report::found(&finding, &suspects, &hunter.program, options))
}

impl Hunter {
    fn show(&self, phase: &Phrase, done: f64) {
        self.bar.set_position((100.0 * done) as u64);
        self.bar.set_message(format!("{} ({})", phase.get(locale().lang), self.program.runs));
    }

    fn attempt(&mut self, puzzle: Puzzle, recipe: Option<Recipe>) -> Outcome<Option<Finding>> {
        let (ending, expected) = (self.program.run(&puzzle)?, lookup::answer(&puzzle));
        if let Ending::Output(output) = &ending {
            if puzzle.size().cells() <= EVIDENCE_CELLS && output.len() <= 8 * EVIDENCE_CELLS {
                self.evidence.push((puzzle.clone(), output.clone()));
            }
            if check::compare(&expected, output, self.problem.output) == Match::Same {
                return Ok(None);
            }
        }
        Ok(Some(Finding { puzzle, recipe, expected, ending }))
    }

    fn attempt_recipe(&mut self, recipe: Recipe) -> Outcome<Option<Finding>> {
        self.attempt(block_on(recipe.generate(self.problem, Progress::new())), Some(recipe))
    }

    fn search(&mut self) -> Outcome<Option<Finding>> {
        for mistake in problems::mistakes(self.problem).list {
            self.show(&TRICKY, 0.0);
            if let found @ Some(_) = self.attempt(tricky::witness(self.problem, mistake), None)? {
                return Ok(found);
            }
        }
        let (started, largest) = (Instant::now(), LARGEST_RANDOM_SIDE.min(*self.problem.judge.rows.end()));
        for index in (0..ROUND * ROUNDS).take_while(|_| started.elapsed() < RANDOM_TIME) {
            self.show(
                &RANDOM,
                0.7 * (index as f64 / (ROUND * ROUNDS) as f64)
                    .max(started.elapsed().div_duration_f64(RANDOM_TIME)),
            );
            let growth = ((index % ROUND + 1) as f64 / ROUND as f64).powi(3);
            let recipe = self.sampler.probe(index, 5 + (f64::from(largest - 5) * growth) as i16);
            if let found @ Some(_) = self.attempt_recipe(recipe)? {
                return Ok(found);
            }
        }
        let recipes = self.sampler.full_size();
        for (index, &recipe) in recipes.iter().enumerate() {
            self.show(&FULL_SIZE, 0.7 + 0.3 * index as f64 / recipes.len() as f64);
            if let found @ Some(_) = self.attempt_recipe(recipe)? {
                return Ok(found);
            }
        }
        Ok(None)
    }

    /// Shrinks the finding, then other small inputs that fail in the same way.
    fn minimise(&mut self, first: Finding) -> Outcome<Finding> {
        if matches!(first.ending, Ending::TimeOut) {
            return Ok(first);
        }
        let (started, judge) = (Instant::now(), &self.problem.judge);
        let least = *judge.rows.start() as usize * *judge.cols.start() as usize;
        let mut best = self.shrink(first, started)?;
        for index in 0..FRESH_STARTS {
            let cells = best.puzzle.size().cells();
            if cells <= least.max(4)
                || started.elapsed() > if cells <= SMALL_ENOUGH { POLISH_TIME } else { SHRINK_TIME }
            {
                break;
            }
            let recipe = self.sampler.probe(index, 4 + (index / 3 % 6) as i16);
            if let Some(other) = self.attempt_recipe(recipe)?.filter(|other| other.kind() == best.kind()) {
                best = std::cmp::min_by_key(best, self.shrink(other, started)?, |finding| {
                    weight(&finding.puzzle)
                });
            }
        }
        Ok(best)
    }

    fn shrink(&mut self, mut best: Finding, started: Instant) -> Outcome<Finding> {
        let (kind, mut trouble) = (best.kind(), None);
        shrink(best.puzzle.clone(), &mut |puzzle| {
            self.show(&SHRINKING, started.elapsed().div_duration_f64(SHRINK_TIME));
            (started.elapsed() < SHRINK_TIME).then_some(())?;
            let finding =
                self.attempt(puzzle.clone(), None).map_err(|failure| trouble = Some(failure)).ok()?;
            Some(finding.filter(|finding| finding.kind() == kind).map(|finding| best = finding).is_some())
        });
        trouble.map_or(Ok(best), Err)
    }

    /// The known mistakes that give the program's output here, and on every other input too.
    fn suspects(&mut self, finding: &Finding) -> Outcome<Vec<Suspect>> {
        let (Ending::Output(output), shape) = (&finding.ending, self.problem.output) else {
            return Ok(Vec::new());
        };
        if check::compare(&finding.expected, output, shape) != Match::Differs {
            return Ok(Vec::new());
        }
        let mut suspects =
            block_on(check::suspects(&finding.puzzle, &finding.expected, output, Progress::new()));
        let mut witnesses = problems::mistakes(self.problem).list.iter();
        while self.any_stands(&mut suspects)
            && let Some(mistake) = witnesses.next()
        {
            self.attempt(tricky::witness(self.problem, mistake), None)?;
        }
        let (started, mut index) = (Instant::now(), 0);
        while self.any_stands(&mut suspects) && index < CONFIRM_RUNS && started.elapsed() < CONFIRM_TIME {
            self.show(&CONFIRMING, index as f64 / CONFIRM_RUNS as f64);
            let recipe = self.sampler.best_of(
                if index % 4 == 3 { 1 } else { 150 },
                |sampler| sampler.up_to(6 + index as i16 % 5),
                |puzzle| distinguishing_power(puzzle, &suspects),
            );
            self.attempt_recipe(recipe)?;
            index += 1;
        }
        Ok(suspects)
    }

    /// Uses up the evidence to drop the suspects that it contradicts, and says whether any is left.
    fn any_stands(&mut self, suspects: &mut Vec<Suspect>) -> bool {
        for (puzzle, output) in self.evidence.drain(..) {
            suspects.retain(|suspect| {
                let predicted = tricky::output(&puzzle, suspect.diagnosis);
                check::compare(&predicted, &output, self.problem.output) != Match::Differs
            });
        }
        !suspects.is_empty()
    }
}

/// How much a run on this puzzle would tell: most where the suspects differ from each other, and
/// then where they all differ from the answer.
fn distinguishing_power(puzzle: &Puzzle, suspects: &[Suspect]) -> usize {
    let outputs: HashSet<_> =
        suspects.iter().map(|suspect| tricky::output(puzzle, suspect.diagnosis)).collect();
    2 * outputs.len() + usize::from(!outputs.contains(&lookup::answer(puzzle)))
}

catalog! {
    TRICKY "tricky cases" "까다로운 입력"
    RANDOM "random grids" "무작위 격자"
    FULL_SIZE "full-size inputs" "최대 크기 입력"
    SHRINKING "shrinking" "반례 줄이는 중"
    CONFIRMING "confirming the mistake" "원인 확인 중"
}
