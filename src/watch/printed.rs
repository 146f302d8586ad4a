//! Finds the grids in what a program has printed, and plays them as frames.
//!
//! A grid is a run of lines with the same number of cells. The lines between two grids are the
//! caption of the second.

use super::colours::Colours;
use super::layout::{Indexing, Layout, Spot};
use super::values::{Atoms, Value};
use super::watched::{GridCell, Note, Step, Warning, Watched, WatchedGrid};
use super::{LONGEST_SIDE, MOST_CELLS, text};
use crate::base::grid::Size;
use crate::base::progress::Progress;
use crate::base::text::say;

const LONGEST_CAPTION: usize = 300;
const MOST_MARKED_CELLS: usize = 2000;
const WORDS_FOR_CELLS: [&str; 6] = ["true", "false", "inf", "none", "null", "infinity"];

/// A line that could be a row of a grid.
#[derive(Clone)]
struct Row<'a> {
    cells: Vec<&'a str>,
    is_spaced: bool,
}

pub struct Frame<'a> {
    rows: Vec<Row<'a>>,
    /// The lines of the text that it takes up.
    lines: std::ops::Range<usize>,
}

impl Frame<'_> {
    fn width(&self) -> usize {
        self.rows[0].cells.len()
    }

    fn is_too_large(&self) -> bool {
        self.rows.len().max(self.width()) > LONGEST_SIDE || self.rows.len() * self.width() > MOST_CELLS
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows.len() as i16, self.width() as i16)
    }

    fn drop_first_row(&mut self) {
        self.rows.remove(0);
        self.lines.start += 1;
    }

    /// Whether its first line is a word such as `dist`, or the header of an input, that happens to fit.
    fn starts_with_title(&self) -> bool {
        let [first, rest @ ..] = &self.rows[..] else { return false };
        if first.is_spaced {
            let is_height = |cell: &&str| cell.parse() == Ok(rest.len());
            return self.lines.start == 0
                && first.cells.len() <= 3
                && rest.len() > 1
                && first.cells[..2].iter().any(is_height);
        }
        let is_elsewhere = |cell: &&str| rest.iter().any(|row| row.cells.contains(cell));
        let mut letters = first.cells.iter().filter(|cell| cell.chars().all(char::is_alphabetic));
        letters.clone().count() >= 3 && rest.len() > 1 && !letters.any(is_elsewhere)
    }
}

fn is_cell(word: &str) -> bool {
    let is_short =
        word.chars().count() <= 2 && !word.chars().any(|c| "=:>".contains(c) || ('가'..='힣').contains(&c));
    let is_arrow = word == ">";
    is_short || is_arrow || word.parse::<f64>().is_ok() || WORDS_FOR_CELLS.contains(&&*word.to_lowercase())
}

fn row_of(line: &str) -> Option<Row<'_>> {
    let is_separator = |c: char| c.is_whitespace() || ",|[]{}'\"".contains(c);
    let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
    match words[..] {
        [] => None,
        [word] => {
            let is_rule = word.chars().all(|c| "-=_~+".contains(c));
            let cells = word.split_inclusive(|_| true).collect();
            (!is_rule && !word.contains([':', '='])).then_some(Row { cells, is_spaced: false })
        }
        _ => words
            .iter()
            .all(|word| is_cell(word) && !word.contains(['(', ')']))
            .then_some(Row { cells: words, is_spaced: true }),
    }
}

/// A whole grid on one line, as Python and `Arrays.deepToString` print it.
fn nested_rows(line: &str) -> Option<Vec<Row<'_>>> {
    let inside = &line[line.find("[[")?..line.rfind("]]")?];
    let rows: Vec<Row> = inside.split(']').map(row_of).collect::<Option<_>>()?;
    rows.iter().all(|row| row.cells.len() == rows[0].cells.len()).then_some(rows)
}

fn blocks<'a>(lines: &[&'a str]) -> Vec<Frame<'a>> {
    let mut blocks: Vec<Frame> = Vec::new();
    let mut is_open = false;
    for (index, line) in lines.iter().enumerate() {
        if let Some(rows) = nested_rows(line) {
            blocks.push(Frame { rows, lines: index..index + 1 });
            is_open = false;
            continue;
        }
        let row = row_of(line);
        let was_open = std::mem::replace(&mut is_open, row.is_some());
        let Some(row) = row else { continue };
        let is_alike =
            |block: &&mut Frame| block.width() == row.cells.len() && block.rows[0].is_spaced == row.is_spaced;
        match blocks.last_mut().filter(|_| was_open).filter(is_alike) {
            Some(block) => {
                block.rows.push(row);
                block.lines.end += 1;
            }
            None => blocks.push(Frame { rows: vec![row], lines: index..index + 1 }),
        }
    }
    blocks
}

