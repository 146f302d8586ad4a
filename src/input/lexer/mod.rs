//! Strips decoration: separators, quotes, brackets, labels and comments.
//!
//! No language is parsed. A few marks mean the same everywhere: a bracket closes a row, what stands
//! before `=` or `:` is a name, and what follows `//` on a row is a remark.

mod code;
mod labels;

use self::code::markup;
use super::alphabet::Alphabet;
use super::decode::narrow;
use super::error::Fault;
use super::line::{Hint, LexedText, Line};
use super::{frames, phrases};
use crate::base::progress::{BATCH, Progress};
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
    progress: Progress,
) -> Result<LexedText<'a>, Fault> {
    let lexed = LexedText { alphabet, folded: Vec::new(), lines: Vec::new(), decorated: false };
    let (physical, logical, next) =
        (Physical::default(), Logical::default(), Line { number: 1, ..Line::default() });
    let mut lexer = Lexer {
        text,
        at: 0,
        lexed,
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
        if lexer.lexed.lines.len() > LINE_LIMIT {
            return Err(Fault::nowhere(say!(phrases::TOO_MANY_LINES, limit = LINE_LIMIT)));
        }
        progress.pause(lexer.at, text.len()).await;
    }
    lexer.end_line();
    Ok(lexer.lexed)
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
    lexed: LexedText<'a>,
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
        let folded = self.lexed.folded.len();
        for watch in self.watches.iter_mut().filter(|watch| watch.folded == folded) {
            (watch.source, watch.line, watch.line_start) = (self.at, self.next.number, self.physical.start);
        }
        self.lexed.folded.push(self.lexed.alphabet.fold(c));
    }

    fn current_word(&self) -> &[u8] {
        &self.lexed.folded[self.word..]
    }

    fn in_word(&self) -> bool {
        !self.current_word().is_empty()
    }

    /// Whether the current word is an identifier. Its first few symbols tell.
    fn in_name(&self) -> bool {
        let word = self.current_word();
        self.lexed.alphabet.kinds(&word[..word.len().min(32)]) == 0
    }

    fn cut(&mut self, to: usize) {
        self.lexed.decorated |= to < self.lexed.folded.len();
        self.lexed.folded.truncate(to);
        self.word = to;
    }

    fn abbreviate(&mut self, symbol: u8) {
        self.lexed.folded.truncate(self.word + 1);
        self.lexed.folded[self.word] = symbol;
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
        let word = &self.lexed.folded[self.word..];
        self.physical.begun |= word.iter().any(|symbol| !b"#>".contains(symbol));
        if !self.physical.begun && self.nesting != Nesting::Outside {
            return self.cut(self.word);
        }
        if self.lexed.alphabet.kinds(word) == 0 {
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
        self.lexed.folded.push(b' ');
        self.word = self.lexed.folded.len();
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
        let line = self.lexed.line(&self.next, self.logical.start..self.lexed.folded.len());
        let mut line = frames::unquote(&mut self.lexed, line, &mut self.marker);
        if line.prose {
            self.read_hint();
            line.hint = self.next.hint;
        }
        if line.words > 0 {
            self.lexed.lines.push(line);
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
}
