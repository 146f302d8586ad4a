//! Each algorithm's sequence of steps. Steps may gain fields, and sentences may be reworded.

use gridstep::problems::castle::{Castle, Targeting};
use gridstep::problems::maze::Maze;
use gridstep::problems::walls::Walls;
use serde::Serialize;
use serde_json::Value;

use crate::fixtures::{blocks, digest, table};
use crate::printed;

const STEPS: &str = include_str!("steps.txt");

fn released_fields(problem: &str, kind: &str) -> &'static [&'static str] {
    match (problem, kind) {
        ("maze", "exit") => &["cell"],
        ("maze", "visit") => &["cell", "layer", "joined"],
        ("maze", "walk") => &["cell", "length"],
        ("maze", "settle") => &["cell", "fate"],
        ("maze", "verdict") => &["cell", "escapes"],
        ("maze", "done") => &["escaped", "trapped"],
        ("walls", "colour") => &["cell", "room", "size", "pending"],
        ("walls", "join") => &["cell", "set", "size", "absorbed"],
        ("walls", "flood") => &["cell", "count"],
        ("walls", "wall") => &["cell", "rooms", "sum"],
        ("walls", "done") => &[],
        ("castle", "placement") => &["archers", "kills", "best"],
        ("castle", "look") => &["archer", "cell", "distance", "enemy"],
        ("castle", "row") => &["archer", "row", "nearest"],
        ("castle", "aim") => &["archer", "target"],
        ("castle", "volley") => &["turn", "targets", "killed", "kills"],
        ("castle", "advance") => &["turn", "breached", "left"],
        ("castle", "done") => &["kills"],
        _ => panic!("no released algorithm of {problem} has a step of kind {kind}"),
    }
}

/// A copy of an object with these fields alone, in this order.
fn pick(object: &Value, fields: &[&str]) -> Value {
    let value_of = |field| object.get(field).unwrap_or_else(|| panic!("no {field} in {object}"));
    fields.iter().map(|&field| (field, without_additions(value_of(field)))).collect()
}

/// The objects within a step are cells and rooms.
fn without_additions(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(without_additions).collect(),
        Value::Object(room) if room.contains_key("id") => pick(value, &["id", "size"]),
        Value::Object(_) => pick(value, &["row", "col"]),
        _ => value.clone(),
    }
}

/// A step as `steps.txt` lists it.
fn line(problem: &str, step: &Value) -> String {
    let kind = step["kind"].as_str().unwrap();
    let fields = [&["kind"], released_fields(problem, kind)].concat();
    format!("{}\n", pick(step, &fields))
}

fn problem_of(args: &str) -> &str {
    args.split(' ').next().unwrap()
}

fn traced(args: &str, input: &str) -> String {
    let mut lines = String::new();
    for (json, number) in printed(&format!("trace {args} --json"), input).lines().zip(1..) {
        let step: Value = serde_json::from_str(json).unwrap();
        assert_eq!(step["step"], number, "{args}");
        assert_ne!(step["sentence"].as_str().unwrap(), "", "{args}");
        lines += &line(problem_of(args), &step);
    }
    lines
}

/// What the library's iterator gives for the run that `trace` would make of `args`.
fn iterated(args: &str, input: &str) -> Vec<Value> {
    fn values(steps: impl Iterator<Item = impl Serialize>) -> Vec<Value> {
        steps.map(|step| serde_json::to_value(step).unwrap()).collect()
    }
    let maze = || input.parse::<Maze>().unwrap();
    let walls = || input.parse::<Walls>().unwrap();
    let castle = || input.parse::<Castle>().unwrap();
    let game = |archers, targeting| values(castle().game(archers, targeting).unwrap());
    let best = [0, 2, 3];
    match args {
        "maze --algorithm bfs" => values(maze().bfs()),
        "maze --algorithm memo" => values(maze().memo()),
        "maze --algorithm naive" => values(maze().naive()),
        "walls --algorithm dfs" => values(walls().dfs()),
        "walls --algorithm bfs" => values(walls().bfs()),
        "walls --algorithm union-find" => values(walls().union_find()),
        "walls --algorithm flood" => values(walls().flood()),
        "castle --algorithm bfs" => game(best, Targeting::Bfs),
        "castle --algorithm measure" => game(best, Targeting::Measure),
        "castle --algorithm masks" => game(best, Targeting::Masks),
        "castle --algorithm masks --placement 0,1,2" => game([0, 1, 2], Targeting::Masks),
        "castle --search" => values(castle().placements(Targeting::Bfs)),
        _ => panic!("no iterator for {args}"),
    }
}

#[test]
fn trace_and_the_iterators_give_the_released_steps() {
    for (heading, released) in blocks(STEPS) {
        let (args, input) = heading.split_once(" < ").unwrap();
        let input = input.replace('/', "\n");
        assert_eq!(traced(args, &input), released, "trace {args}");

        let lines: String = iterated(args, &input).iter().map(|step| line(problem_of(args), step)).collect();
        assert_eq!(lines, released, "the iterator for {args}");
    }
}

#[test]
fn longer_runs_have_the_released_digests() {
    for [recipe, args, count, released] in table(include_str!("step-digests.txt")) {
        let grid = printed(&format!("gen {recipe}"), "");
        let steps = traced(args, &grid);
        assert_eq!(steps.lines().count().to_string(), count, "gen {recipe} | trace {args}");
        assert_eq!(digest(&steps), released, "gen {recipe} | trace {args}");
    }
}
