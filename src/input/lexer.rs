//! Strips decoration: separators, quotes, brackets, labels and comments.
//!
//! No language is parsed. A few marks mean the same everywhere: a bracket closes a row, what stands
//! before `=` or `:` is a name, and what follows `//` on a row is a remark.

use super::alphabet::Alphabet;
use super::decode::narrow;
use super::error::Fault;
use super::line::{Hint, Line, Sheet};
use super::{frames, phrases};
use crate::base::pace::{BATCH, Pace};
use crate::base::text::say;

/// Keeps the table of lines within what a browser can allocate.
const LINE_LIMIT: usize = 4_000_000;

/// A place in the folded text, and where in the original it turns out to be.
pub struct Watch {
    pub folded: usize,
    pub source: usize,
    pub line: u32,
    pub line_start: usize,
}

pub async fn lex<'a>(
    text: &str,
    alphabet: &'a Alphabet,
    watches: &mut [Watch],
    pace: Pace,
) -> Result<Sheet<'a>, Fault> {
    let sheet = Sheet { alphabet, folded: Vec::new(), lines: Vec::new(), decorated: false };
    let (physical, logical, next) =
        (Physical::default(), Logical::default(), Line { number: 1, ..Line::default() });
    let mut lexer = Lexer {
        text,
        at: 0,
        sheet,
        watches,
        physical,
        logical,
        next,
        word: 0,
        nesting: Nesting::Outside,
        marker: Vec::new(),
    };
    while lexer.at < text.len() {
        lexer.run(text.len().min(lexer.at + 4 * BATCH));
        if lexer.sheet.lines.len() > LINE_LIMIT {
            return Err(Fault::nowhere(say!(phrases::TOO_MANY_LINES, limit = LINE_LIMIT)));
        }
        pace.pause(lexer.at, text.len()).await;
    }
    lexer.end_line();
    Ok(lexer.sheet)
}

/// The state of a line of the original text.
#[derive(Default)]
struct Physical {
    start: usize,
    /// Where the latest row or label began.
    piece: usize,
    /// Something other than `#` and `>` has been seen, which may only quote the line.
    begun: bool,
    emitted: bool,
    /// Cells or numbers have been seen, so a comment mark starts a remark rather than the line.
    data: bool,
    labelled: bool,
    quoted: bool,
}

/// The state of the line being folded.
#[derive(Default)]
struct Logical {
    start: usize,
    words: usize,
    /// Words since the last quote, bar or semicolon.
    group: usize,
    prose: bool,
}

/// Inside the inner list of a nested list, a line break is only a space.
#[derive(PartialEq)]
enum Nesting {
    Outside,
    AfterBracket,
    InRow,
}

struct Lexer<'a, 'b> {
    text: &'b str,
    at: usize,
    sheet: Sheet<'a>,
    watches: &'b mut [Watch],
    physical: Physical,
    logical: Logical,
    /// The number, gap and hint of the next line.
    next: Line,
    /// Where in the folded text the current word starts.
    word: usize,
    nesting: Nesting,
    /// The `#` or `>` that the lines above were quoted with.
    marker: Vec<u8>,
}

impl Lexer<'_, '_> {
    fn run(&mut self, until: usize) {
        let text = self.text;
        while let Some(raw) = text[self.at..].chars().next().filter(|_| self.at < until) {
            let after = &text[self.at + raw.len_utf8()..];
            self.at += narrow(raw).map_or(0, |c| self.take(c, after)) + raw.len_utf8();
        }
    }

