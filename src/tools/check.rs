//! Holds a program's output against the right one, and looks for a known mistake that explains it.

use crate::base::grid::{Pos, Size};
use crate::base::progress::Progress;
use crate::base::text::{Phrase, Text, catalog, say};
use crate::model::problem::{Mistake, MistakeOutcome, Output};
use crate::model::puzzle::Puzzle;
use crate::model::run::Run;

/// How an output compares with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    Same,
    /// The values are there, but a judge would reject how they are printed.
    Form(&'static Phrase),
    Differs,
}

/// As a judge does, this overlooks white space at the ends of lines and of the output.
pub fn compare(expected: &str, output: &str, shape: Output) -> Match {
    let output = output.trim_start_matches('\u{FEFF}');
    if output.trim_end().lines().map(str::trim_end).eq(expected.lines()) {
        return Match::Same;
    }
    let (wanted, values) = (expected.lines().collect::<Vec<_>>(), values(output, shape));
    let every_line = values.len() == output.lines().filter(|line| !line.trim().is_empty()).count();
    let last_word =
        output.split_ascii_whitespace().next_back().and_then(|word| word.rsplit([':', '=']).next());
    match shape {
        _ if values == wanted && every_line => Match::Form(&SPACING),
        _ if values.len() >= wanted.len() && values[values.len() - wanted.len()..] == wanted[..] => {
            Match::Form(&EXTRA_LINES)
        }
        Output::Digits if every_line && values.concat() == wanted.concat() => Match::Form(&LINE_BREAKS),
        Output::Number if values.is_empty() && last_word == wanted.first().copied() => {
            Match::Form(&EXTRA_TEXT)
        }
        _ => Match::Differs,
    }
}

/// The lines that hold nothing but values, each without its separators.
fn values(output: &str, shape: Output) -> Vec<String> {
    let separates = |c: char| c.is_whitespace() || ",[](){}'\"|".contains(c);
    let value = |line: &str| {
        let line = line.trim_matches(separates);
        let digits: String = line.chars().filter(|&c| shape == Output::Number || !separates(c)).collect();
        let numeric = digits.strip_prefix('-').unwrap_or(&digits).bytes().all(|byte| byte.is_ascii_digit());
        (numeric && !digits.is_empty()).then_some(digits)
    };
    output.lines().filter_map(value).collect()
}

pub struct Report {
    pub matched: Match,
    pub verdict: Text,
    /// Where the answer is a grid: the wrong cells, in reading order.
    pub wrong_cells: Vec<Pos>,
}

pub struct Suspect {
    pub mistake: &'static Mistake,
    pub outcome: MistakeOutcome,
}

impl Suspect {
    pub fn text(&self) -> Text {
        say!(LIKELY, cause = self.mistake.cause)
    }
}

/// `run` is any run of `puzzle`.
pub fn judge(puzzle: &Puzzle, run: &dyn Run, output: &str) -> Report {
    let (shape, mut wrong_cells) = (puzzle.problem.output, Vec::new());
    let matched = compare(run.answer(), output, shape);
    let printed = values(output, shape);
    let verdict = match (matched, shape) {
        (Match::Same, _) => say!(RIGHT),
        (Match::Form(how), _) => say!(FORM, how),
        _ if printed.is_empty() => say!(NO_VALUE),
        (_, Output::Number) => {
            let yours: String = printed[printed.len() - 1].chars().take(40).collect();
            say!(WRONG_NUMBER, yours, ours = run.answer().trim_end())
        }
        (_, Output::Digits) => {
            let Size { rows, cols } = puzzle.size();
            let last_rows = &printed[printed.len().saturating_sub(rows as usize)..];
            for ((ours, yours), row) in
                run.answer().lines().zip(last_rows).zip(0..).filter(|((ours, yours), _)| ours != yours)
            {
                align(ours.as_bytes(), yours.as_bytes(), row, run, &mut wrong_cells);
            }
            let wrong = say!(WRONG_CELLS, n = wrong_cells.len());
            let shape = say!(WRONG_SHAPE, n = printed.len(), rows = rows as u32, cols = cols as u32);
            match (printed.len() == rows as usize, wrong_cells.is_empty()) {
                (true, false) => wrong,
                (false, false) => shape.then(wrong),
                (_, true) => shape,
            }
        }
    };
    Report { matched, verdict, wrong_cells }
}

/// Adds a row's wrong cells. A row that is too long may have whole sums in it, and those take up
/// several digits each.
fn align(ours: &[u8], mut yours: &[u8], row: i16, run: &dyn Run, wrong: &mut Vec<Pos>) {
    for (&digit, col) in ours.iter().zip(0..) {
        let (cell, surplus) = (Pos::new(row, col), yours.len().saturating_sub(ours.len() - col as usize));
        let whole = Some(surplus).filter(|&surplus| surplus > 0).map(|_| run.whole_value(cell).to_string());
        let width = whole
            .filter(|sum| sum.len() <= surplus + 1 && yours.starts_with(sum.as_bytes()))
            .map_or(1, |sum| sum.len());
        let (printed, rest) = yours.split_at(width.min(yours.len()));
        if printed != [digit] {
            wrong.push(cell);
        }
        yours = rest;
    }
}

/// Every known mistake that turns `puzzle` into `output`.
pub async fn suspects(puzzle: &Puzzle, output: &str, progress: Progress) -> Vec<Suspect> {
    let (mistakes, mut fitting) = (puzzle.problem.mistakes, Vec::new());
    for (index, mistake) in mistakes.iter().enumerate() {
        let share = |index: usize| index as f32 / mistakes.len() as f32;
        let outcome = (mistake.play)(puzzle.clone(), progress.part(share(index), share(index + 1))).await;
        if compare(&outcome.output, output, puzzle.problem.output) != Match::Differs {
            fitting.push(Suspect { mistake, outcome });
        }
    }
    fitting
}

catalog! {
    RIGHT "Right: this is the judge's output." "정답입니다."
    FORM "The values are right, but the form is not: {how}. A judge would reject it." "값은 맞지만 출력 형식이 다릅니다: {how}. 채점에서는 틀린 것으로 처리됩니다."
    SPACING "there are spaces, separators or blank lines that should not be there" "불필요한 공백, 구분자 또는 빈 줄이 있습니다"
    EXTRA_LINES "there are extra lines, such as debug output" "디버그 출력 같은 불필요한 줄이 있습니다"
    EXTRA_TEXT "there is text around the number" "숫자 앞에 다른 글자가 있습니다"
    LINE_BREAKS "the line breaks are in the wrong places" "줄바꿈 위치가 다릅니다"
    NO_VALUE "Wrong: there is no answer in this output." "틀렸습니다. 출력에서 답을 찾을 수 없습니다."
    WRONG_NUMBER "Wrong: the output is {yours}, and the answer is {ours}." "틀렸습니다. 출력은 {yours}, 정답은 {ours}입니다."
    WRONG_CELLS "Wrong in {n} {n|cell|cells}." "{n}칸이 틀렸습니다."
    WRONG_SHAPE "The output has {n} {n|row|rows}, and should be {rows} of {cols} digits each." "출력은 {n}줄입니다. {cols}자리 숫자 {rows}줄이어야 합니다."
    SHOULD_BE "{cell} should be {digit}: its sum is {sum}." "{cell} 칸은 합이 {sum}이므로 답은 {digit}입니다."
    LIKELY "This is what you get if {cause}." "{cause}에 이런 출력이 나옵니다."
    NO_SUSPECT "None of the mistakes that gridstep knows gives this output." "gridstep이 아는 실수 중에는 이런 출력을 내는 것이 없습니다."
}
