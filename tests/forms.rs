//! The reader, through `solve`: any grid in any supported form gives the answer of its clean form.

mod common;

use common::{Rows, any_grid, judge_text, seeded};
use gridstep::solve;
use proptest::prelude::*;

#[derive(Clone, Debug)]
struct Sample {
    problem: &'static str,
    grid: Rows,
    range: Option<usize>,
}

impl Sample {
    fn header(&self, gap: &str) -> String {
        judge_text(&self.grid, self.range).lines().next().unwrap().replace(' ', gap)
    }

    fn rows(&self, gap: &str) -> Vec<String> {
        self.grid
            .iter()
            .map(|row| row.iter().map(|&cell| char::from(cell).to_string()).collect::<Vec<_>>().join(gap))
            .collect()
    }

    fn lines(&self, gap: &str) -> Vec<String> {
        [vec![self.header(if gap.is_empty() { " " } else { gap })], self.rows(gap)].concat()
    }

    fn wrapped(&self, gap: &str, open: &str, close: &str, between: &str) -> String {
        self.rows(gap).iter().map(|row| format!("{open}{row}{close}")).collect::<Vec<_>>().join(between)
    }
}

fn samples() -> impl Strategy<Value = Sample> {
    prop_oneof![
        any_grid(2..12, 2..12, b"UDLR").prop_map(|grid| Sample { problem: "maze", grid, range: None }),
        any_grid(2..12, 2..12, b"01").prop_map(|grid| Sample { problem: "walls", grid, range: None }),
        (any_grid(2..12, 3..12, b"01"), 1..11_usize).prop_map(|(grid, range)| Sample {
            problem: "castle",
            grid,
            range: Some(range)
        }),
    ]
}

/// The header and the rows, as lines or on one.
fn layouts(sample: &Sample) -> Vec<String> {
    let separated = ["", " ", "  ", "\t", ",", ", ", ";", " | "].map(|gap| sample.lines(gap).join("\n"));
    let one_line = [("", " "), (" ", " "), (",", ","), ("", " / "), (" ", "; ")]
        .map(|(gap, between)| sample.lines(gap).join(between));
    let spaced = ["", " "].map(|gap| sample.lines(gap).join("\n\n"));
    let rows_on_one_line = format!("{}\n{}", sample.header(" "), sample.rows("").join(" "));
    [&separated[..], &one_line, &spaced, &[rows_on_one_line]].concat()
}

/// The rows alone, as code and tools print them.
fn literals(sample: &Sample) -> Vec<String> {
    let (rows, cols) = (sample.grid.len(), sample.grid[0].len());
    vec![
        sample.rows("").join("\n"),
        sample.rows(" ").join("\n"),
        sample.rows("\t").join("\r\n"),
        format!("grid = [{}]", sample.wrapped("', '", "['", "']", ", ")),
        format!("board = [\n{}\n]", sample.wrapped("", "    list(\"", "\"),", "\n")),
        format!("const rows = [{}];", sample.wrapped("", "\"", "\"", ", ")),
        format!("String[] map = {{\n{}\n}};", sample.wrapped("", "  \"", "\"", ",\n")),
        format!("int[][] map = new int[][]{{\n{}\n}};", sample.wrapped(", ", "  {", "}, // a row", "\n")),
        format!("char g[{rows}][{cols}] = {{{}}};", sample.wrapped("','", "{'", "'}", ",")),
        format!("array([{}])", sample.wrapped(" ", "[", "]", "\n       ")),
        format!("[\n{}\n]", sample.wrapped(",\n    ", "  [\n    ", "\n  ]", ",\n")),
        sample.wrapped(" | ", "| ", " |", "\n"),
        sample.wrapped(" | ", "| ", " |", "\n").replacen('\n', "\n|---|---|\n", 1),
        sample.rows(",").join("\n").replace('0', "0.0").replace('1', "1.000e+00"),
        sample.wrapped("][", "[", "]", "\n"),
        sample.wrapped("", "grid.add(\"", "\");", "\n"),
        sample.rows(" ").iter().zip(0..).map(|(row, index)| format!("row {index}: {row}\n")).collect(),
        format!("{0}\n{1}\n{0}", "x".repeat(cols + 2), sample.wrapped("", "x", "x", "\n")),
        format!("{0}\n{1}\n{0}", "-1 ".repeat(cols + 2), sample.wrapped(" ", "-1 ", " -1", "\n")),
    ]
}

fn prefixed(text: &str, prefix: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}\n")).collect()
}

