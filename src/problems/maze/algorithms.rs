//! Each algorithm, joined to its view and its words.

use super::bfs::Bfs;
use super::memo::Memo;
use super::naive::Naive;
use super::rules::{Arrows, output};
use super::step::Step;
use super::{text, view};
use crate::model::problem::{Algorithm, Slow};
use crate::model::steps::erase;

pub static BFS: Algorithm = Algorithm {
    id: "bfs",
    name: &text::bfs::NAME,
    code: text::bfs::Code::LISTING,
    steps: |puzzle, _| erase(Bfs::new(Arrows::new(puzzle))),
    solve: |puzzle| drain(Bfs::new(Arrows::new(puzzle))),
    recorder: |puzzle, progress| Box::pin(view::bfs::record(Arrows::new(&puzzle), progress)),
};

pub static MEMO: Algorithm = Algorithm {
    id: "memo",
    name: &text::memo::NAME,
    code: text::memo::Code::LISTING,
    steps: |puzzle, _| erase(Memo::new(Arrows::new(puzzle))),
    solve: |puzzle| drain(Memo::new(Arrows::new(puzzle))),
    recorder: |puzzle, progress| Box::pin(view::memo::record(Arrows::new(&puzzle), progress)),
};

pub static NAIVE: Algorithm = Algorithm {
    id: "naive",
    name: &text::naive::NAME,
    code: text::naive::Code::LISTING,
    steps: |puzzle, _| erase(Naive::new(Arrows::new(puzzle))),
    solve: |puzzle| drain(Naive::new(Arrows::new(puzzle))),
    recorder: |puzzle, progress| Box::pin(view::naive::record(Arrows::new(&puzzle), progress)),
};

pub const SLOW: Slow = Slow { algorithm: &NAIVE, loses: &text::naive::LOSES, example: 3 };

fn drain(steps: impl Iterator<Item = Step>) -> String {
    match steps.last() {
        Some(Step::Done { escaped, .. }) => output(escaped),
        _ => unreachable!("every algorithm ends with Done"),
    }
}
