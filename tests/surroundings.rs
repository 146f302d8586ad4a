//! The reader, through `solve`: what stands around a case or names its sizes never changes the case.
#![cfg(feature = "cli")]

#[path = "common/binary.rs"]
mod binary;

use gridstep::solve;

const MAZE: &str = "2 3\nURD\nLUL";
const WALLS: &str = "2 4\n0110\n1010";
const CASTLE: &str = "3 4 2\n0 1 1 0\n1 0 0 0\n0 1 0 1";
const CASES: [(&str, &str); 3] = [("maze", MAZE), ("walls", WALLS), ("castle", CASTLE)];

fn assert_same(problem: &str, text: &str, clean: &str) {
    let found = solve(problem, text).map_err(|error| error.to_string());
    assert_eq!(found, Ok(solve(problem, clean).unwrap()), "{problem}:\n{text}");
}

/// The notes that the binary prints.
fn notes(text: &str) -> String {
    let ran = binary::gridstep("solve auto", text);
    assert_eq!(ran.code, Some(0), "{text}");
    ran.err
}

#[test]
fn code_sketches_and_logs_around_a_case_are_skipped() {
    for other in [
        "dx = [0, 0, 1, -1]\ndy = [1, -1, 0, 0]\nans = 0",
        "moves = {'U': (-1,0), 'D': (1,0), 'R': (0,1)}",
        "weights = [0, 1, 1]",
        "N, M = 700, 700\nprint(N, M)\nfor i in range(N):\n    print('0' * M)",
        "# 0 0 2 0\n# 1 1 0 3\n# 9 9 9 0",
        "03/14 build done\n03/15 tests done",
    ] {
        for (problem, case) in CASES {
            for text in [format!("{other}\n{case}"), format!("{case}\n\n{other}")] {
                assert_same(problem, &text, case);
                assert_same("auto", &text, case);
                assert!(!notes(&text).contains("posted answer"), "{text}");
            }
        }
    }
}

#[test]
fn a_case_is_found_in_a_command() {
    let escaped = MAZE.replace('\n', "\\n");
    for text in [format!("printf '{escaped}' | python3 a.py"), format!("data = r\"\"\"{MAZE}\"\"\"")] {
        assert_same("auto", &text, MAZE);
    }
}

#[test]
fn sizes_go_by_name() {
    let (rows, list) = (&CASTLE[6..], "[[0,1,1,0],[1,0,0,0],[0,1,0,1]]");
    for text in [
        format!("M=4 D=2 N=3\n{rows}"),
        format!("range: 2\ncols: 4\nrows: 3\n{rows}"),
        format!("d, n, m = 2, 3, 4\n{rows}"),
        format!("grid = {list}\nd = 2\nn = 3\nm = 4"),
        format!(r#"{{"d": 2, "board": {list}, "seed": 11, "M": 4, "N": 3}}"#),
        r#"{"cells": [0,1,1,0,1,0,0,0,0,1,0,1], "width": 4, "range": 2, "height": 3}"#.into(),
    ] {
        assert_same("auto", &text, CASTLE);
    }
}

#[test]
fn tables_go_by_position() {
    for text in
        ["\tA\tB\tC\tD\n1\t0\t1\t1\t0\n2\t1\t0\t1\t0", "2,4,,\n0,1,1,0\n1,0,1,0", "0;1;1;0;\n1;0;1;0;"]
    {
        assert_same("walls", text, WALLS);
    }
    for (text, line) in [("0;1;1\n;1;1", 2), ("2 3\n1\t\t1\n0\t1\t1", 2), (",A,B,C\n1,1,,1\n2,1,0,0", 2)] {
        let error = solve("walls", text).unwrap_err();
        assert!(error.to_string().contains("empty") && error.line() == Some(line), "{text}: {error}");
    }
}

#[test]
fn a_bad_field_in_the_first_row_is_blamed() {
    for field in ["n/a", "#DIV/0!", "about 1"] {
        for (header, line) in [("", 1), ("3,4\n", 2)] {
            let text = format!("{header}{field},1,0,1\n0,0,1,0\n1,1,1,0");
            assert_eq!(solve("walls", &text).unwrap_err().line(), Some(line), "{text}");
        }
    }
    assert_same("walls", "2 4\n# saved: 2021-01-10\n0110\n1010", WALLS);
}

#[test]
fn a_broken_second_case_is_an_error() {
    assert_eq!(solve("auto", &format!("{MAZE}\n\n2 3\nUDL\nUD")).unwrap_err().line(), Some(7));
}

#[test]
fn only_a_plain_answer_or_count_is_claimed() {
    for after in ["\n99", "\nanswer: 99", "\n-> 99"] {
        assert!(notes(&format!("{MAZE}{after}")).contains("posted answer differs"), "{after}");
    }
    for after in ["\nsee post 99", "\nlimit = 99", "\n\n99)", "\nprint(99)", "\nanswer in post 99"] {
        assert!(!notes(&format!("{MAZE}{after}")).contains("posted answer"), "{after}");
    }
    assert!(notes(&format!("3\n{MAZE}")).contains("leading count says 3"));
    for before in ["3)", "3.", "#3", "[3]", "x = 3"] {
        assert!(!notes(&format!("{before}\n{MAZE}")).contains("leading count"), "{before}");
    }
}