fn decorations(text: &str, answer: &str) -> Vec<String> {
    let wide = |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c };
    vec![
        text.to_owned(),
        format!("\u{FEFF}{}\r\n", text.replace('\n', " \r\n")),
        text.replace('\n', "\u{200B}\r").replace(' ', "\u{A0}"),
        text.chars().map(wide).collect(),
        text.to_lowercase(),
        text.replace('U', "↑").replace('D', "⬇\u{FE0F}").replace('L', "←").replace('R', "→"),
        format!("## 반례\n\n```text\n{text}\n```\n"),
        format!("/*\n{} */", prefixed(text, " * ")),
        prefixed(text, "// "),
        prefixed(text, "# "),
        prefixed(text, "> > "),
        format!("data = \"{}\"", text.replace('\n', "\\n")),
        format!("input = \"\"\"{text}\n\"\"\""),
        format!(
            "String s =\n{};",
            text.lines().map(|line| format!("  \"{line}\\n\"")).collect::<Vec<_>>().join(" +\n")
        ),
        format!("<pre>{}</pre>", text.replace('\n', "<br>")),
        format!("My code (attempt 2) fails at 37% on this one:\n{text}\nAny idea why? Thanks!"),
        format!("입력: {text}\n정답: {answer}"),
        format!("예제 입력 1 복사\n{text}\n예제 출력 1 복사\n{answer}"),
        format!("{text}\n\n{answer}"),
    ]
}

