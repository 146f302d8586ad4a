//! The judge's exact format, which wins over any other reading and has to be fast.

use super::Expect;
use super::alphabet::values;
use crate::base::grid::Grid;
use crate::base::progress::Progress;
use crate::model::problem::Problem;
use crate::model::puzzle::{OUTSIDE, Puzzle};

pub async fn read(text: &[u8], expect: Expect<'_>, progress: &Progress) -> Option<Puzzle> {
    let (header, body) = text.split_at(text.iter().take(40).position(|&byte| byte == b'\n')? + 1);
    let numbers: Vec<u32> =
        str::from_utf8(header).ok()?.trim_ascii_end().split(' ').map(number).collect::<Option<_>>()?;
    for &problem in expect.preferred.iter().chain(expect.problems) {
        if problem.header_len() == numbers.len()
            && let Some(puzzle) = read_body(problem, &numbers, body, progress).await
        {
            return Some(puzzle);
        }
    }
    None
}

fn number(word: &str) -> Option<u32> {
    word.parse().ok().filter(|_| !word.starts_with(['0', '+']))
}

async fn read_body(
    problem: &'static Problem,
    header: &[u32],
    mut body: &[u8],
    progress: &Progress,
) -> Option<Puzzle> {
    let size = problem.admit(header[0].into(), header[1].into()).ok()?;
    let values = values(problem.spellings[0]);
    if body.len() < size.cells() || values[usize::from(body[0])] == OUTSIDE {
        return None;
    }
    progress.rest().await;
    let mut grid = Grid::filled(size, OUTSIDE);
    for row in 0..size.rows {
        body = read_row(body, problem.spaced, &values, grid.row_mut(row))?;
        if row % 64 == 63 {
            progress.pause(row as usize, size.rows as usize).await;
        }
    }
    body.trim_ascii().is_empty().then(|| Puzzle::new(problem, grid, header.get(2).copied().unwrap_or(0)))
}

/// Fills `cells` from the first line of `text`, and returns the rest.
fn read_row<'a>(text: &'a [u8], spaced: bool, values: &[u8; 256], cells: &mut [u8]) -> Option<&'a [u8]> {
    let (line, rest) = text.split_at_checked(if spaced { 2 * cells.len() - 1 } else { cells.len() })?;
    let mut seen = 0;
    let mut take = |(cell, &symbol): (&mut u8, &u8)| {
        *cell = values[usize::from(symbol)];
        seen |= *cell;
    };
    if spaced {
        line.iter().skip(1).step_by(2).all(|&gap| gap == b' ').then_some(())?;
        cells.iter_mut().zip(line.iter().step_by(2)).for_each(&mut take);
    } else {
        cells.iter_mut().zip(line).for_each(&mut take);
    }
    match rest {
        _ if seen == OUTSIDE => None,
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | rest @ [] => Some(rest),
        _ => None,
    }
}
