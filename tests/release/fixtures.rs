//! Reads the text files beside this one, each of which explains its own layout.

use std::hash::Hasher;

/// Each `$` line, with the text under it.
pub fn blocks(file: &str) -> Vec<(&str, &str)> {
    let blocks: Vec<_> = file.split("\n$ ").skip(1).map(|block| block.split_once('\n').unwrap()).collect();
    assert!(!blocks.is_empty());
    blocks
}

/// The columns of each line that is not a comment.
pub fn table<const COLUMNS: usize>(file: &str) -> Vec<[&str; COLUMNS]> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let rows: Vec<_> = lines.map(|line| line.split(" | ").collect::<Vec<_>>().try_into().unwrap()).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn digest(text: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}
