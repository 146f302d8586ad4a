//! The commands that read or write one text: `solve`, `trace`, `gen` and `check`.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde_json::{Map, Value};

use super::args::{Check, Gen, Solve, Trace};
use super::console::{Failure, Outcome, locale, note, print, print_line, read};
use crate::base::progress::{Progress, block_on};
use crate::base::text::{catalog, say};
use crate::input::{self, Case};
use crate::model::recipe::{GenOptions, Recipe};
use crate::model::run::Choice;
use crate::render::transcript;
use crate::tools::check::{self, Match};
use crate::tools::lookup;

const WRONG_CELLS_LISTED: usize = 5;

fn read_cases(problem: &str, file: &Path) -> Outcome<Vec<Case>> {
    let expect = lookup::expect(problem)?;
    let reading = block_on(input::read(&input::decode(&read(file)?), expect, Progress::new()))?;
    reading.notes.into_iter().chain(reading.cases.iter().flat_map(|case| case.notes.clone())).for_each(note);
    Ok(reading.cases)
}

pub fn solve(options: &Solve) -> Outcome {
    for case in read_cases(&options.problem, &options.file)? {
        let problem = case.puzzle.problem;
        let algorithm =
            options.algorithm.as_deref().map_or(Ok(problem.fastest), |id| problem.algorithm(id))?;
        let answer = algorithm.answer(&case.puzzle);
        print(&answer)?;
        case.compare_posted(&answer).into_iter().for_each(note);
    }
    Ok(())
}

pub fn trace(options: &Trace) -> Outcome {
    let mut out = BufWriter::new(io::stdout().lock());
    let choice = Choice { search: options.search, placement: options.placement.clone() };
    for Case { puzzle, .. } in read_cases(&options.solve.problem, &options.solve.file)? {
        let algorithm = puzzle.problem.algorithm_or_default(options.solve.algorithm.as_deref())?;
        puzzle.allows(&choice)?;
        let mut run = algorithm.run(&puzzle);
        run.choose(&choice);
        if options.json {
            for (step, number) in (algorithm.steps)(&puzzle, &choice).zip(1..=run.steps()) {
                let mut line = Map::from_iter([("step".into(), number.into())]);
                if let Ok(Value::Object(fields)) = serde_json::to_value(step) {
                    line.extend(fields);
                }
                line.insert("sentence".into(), run.scene(number).sentence.string(locale()).into());
                writeln!(out, "{}", Value::Object(line))?;
            }
        } else {
            write!(out, "{}", transcript::legend(puzzle.problem, locale()))?;
            for step in 0..=run.steps() {
                write!(out, "{}", transcript::step(&puzzle, &*run, step, locale()))?;
            }
            write!(out, "\n{}\n{}", ANSWER.get(locale().lang), run.answer())?;
        }
    }
    Ok(out.flush()?)
}

pub fn generate(
    &Gen { ref problem, size: (rows, cols), ref pattern, density, range, seed }: &Gen,
) -> Outcome {
    let problem = lookup::problem(problem)?;
    let recipe = Recipe::from_options(
        problem,
        &GenOptions { pattern: pattern.as_deref(), rows, cols, range, density, seed },
    )?;
    if density.is_some() && problem.pattern(recipe.pattern)?.density.is_none() {
        note(say!(NO_DENSITY, pattern = recipe.pattern));
    }
    print(block_on(recipe.generate(problem, Progress::new())).to_judge_text())
}

pub fn check(options: &Check) -> Outcome {
    if options.input == Path::new("-") && options.output == options.input {
        return Err(say!(BOTH_STDIN).into());
    }
    let [Case { puzzle, .. }] = &read_cases(&options.problem, &options.input)?[..] else {
        return Err(say!(ONE_CASE).into());
    };
    let bytes = read(&options.output)?;
    let (output, run) = (input::decode(&bytes), puzzle.problem.algorithms[0].run(puzzle));
    let report = check::judge(puzzle, &*run, &output);
    print_line(report.verdict)?;
    for why in report.wrong_cells.iter().take(WRONG_CELLS_LISTED).filter_map(|&cell| run.why(0, cell)) {
        print(format!("  {}\n", why.sentence.string(locale())))?;
    }
    if report.matched == Match::Differs {
        let (suspects, mut run) = (block_on(check::suspects(puzzle, &output, Progress::new())), run);
        for suspect in &suspects {
            run.choose(&suspect.outcome.choice);
            let (step, sentence) = (suspect.outcome.step, run.scene(suspect.outcome.step).sentence);
            print_line(suspect.text())?;
            print(format!("  {}\n", say!(PARTS_AT, step, sentence).string(locale())))?;
        }
        if suspects.is_empty() {
            print_line(say!(check::NO_SUSPECT))?;
        }
    }
    if report.matched == Match::Same { Ok(()) } else { Err(Failure::WrongAnswer) }
}

catalog! {
    ANSWER "Answer:" "답:"
    NO_DENSITY "The pattern {pattern} takes no density." "{pattern} 패턴은 밀도를 쓰지 않습니다."
    BOTH_STDIN "Only one of the input and the output can come from standard input." "입력과 출력 중 하나만 표준 입력으로 받을 수 있습니다."
    ONE_CASE "The input holds several cases, and check takes one." "입력에 케이스가 여러 개 있습니다. check에는 하나만 넣어 주세요."
    PARTS_AT "It parts from the right run at step {step}: {sentence}" "올바른 실행과는 {step}단계에서 갈라집니다: {sentence}"
}