fn frames<'a>(lines: &[&'a str]) -> Vec<Frame<'a>> {
    let mut blocks = blocks(lines);
    for block in blocks.iter_mut().filter(|block| block.starts_with_title()) {
        block.drop_first_row();
    }
    // Coordinates and counts that are printed between grids are small, and belong to the captions.
    let is_sure = |block: &Frame| block.rows.len() > 1 && block.width() > 2;
    let tallest = blocks.iter().map(|block| block.rows.len()).max().unwrap_or(0);
    let widest = blocks.iter().map(Frame::width).max().unwrap_or(0);
    if blocks.iter().any(is_sure) {
        blocks.retain(is_sure);
    } else if tallest > 1 {
        blocks.retain(|block| block.rows.len() > 1);
    } else {
        let is_word = |block: &Frame| {
            !block.rows[0].is_spaced
                && block.rows[0].cells.iter().any(|cell| cell.chars().any(char::is_lowercase))
        };
        blocks.retain(|block| block.width() == widest && widest > 2 && !is_word(block));
    }

    // Grids with no line between them come apart at the height of the others.
    let heights = |width: usize| {
        blocks.iter().filter(move |block| block.width() == width).map(|block| block.rows.len())
    };
    let usual = blocks.first().and_then(|first| Some((first.width(), heights(first.width()).min()?)));
    let mut frames = Vec::new();
    for block in blocks {
        let is_several = |&(width, height): &(usize, usize)| {
            block.width() == width
                && height > 2
                && block.rows.len() == block.lines.len()
                && block.rows.len() % height == 0
        };
        let Some((_, height)) = usual.filter(is_several) else {
            frames.push(block);
            continue;
        };
        for (rows, start) in block.rows.chunks(height).zip(block.lines.step_by(height)) {
            frames.push(Frame { rows: rows.to_vec(), lines: start..start + height });
        }
    }
    frames
}

/// The grid that a program's input holds, if it is plain which that is.
pub fn grid_in_input(input: &str) -> Option<Frame<'_>> {
    let lines: Vec<&str> = input.lines().collect();
    let header: Vec<usize> = lines.first()?.split_whitespace().map_while(|word| word.parse().ok()).collect();
    // A header tells even of a grid that is one row or one column.
    let declared = |height: usize, width: usize| {
        let rows: Vec<Row> = lines.get(1..=height)?.iter().map(|line| row_of(line)).collect::<Option<_>>()?;
        let is_even = height > 0 && rows.iter().all(|row| row.cells.len() == width);
        is_even.then_some(Frame { rows, lines: 1..height + 1 })
    };
    let found = match header[..] {
        [first, second, ..] => declared(first, second).or_else(|| declared(second, first)),
        _ => None,
    };
    found.or_else(|| frames(&lines).into_iter().next()).filter(|frame| !frame.is_too_large())
}

/// Writes a frame into a grid, and returns the cells that have changed.
fn write(frame: &Frame, step: u32, grid: &mut WatchedGrid, atoms: &mut Atoms) -> Vec<Spot> {
    let mut changed = Vec::new();
    for cell in grid.layout.size.positions() {
        let text = frame.rows.get(cell.row as usize).and_then(|row| row.cells.get(cell.col as usize));
        let value = text.map_or(Value::NOTHING, |text| atoms.intern(text));
        let spot = Spot { layer: 0, cell };
        if grid.set(step, spot, value) != value {
            changed.push(spot);
        }
    }
    changed
}

/// Adds the input's own grid, which never changes, to what was recorded of a program.
pub fn add_input(watched: &mut Watched, frame: &Frame) {
    let mut grid = WatchedGrid::new("stdin".into(), Layout::new(Indexing::Rows, frame.size(), 1));
    write(frame, 0, &mut grid, &mut watched.atoms);
    watched.grids.push(grid);
}

fn caption(lines: &[&str]) -> String {
    let has_words = |line: &&str| line.chars().any(char::is_alphanumeric);
    let lines: Vec<&str> = lines.iter().map(|line| line.trim()).filter(has_words).collect();
    let caption = lines.join(" · ");
    match caption.char_indices().nth(LONGEST_CAPTION) {
        Some((end, _)) => format!("{}…", &caption[..end]),
        None => caption,
    }
}

pub async fn play_printed(text: &str, progress: Progress) -> Watched {
    let lines: Vec<&str> = text.lines().collect();
    let mut watched = Watched::new(Atoms::new());
    let (too_large, mut frames): (Vec<Frame>, _) = frames(&lines).into_iter().partition(Frame::is_too_large);
    if let Some(frame) = too_large.first() {
        let size = format!("{}×{}", frame.rows.len(), frame.width());
        let name = say!(text::GRID_AT, line = frame.lines.start + 1);
        watched.warnings.push(Warning { text: say!(text::TOO_LARGE, name, size), step: None });
    }
    if frames.len() <= 1 {
        frames = grid_in_input(text).into_iter().collect();
    }
    let Some(first) = frames.first() else { return watched };

    let rows = frames.iter().map(|frame| frame.size().rows).fold(0, i16::max);
    let cols = frames.iter().map(|frame| frame.size().cols).fold(0, i16::max);
    let mut grid = WatchedGrid::new(String::new(), Layout::new(Indexing::Rows, Size::new(rows, cols), 1));
    write(first, 0, &mut grid, &mut watched.atoms);
    let mut caption_start = 0;
    for (index, frame) in frames.iter().enumerate() {
        let step = watched.timeline.advance(1);
        watched.timeline.begin_stride();
        for &spot in write(frame, step, &mut grid, &mut watched.atoms).iter().take(MOST_MARKED_CELLS) {
            watched.notes.push(Note::Changed(GridCell { grid: 0, spot }));
        }
        watched.steps.push(Step { notes_end: watched.notes.len(), ..Step::default() });
        let label = lines[frame.lines.start].split_once("[[").map_or("", |(label, _)| label);
        watched.captions.push(caption(&[&lines[caption_start..frame.lines.start], &[label]].concat()));
        caption_start = frame.lines.end;
        progress.pause(index, frames.len()).await;
    }
    let after = caption(&lines[caption_start..]);
    watched.ending = (!after.is_empty()).then(|| say!(text::THEN, lines = after));
    grid.colours = Colours::choose(&grid, &watched.atoms);
    watched.grids.push(grid);
    watched
}