fn assert_reads(problem: &str, text: &str, answer: &str) {
    assert_eq!(
        solve(problem, text).map_err(|error| error.to_string()).as_deref(),
        Ok(answer),
        "{problem}:\n{text}"
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_layout_under_every_decoration(sample in samples()) {
        let answer = solve(sample.problem, &judge_text(&sample.grid, sample.range)).unwrap();
        for text in layouts(&sample).iter().flat_map(|layout| decorations(layout, &answer)) {
            assert_reads(sample.problem, &text, &answer);
            assert_reads("auto", &text, &answer);
        }
    }

    #[test]
    fn literals_with_a_header_or_without(sample in samples()) {
        let answer = solve(sample.problem, &judge_text(&sample.grid, sample.range)).unwrap();
        let named: Vec<String> = sample.header(" ").split(' ').zip(["N", "M", "D"]).map(|(number, name)| format!("{name} = {number}")).collect();
        for rows in literals(&sample) {
            for header in [sample.header(" "), named.join("\n"), format!("int {};", named.join(", "))] {
                assert_reads(sample.problem, &format!("{header}\n{rows}"), &answer);
            }
            if sample.range.is_none() {
                assert_reads(sample.problem, &rows, &answer);
                assert_reads(sample.problem, &format!("Try this:\n{}", prefixed(&rows, "# ")), &answer);
            }
        }
    }

    #[test]
    fn other_spellings(sample in samples()) {
        let answer = solve(sample.problem, &judge_text(&sample.grid, sample.range)).unwrap();
        let respell = |row: &String| row.chars().map(|c| "UDLR01".find(c).map_or(c, |at| char::from(b"^v<>.#"[at]))).collect::<String>();
        for (gap, prefix) in ["", " "].into_iter().flat_map(|gap| ["", "> ", "# "].map(|prefix| (gap, prefix))) {
            let rows: Vec<String> = sample.rows(gap).iter().map(respell).collect();
            assert_reads(sample.problem, &prefixed(&format!("{}\n{}", sample.header(" "), rows.join("\n")), prefix), &answer);
            if sample.range.is_none() && prefix.is_empty() {
                assert_reads(sample.problem, &rows.join("\n"), &answer);
            }
        }
    }

    #[test]
    fn several_cases(cases in prop::collection::vec(samples(), 2..5)) {
        let texts: Vec<String> = cases.iter().map(|case| judge_text(&case.grid, case.range)).collect();
        let answers: Vec<String> = texts.iter().map(|text| solve("auto", text).unwrap()).collect();
        let answered = |label: &str| texts.iter().zip(&answers).map(|(text, answer)| format!("{text}{label}{answer}\n")).collect();
        let numbered = texts.iter().zip(1..).map(|(text, number)| format!("Case #{number}\n{text}")).collect();
        let counted = format!("{}\n{}", cases.len(), texts.concat());
        for text in [texts.concat(), texts.join("\n=====\n"), counted, numbered, answered("\n"), answered("답:\n")] {
            assert_reads("auto", &text, &answers.concat());
        }
    }

    #[test]
    fn a_damaged_row_is_never_read(sample in samples(), row in 0..100_usize, damage in 0..4) {
        let mut lines = sample.lines(if sample.range.is_some() { " " } else { "" });
        prop_assert!(solve(sample.problem, &lines.join("\n")).is_ok());
        let at = 1 + row % sample.grid.len();
        match damage {
            0 => _ = lines[at].pop(),
            1 => lines[at].replace_range(..1, "7"),
            2 => _ = lines.remove(at),
            _ => lines.insert(at, lines[at].clone()),
        }
        let text = lines.join("\n");
        prop_assert!(solve(sample.problem, &text).is_err_and(|error| error.line().is_some()), "{}", text);
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_text_panics_the_reader(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..24)) {
        let text = pieces.concat();
        match solve("auto", &text) {
            Ok(answer) => prop_assert!(answer.ends_with('\n'), "{:?}", answer),
            Err(error) => {
                let lines = 1..=text.split(['\n', '\r']).count() as u32;
                prop_assert!(error.line().is_none_or(|line| lines.contains(&line)), "{}", error);
                prop_assert_eq!(error.line().is_some(), error.column().is_some());
            }
        }
    }
}

const PIECES: &[&str] = &[
    "0",
    "1",
    "2",
    "3",
    "10",
    "3 3",
    "1 1",
    "2 3 1",
    "U",
    "DL",
    "v",
    ">",
    "<",
    "#",
    ".",
    "x",
    " ",
    " ",
    "\n",
    "\n",
    "\n",
    "\n\n",
    "\r",
    ",",
    "[",
    "]",
    "{",
    "(",
    ")",
    "\"",
    "=",
    ":",
    "//",
    "/*",
    "\\n",
    "-",
    "<br>",
    "답",
    "input",
    "→",
    "\u{200B}",
    "１",
    "true",
    "1.0",
    "new",
    "99999999999999999999",
];

#[test]
fn refusals_name_the_cause_and_its_place_in_the_original() {
    for (problem, text, message) in [
        (
            "maze",
            "// 입력\n// 2 3\n// UDL\n// U★L",
            "line 4, column 5: \"★\" is not a cell. Cells are U D L R.",
        ),
        ("maze", "UXL\nUDL\nUDL", "line 1, column 2: \"X\" is not a cell"),
        ("maze", "[\"UDL\", \"UD\", \"UDL\"]", "line 1, column 10: This row has 2 cells, and should have 3."),
        ("walls", "2 3\n1 0 1\n0 -1 0", "line 3, column 3: \"-\" is not a cell"),
        ("walls", "NaN,1,0\n0,1,0\n1,1,0", "line 1, column 1: \"N\" is not a cell"),
        ("walls", "-2 3\n010\n001", "line 1, column 1: A header has whole numbers"),
        ("maze", "2 3\nUDL\nUDL\nUXL", "line 4, column 2: \"X\" is not a cell"),
        ("walls", "3 2\n101\n010", "line 2, column 1: The header says 2 columns, but the grid has 3."),
        ("walls", "2 2\n10\n01\n11\n00", "line 4, column 1: The header says 2 rows, but the grid has 4."),
        (
            "walls",
            "3 2\n10\n01\n\n2 2\n11\n00",
            "line 1, column 1: The header says 3 rows, but the grid has 2.",
        ),
        ("walls", "2 3 1\n1 0 1\n0 1 0", "line 1, column 5: \"1\" is one number too many"),
        ("walls", "4097 1\n1", "past gridstep's limit of 4096×4096"),
        ("walls", "0 3\n101", "0×3 is too small"),
        ("castle", "65 3 1\n1 0 1", "past gridstep's limit of 64×64"),
        ("castle", "2 4 1\n0 10 1\n0 1 0 1", "line 2, column 3: \"10\" is not a cell"),
        ("castle", "1 0 1\n0 1 0", "line 1, column 1: The range is missing"),
        (
            "auto",
            "\n101\n010",
            "line 2, column 1: This grid has no header, so it could be any of: walls, castle",
        ),
        ("auto", "ab ab\nab", "No grid was found"),
        ("auto", "nothing to see", "No grid was found"),
        ("moat", "1 1\n1", "Choose from: maze, walls, castle"),
    ] {
        let error = solve(problem, text).expect_err(text).to_string();
        assert!(error.contains(message), "{text:?}: {error}");
    }
}

#[test]
fn the_judges_format_wins_over_other_readings() {
    assert_reads("walls", "1 1\n0\n", "0\n");
    assert_reads("walls", "1 1\n0 1\n", "21\n02\n");
    assert_reads("walls", "1 2\n01\n\n10\n", "02\n");
    assert_reads("walls", "2 2\n01\n11\n답\n02\n21\n내 출력\n01\n11", "02\n21\n");
    assert_reads("walls", "1 2\n# saved: 2024-01-09\n01", "02\n");
    assert_reads("maze", "1 2 2 UU DL", "4\n");
    assert_reads("maze", "2 2 UU DL 4 2 2 RL UD 1", "4\n1\n");
    assert_reads("auto", "2 2 2 UU DL 2 3 1 0 1 0 1 0 1", "4\n3\n");
    assert_reads("16946", &format!("10 1\n{}", "1\n".repeat(10)), &"1\n".repeat(10));
}
