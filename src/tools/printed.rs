//! Finds a program's answer among whatever else it printed.

use crate::base::text::{Phrase, catalog};
use crate::model::problem::Output;

/// What a program gave as its answer.
pub struct Printed {
    /// The answer's lines, without separators. Empty if the output has no answer.
    pub lines: Vec<String>,
    /// How many lines of the output hold nothing but values.
    pub value_lines: usize,
    /// What a judge would hold against the output even if these lines were right.
    pub flaw: Option<&'static Phrase>,
}

impl Printed {
    /// Where several stretches could be the answer, it is the one most like `expected`.
    pub fn find(expected: &str, output: &str, shape: Output) -> Self {
        let output = output.trim_start_matches('\u{FEFF}');
        let wanted: Vec<&str> = expected.lines().collect();
        let values = output.lines().filter(move |line| is_value(line, shape));
        let value_lines = values.clone().count();
        let all_lines = output.lines().filter(|line| !line.trim().is_empty()).count();

        let mut flaw = &EXTRA_LINES;
        let mut lines = match shape {
            Output::Number => likeliest(values, &wanted),
            Output::Digits => likeliest_rows(values, &wanted),
        };
        if shape == Output::Number
            && let Some(number) = labelled_number(output)
            && (lines.is_empty() || wanted == [number] && lines != wanted)
        {
            lines = vec![number.to_owned()];
            flaw = &EXTRA_TEXT;
        } else if all_lines == lines.len() {
            flaw = &SPACING;
        }
        // As a judge does, this overlooks white space at the ends of lines and of the output.
        let is_exact = output.trim_end().lines().map(str::trim_end).eq(&lines);
        let printed = Self { lines, value_lines, flaw: (!is_exact).then_some(flaw) };

        let digits = || output.bytes().filter(u8::is_ascii_digit);
        let only_breaks_differ = shape == Output::Digits
            && all_lines == value_lines
            && !printed.is(expected)
            && digits().eq(expected.bytes().filter(u8::is_ascii_digit));
        if only_breaks_differ {
            let lines = wanted.into_iter().map(String::from).collect();
            return Self { lines, flaw: Some(&LINE_BREAKS), ..printed };
        }
        printed
    }

    /// Whether its values are those of this output.
    pub fn is(&self, output: &str) -> bool {
        output.lines().eq(&self.lines)
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '[' | ']' | '(' | ')' | '{' | '}' | '\'' | '"' | '|')
}

fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a line holds nothing but one number, or a row of digits.
fn is_value(line: &str, shape: Output) -> bool {
    let line = line.trim_matches(is_separator);
    match shape {
        Output::Number => is_number(line),
        Output::Digits => !line.is_empty() && line.chars().all(|c| c.is_ascii_digit() || is_separator(c)),
    }
}

fn without_separators(line: &str) -> String {
    line.chars().filter(|&c| !is_separator(c)).collect()
}

/// The last lines or the first, as many as are `wanted`: debug output comes before or after.
fn likeliest<'a>(values: impl DoubleEndedIterator<Item = &'a str> + Clone, wanted: &[&str]) -> Vec<String> {
    let first: Vec<String> = values.clone().take(wanted.len()).map(without_separators).collect();
    let mut last: Vec<String> = values.rev().take(wanted.len()).map(without_separators).collect();
    last.reverse();
    let right = |lines: &[String]| lines.iter().zip(wanted).filter(|(line, wanted)| line == *wanted).count();
    if right(&first) > right(&last) { first } else { last }
}

/// As [`likeliest`], but passing over lines too short to be a row, if enough are left.
fn likeliest_rows<'a>(
    values: impl DoubleEndedIterator<Item = &'a str> + Clone,
    wanted: &[&str],
) -> Vec<String> {
    let width = wanted[0].len();
    let is_wide = move |line: &&str| line.bytes().filter(u8::is_ascii_digit).count() >= width;
    let rows = likeliest(values.clone().filter(is_wide), wanted);
    if rows.len() == wanted.len() { rows } else { likeliest(values, wanted) }
}

/// The number in a last line such as `answer: 18`, `#1 18` or `18 kills`.
fn labelled_number(output: &str) -> Option<&str> {
    let line = output.trim_end().lines().next_back()?;
    if is_value(line, Output::Number) {
        return None;
    }
    let mut words = line.split(|c: char| c.is_whitespace() || c == ':' || c == '=');
    let last = words.next_back().filter(|word| is_number(word));
    last.or_else(|| words.next().filter(|word| is_number(word)))
}

catalog! {
    SPACING "there are spaces, separators or blank lines that should not be there" "불필요한 공백, 구분자 또는 빈 줄이 있습니다"
    EXTRA_LINES "there are extra lines, such as debug output" "디버그 출력 같은 불필요한 줄이 있습니다"
    EXTRA_TEXT "there is text around the number" "숫자 앞뒤에 다른 글자가 있습니다"
    LINE_BREAKS "the line breaks are in the wrong places" "줄바꿈 위치가 다릅니다"
}
