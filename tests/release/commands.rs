//! The commands, their flags and their exit codes.

use crate::binary::{assert_has, gridstep, run};
use crate::printed;

const MAZE: &str = "2 4\nLLRL\nURUU\n";
const WALLS: &str = "2 4\n0100\n0001\n";
const CASTLE: &str = "2 4 2\n0 0 0 1\n1 0 1 1\n";

#[test]
fn solve_takes_every_name_of_a_problem_and_every_algorithm() {
    for (names, algorithms, input, answer) in [
        (["maze", "17090", "auto"], &["bfs", "memo", "naive"][..], MAZE, "3\n"),
        (["walls", "16946", "auto"], &["dfs", "bfs", "union-find", "flood"], WALLS, "0700\n0007\n"),
        (["castle", "17135", "auto"], &["bfs", "measure", "masks"], CASTLE, "4\n"),
    ] {
        for name in names {
            assert_eq!(printed(&format!("solve {name}"), input), answer, "{name}");
        }
        for algorithm in algorithms {
            let args = format!("solve {} - --algorithm {algorithm}", names[0]);
            assert_eq!(printed(&args, input), answer, "{args}");
        }
    }
}

#[test]
fn solve_answers_every_case_in_either_language() {
    for args in ["solve maze --lang en", "--lang ko solve maze"] {
        assert_eq!(printed(args, &format!("{MAZE}1 2\nRL\n")), "3\n0\n", "{args}");
    }
}

#[test]
fn files_are_read_and_check_exits_1_for_a_wrong_output() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path.to_str().unwrap().to_owned()
    };
    let input = file("input", MAZE);
    let right = file("right", "3\n");
    let wrong = file("wrong", "8\n");
    assert_eq!(run(&["solve", "maze", &input], "").out, "3\n");
    assert_eq!(run(&["trace", "maze", &input], "").out, printed("trace maze", MAZE));
    assert_eq!(run(&["check", "maze", &input, &right], "").code, Some(0));
    assert_eq!(run(&["check", "auto", "-", &right], MAZE).code, Some(0));
    assert_eq!(run(&["check", "maze", &input, &wrong], "").code, Some(1));
    assert_eq!(run(&["check", "maze", &input, "-"], "8\n").code, Some(1));
}

#[test]
fn hunt_exits_1_with_a_saved_input_and_a_link() {
    let saved = tempfile::NamedTempFile::new().unwrap();
    let options = ["--seed", "2", "--time-limit", "30.5", "--base-url", "https://example.org/g/"];
    let save = ["--save", saved.path().to_str().unwrap()];
    let wrong_program = ["--", env!("CARGO_BIN_EXE_gridstep"), "gen", "walls", "--size", "1x1"];
    let ran = run(&[&["hunt", "maze"][..], &options, &save, &wrong_program].concat(), "");
    assert_eq!(ran.code, Some(1), "{}", ran.err);
    assert_has(&ran.out, "https://example.org/g/#gridstep=");
    let input = std::fs::read_to_string(saved.path()).unwrap();
    assert!(gridstep::solve("maze", &input).is_ok(), "{input}");
}

#[test]
fn bad_input_and_usage_exit_2_with_a_word_on_stderr_alone() {
    for (args, input) in [
        ("solve maze", "2 2\nUD\nUX\n"),
        ("solve maze", ""),
        ("solve chess", MAZE),
        ("solve maze --algorithm guess", MAZE),
        ("solve maze --lang xx", MAZE),
        ("trace maze --search", MAZE),
        ("trace castle --placement 2,1,0", CASTLE),
        ("trace castle --search --placement 0,1,2", CASTLE),
        ("gen maze", ""),
        ("gen maze --size 0x3", ""),
        ("check maze -", MAZE),
        ("hunt maze", ""),
        ("site", ""),
        ("dance", ""),
    ] {
        let ran = gridstep(args, input);
        assert_eq!(ran.code, Some(2), "{args}");
        assert_eq!(ran.out, "", "{args}");
        assert_ne!(ran.err, "", "{args}");
    }
}

/// These need the page, which only a release build holds, so the browser tests are what runs them.
#[test]
fn the_flags_that_serve_the_page_are_known() {
    for args in ["--port 0 --no-open", "serve --port 0 --no-open", "hunt maze --open", "site public"] {
        assert_has(&printed(&format!("{args} --help"), ""), "Usage:");
    }
}

#[test]
fn help_and_version_have_short_flags_too() {
    assert_has(&printed("-h", ""), "Usage:");
    for flag in ["-V", "--version"] {
        assert_eq!(printed(flag, ""), format!("gridstep {}\n", env!("CARGO_PKG_VERSION")));
    }
}
