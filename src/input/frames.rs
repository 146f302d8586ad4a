//! Decoration that only shows across lines, or once a line is whole: quoting marks, a printed
//! border, row numbers, and several cases run together.

use std::ops::Range;

use super::alphabet::DIGITS;
use super::line::{LexedText, Line};

/// Takes a leading `#` or `>` off a line, where it quotes the line rather than being a cell.
///
/// `marker` carries over from line to line: under `> 3 3`, the first `>` of `> > v` is no arrow.
pub fn unquote(lexed: &mut LexedText, line: Line, marker: &mut Vec<u8>) -> Line {
    let text = &lexed.folded[line.range()];
    let run = text.iter().take_while(|byte| b"#> ".contains(byte)).count();
    let inherited = !marker.is_empty() && (text.starts_with(marker) || marker.trim_ascii_end() == text);
    let strip = match text {
        _ if run == 0 => 0,
        _ if inherited => marker.len().min(text.len()),
        [first, .., last] if first == last && !line.is_row() => 0,
        _ if !line.is_row() && lexed.line(&line, line.range().start + run..line.range().end).is_digits() => {
            run
        }
        // The arrows of `# ><v` are cells.
        [first, ..] if !line.is_row() => {
            text.iter().take_while(|&byte| byte == first || *byte == b' ').count()
        }
        [_, b' ', a, b, ..] if *a != b' ' && *b != b' ' && text.split(|&byte| byte == b' ').count() == 2 => 2,
        _ => 0,
    };
    let quoted = lexed.line(&line, line.range().start + strip..line.range().end);
    if !inherited {
        *marker = if quoted.prose { Vec::new() } else { text[..strip].to_vec() };
    }
    lexed.decorated |= strip > 0;
    if strip == 0 { line } else { quoted }
}

pub fn strip(lexed: &mut LexedText) {
    let lines = std::mem::take(&mut lexed.lines);
    let (mut kept, mut at) = (Vec::new(), 0);
    while at < lines.len() {
        match border(lexed, &lines[at..]).or_else(|| numbered(lexed, &lines[at..], &mut kept)) {
            Some((mut inner, used)) => {
                inner[0] = Line { gap: true, hint: lines[at].hint, ..inner[0] };
                kept.append(&mut inner);
                lexed.decorated = true;
                at += used;
            }
            None => {
                split(lexed, lines[at], &mut kept);
                at += 1;
            }
        }
    }
    lexed.lines = kept;
}

/// A line's cells: its words, or if it has only one, that word's symbols.
fn cells<'a>(lexed: &'a LexedText, line: &Line) -> Box<dyn Iterator<Item = Range<usize>> + 'a> {
    if line.words > 1 { Box::new(lexed.words(line)) } else { Box::new(line.range().map(|at| at..at + 1)) }
}

/// A grid printed with its ring of "outside" cells, or with only the top and left of one.
fn border(lexed: &LexedText, lines: &[Line]) -> Option<(Vec<Line>, usize)> {
    let (top, next) = (&lines[0], lines.get(1)?);
    let brick = &lexed.folded[cells(lexed, top).next()?];
    if lexed.alphabet.kinds(brick) & next.kinds & !DIGITS != 0 {
        return None;
    }
    let is_brick = |cell: Range<usize>| lexed.folded[cell] == *brick;
    let solid = |line: &Line| cells(lexed, line).all(is_brick);
    let count =
        Some(top).filter(|top| solid(top)).map(|top| cells(lexed, top).count()).filter(|&count| count > 1)?;
    let framed =
        |line: &&Line| cells(lexed, line).next().is_some_and(is_brick) && cells(lexed, line).count() == count;
    let body: Vec<&Line> = lines[1..].iter().take_while(|line| framed(line) && !solid(line)).collect();
    let closed = body.iter().all(|line| cells(lexed, line).last().is_some_and(is_brick));
    let right = if closed { brick.len() } else { 0 };
    let inside = |line: &&Line| lexed.line(line, line.range().start + brick.len()..line.range().end - right);
    let inner: Vec<Line> = body.iter().map(inside).collect();
    let kinds = inner.iter().fold(!DIGITS, |kinds, line| kinds & line.kinds);
    let bottom = lines.get(1 + body.len()).is_some_and(|line| framed(&line) && solid(line));
    (!inner.is_empty() && kinds != 0 && kinds & lexed.alphabet.kinds(brick) == 0)
        .then(|| (inner, 1 + body.len() + usize::from(bottom)))
}

/// Lines that count up from 0 or 1 in their first word. A line of column numbers above them is
/// taken back out of `kept`.
fn numbered(lexed: &LexedText, lines: &[Line], kept: &mut Vec<Line>) -> Option<(Vec<Line>, usize)> {
    let index = |line: &Line| {
        lexed
            .words(line)
            .next()
            .filter(|_| line.words > 1)
            .and_then(|word| Some((lexed.number(word.clone())?, word.end)))
    };
    let first = index(&lines[0]).map(|(first, _)| first).filter(|&first| first <= 1)?;
    let rest = |(line, expected): (&Line, u64)| {
        index(line)
            .filter(|&(number, _)| number == expected)
            .map(|(_, end)| lexed.line(line, end..line.range().end))
    };
    // Look at the numbers alone first: most 0/1 grids get this far.
    index(lines.get(1)?).filter(|&(second, _)| second == first + 1)?;
    let inner: Vec<Line> = lines.iter().zip(first..).map_while(rest).collect();
    let count = inner.len();
    let ruler = kept.last().is_some_and(|above| {
        let counts_from = |start: u64| {
            lexed.words(above).zip(start..).all(|(word, expected)| lexed.number(word) == Some(expected))
        };
        above.words == inner[0].width && above.words > 2 && !lines[0].gap && counts_from(first)
    });
    let last = inner[count - 1];
    let plain = ruler
        || count >= 4
        || last.is_row() && (!last.is_digits() || count == 3 && last.words == 1 && last.width > 1);
    if ruler {
        kept.pop();
    }
    plain.then_some((inner, count))
}

/// Breaks a line that holds whole cases before each number that follows cells.
fn split(lexed: &LexedText, line: Line, lines: &mut Vec<Line>) {
    let mut start = line.range().start;
    if !line.is_row()
        && !line.prose
        && line.words > 4
        && lexed.leading_numbers(&line).iter().take(2).filter(|(number, _)| *number > 1).count() == 2
    {
        let (mut words, mut after_cells) = (0, false);
        for word in lexed.words(&line) {
            let cells = lexed.kinds(word.clone()) & !DIGITS != 0;
            if !cells && after_cells && words > 2 {
                lines.push(lexed.line(&line, start..word.start));
                (start, words) = (word.start, 0);
            }
            (words, after_cells) = (words + 1, cells);
        }
    }
    lines.push(if start == line.range().start { line } else { lexed.line(&line, start..line.range().end) });
}

/// The last resort: keeps the longest run of cells and numbers in each line of prose.
pub fn salvage(lexed: &mut LexedText) {
    for line in std::mem::take(&mut lexed.lines) {
        let (mut best, mut start) = (0..0, None);
        for word in lexed.words(&line) {
            start = (lexed.kinds(word.clone()) != 0).then(|| start.unwrap_or(word.start));
            if let Some(start) = start.filter(|start| word.end - start > best.len()) {
                best = start..word.end;
            }
        }
        let run = lexed.line(&line, best);
        let mut pieces = Vec::new();
        split(lexed, if run.words > 2 && run.width > 5 { run } else { line }, &mut pieces);
        lexed.lines.append(&mut pieces);
    }
    lexed.decorated = true;
}