    /// Deals with `c`, and returns how many bytes of `after` that used too.
    #[inline]
    fn take(&mut self, c: char, after: &str) -> usize {
        match c {
            'e' | 'E'
                if after.starts_with("+00")
                    && self.current_word().first().is_some_and(u8::is_ascii_digit) =>
            {
                return "+00".len();
            }
            _ if c.is_ascii_alphanumeric() => self.push(c),
            ' ' | ',' | '+' | '*' | '~' | '%' => self.end_word(),
            '\r' if after.starts_with('\n') => {}
            '\n' | '\r' => self.end_physical_line(after),
            '\\' => return self.escape(after),
            '/' | '#' | '<' | '-' | '=' if self.starts_remark(c, after) => return self.skip_remark(c, after),
            '-' | '=' if after.starts_with('>') => {
                self.drop_label();
                return 1;
            }
            '<' if markup(after).is_some() => return self.tag(after),
            '-' if !self.in_word() && after.starts_with(|c: char| c.is_ascii_digit()) => self.push(c),
            '_' if self.in_name() => self.push(c),
            '-' | '_' => self.end_word(),
            ':' if self.colon_separates(after) => self.end_word(),
            ':' | '=' => self.drop_label(),
            '"' | '\'' | '`' => self.quote(),
            '/' | '|' | ';' => self.end_group(),
            '[' | '{' | '(' => return self.open(c, after),
            ']' | '}' | ')' => return self.close(c, after),
            _ => self.push(c),
        }
        0
    }

    fn push(&mut self, c: char) {
        let folded = self.sheet.folded.len();
        for watch in self.watches.iter_mut().filter(|watch| watch.folded == folded) {
            (watch.source, watch.line, watch.line_start) = (self.at, self.next.number, self.physical.start);
        }
        self.sheet.folded.push(self.sheet.alphabet.fold(c));
    }

    fn current_word(&self) -> &[u8] {
        &self.sheet.folded[self.word..]
    }

    fn in_word(&self) -> bool {
        !self.current_word().is_empty()
    }

    /// Whether the current word is an identifier. Its first few symbols tell.
    fn in_name(&self) -> bool {
        let word = self.current_word();
        self.sheet.alphabet.kinds(&word[..word.len().min(32)]) == 0
    }

    fn cut(&mut self, to: usize) {
        self.sheet.decorated |= to < self.sheet.folded.len();
        self.sheet.folded.truncate(to);
        self.word = to;
    }

    fn abbreviate(&mut self, symbol: u8) {
        self.sheet.folded.truncate(self.word + 1);
        self.sheet.folded[self.word] = symbol;
    }

    fn end_word(&mut self) {
        match self.current_word() {
            [] => return,
            b"NEW" => return self.cut(self.word),
            // Values as debug prints have them.
            b"TRUE" => self.abbreviate(b'1'),
            b"FALSE" => self.abbreviate(b'0'),
            b"NONE" | b"NULL" => self.abbreviate(b'X'),
            &[digit @ b'0'..=b'9', b'.', ref zeros @ ..] if zeros.iter().all(|&zero| zero == b'0') => {
                self.abbreviate(digit)
            }
            _ => {}
        }
        let word = &self.sheet.folded[self.word..];
        self.physical.begun |= word.iter().any(|symbol| !b"#>".contains(symbol));
        if !self.physical.begun && self.nesting != Nesting::Outside {
            return self.cut(self.word);
        }
        if self.sheet.alphabet.kinds(word) == 0 {
            // A lone letter may be a border, which is no reason to stop reading the row.
            self.logical.prose |= word.len() > 2;
        } else if !self.logical.prose {
            self.physical.data |= word.iter().any(|symbol| !b"#>.".contains(symbol));
        }
        if self.nesting == Nesting::AfterBracket || self.logical.prose {
            self.nesting = Nesting::Outside;
        }
        self.logical.words += 1;
        self.logical.group += usize::from(self.physical.begun);
        self.sheet.folded.push(b' ');
        self.word = self.sheet.folded.len();
    }

    /// A strong separator closes a row if it closes several words: `1,0;0,1`, but not `1;0`.
    fn end_group(&mut self) {
        self.end_word();
        if std::mem::take(&mut self.logical.group) > 1 && !self.logical.prose {
            self.end_line();
        }
    }

    fn end_line(&mut self) {
        self.end_word();
        if self.logical.words == 0 {
            return;
        }
        self.next.labelled = self.physical.labelled;
        let line = self.sheet.line(&self.next, self.logical.start..self.sheet.folded.len());
        let mut line = frames::unquote(&mut self.sheet, line, &mut self.marker);
        if line.prose {
            self.read_hint();
            line.hint = self.next.hint;
        }
        if line.words > 0 {
            self.sheet.lines.push(line);
            self.physical.emitted = true;
            self.next.gap = false;
            self.next.hint = if line.prose { line.hint } else { Hint::None };
        }
        self.physical.piece = self.at;
        self.logical = Logical { start: self.word, ..Logical::default() };
    }

    fn end_physical_line(&mut self, after: &str) {
        self.end_word();
        if self.nesting != Nesting::InRow {
            self.end_line();
            self.next.gap |= !self.physical.emitted;
        }
        let start = self.text.len() - after.len();
        self.physical = Physical { start, piece: start, ..Physical::default() };
        self.next.number += 1;
    }

    /// A line break inside a string or in HTML.
    fn end_written_line(&mut self) {
        self.end_word();
        let blank = self.logical.words == 0 && !self.physical.data;
        self.end_line();
        self.next.gap |= blank;
        (self.physical.data, self.physical.labelled) = (false, false);
    }

    fn escape(&mut self, after: &str) -> usize {
        if after.starts_with('n') {
            self.end_written_line()
        } else {
            self.end_word()
        }
        usize::from(after.starts_with(['n', 'r', 't']))
    }

    fn tag(&mut self, after: &str) -> usize {
        let (name, length) = markup(after).unwrap_or_default();
        match name {
            "br" => self.end_written_line(),
            "td" | "!--" => self.end_word(),
            _ => self.end_line(),
        }
        self.sheet.decorated = true;
        length
    }

    fn quote(&mut self) {
        let string_prefix = !self.physical.quoted
            && self.logical.words == 0
            && matches!(self.current_word(), b"R" | b"F" | b"B");
        if string_prefix {
            self.cut(self.word);
        }
        self.physical.begun |= !self.in_word() && self.logical.words == 0;
        self.physical.quoted = true;
        self.end_group();
        if self.logical.prose {
            self.end_line();
        }
    }

    /// A `#` or `>` before a bracket only quotes the line.
    fn begin_code(&mut self) {
        if !std::mem::replace(&mut self.physical.begun, true) && self.nesting != Nesting::InRow {
            self.cut(self.logical.start);
            self.logical.words = 0;
        }
    }

    fn open(&mut self, c: char, after: &str) -> usize {
        let subscripts = if c == '[' && self.in_word() { subscripts(after) } else { None };
        if subscripts.is_some() || self.in_name() {
            self.cut(self.word);
        }
        if let Some(length) = subscripts {
            return length;
        }
        self.end_word();
        self.begin_code();
        if c != '(' {
            self.nesting =
                if self.nesting == Nesting::Outside { Nesting::AfterBracket } else { Nesting::InRow };
        }
        if c != '(' || !self.logical.prose {
            self.end_line();
        }
        0
    }

    fn close(&mut self, c: char, after: &str) -> usize {
        self.end_word();
        self.begin_code();
        let cell_by_cell =
            self.logical.group == 1 && self.sheet.folded.len() - self.logical.start == 2 * self.logical.words;
        if c == ']' && after.starts_with('[') && cell_by_cell {
            self.logical.group = 0;
            return 1;
        }
        if c != ')' {
            self.nesting = if after.starts_with(',') && self.nesting == Nesting::InRow {
                Nesting::AfterBracket
            } else {
                Nesting::Outside
            };
        }
        if c != ')' || !self.logical.prose {
            self.end_line();
        }
        0
    }

    /// In `1:0:1` and `1 : 0 : 1` the colon is a separator; in `0: 101` it ends a label.
    fn colon_separates(&self, after: &str) -> bool {
        let before = &self.sheet.folded[self.logical.start..];
        let (word, spaced) = before.strip_suffix(b" ").map_or((before, false), |word| (word, true));
        let cell =
            matches!(word, [_] | [.., b' ', _]) && self.sheet.alphabet.kinds(&word[word.len() - 1..]) != 0;
        cell && !self.logical.prose && spaced == after.starts_with(' ')
    }

    /// Drops the name before `=` or `:`: all of the line at first, and later back to the last value.
    fn drop_label(&mut self) {
        self.end_word();
        let (start, folded) = (self.logical.start, &self.sheet.folded);
        let numbers = self
            .sheet
            .words_in(start..folded.len())
            .take(2)
            .filter_map(|word| self.sheet.number(word))
            .count();
        let (mut end, mut words) = (start, 0);
        if self.physical.labelled || numbers == 2 {
            (end, words) = (folded.len(), self.logical.words);
            for word in folded[start..].rsplit(|&byte| byte == b' ').skip(1).take(words) {
                if end < folded.len() && self.sheet.alphabet.kinds(word) != 0 {
                    break;
                }
                (end, words) = (end - word.len() - 1, words - 1);
            }
        }
        let dropped = end < folded.len();
        self.cut(end);
        if words == 0 {
            self.read_hint();
            self.physical.data = false;
        }
        self.logical = Logical { start, words, group: 0, prose: false };
        self.physical.labelled |= dropped;
    }

    fn read_hint(&mut self) {
        let label =
            &self.text.as_bytes()[std::mem::replace(&mut self.physical.piece, self.at).min(self.at)..self.at];
        let label = label[..label.len().min(120)].to_ascii_lowercase();
        let says = |words: &[&str]| {
            words.iter().any(|word| label.windows(word.len()).any(|part| part == word.as_bytes()))
        };
        if says(&["output", "answer", "ans", "expect", "result", "출력", "답", "결과"]) {
            self.next.hint = Hint::Answer;
        } else if says(&["input", "case", "example", "입력", "반례", "예제"]) {
            self.next.hint = Hint::Input;
        }
    }

    fn starts_remark(&mut self, c: char, after: &str) -> bool {
        let marked = match c {
            '/' => after.starts_with(['/', '*']),
            '#' => {
                !self.in_word()
                    && after
                        .bytes()
                        .take(4)
                        .find(|&byte| byte != b' ')
                        .is_some_and(|byte| !b"#.,'\"]}\r\n".contains(&byte))
            }
            '<' => after.starts_with('-'),
            _ => after.starts_with('>'),
        };
        marked && {
            self.end_word();
            self.physical.data && !self.logical.prose
        }
    }

    fn skip_remark(&mut self, c: char, after: &str) -> usize {
        self.sheet.decorated = true;
        let (bytes, block) = (after.as_bytes(), c == '/' && after.starts_with('*'));
        let ends = |&at: &usize| match bytes[at..] {
            [b'\n' | b'\r', ..] | [b'\\', b'n', ..] => true,
            [b'*', b'/', ..] => block,
            _ => false,
        };
        (0..bytes.len()).find(ends).unwrap_or(bytes.len())
    }
}

/// The name and the length of the HTML tag whose `<` came just before.
fn markup(after: &str) -> Option<(&'static str, usize)> {
    if after.starts_with("!--") {
        return Some(("!--", 3));
    }
    let inside = after.strip_prefix('/').unwrap_or(after);
    let name = ["br", "pre", "code", "p", "div", "table", "tr", "td"]
        .into_iter()
        .find(|name| inside.strip_prefix(name).is_some_and(|rest| rest.starts_with(['>', ' ', '/'])))?;
    Some((name, after.bytes().take(200).take_while(|&byte| byte != b'\n').position(|byte| byte == b'>')? + 1))
}

/// The length of `3][M]` or `][]`, whose first `[` came just before.
fn subscripts(after: &str) -> Option<usize> {
    let one = |text: &str| {
        let inside = text
            .bytes()
            .take(12)
            .take_while(|&byte| byte.is_ascii_alphanumeric() || b"_+".contains(&byte))
            .count();
        text[inside..].starts_with(']').then_some(inside + 1)
    };
    let mut length = one(after)?;
    while let Some(more) = after[length..].strip_prefix('[').and_then(one) {
        length += more + 1;
    }
    Some(length)
}
