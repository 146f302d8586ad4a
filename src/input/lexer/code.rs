//! Strings, brackets and tags: the marks of code that close a row.

use super::{Lexer, Logical, Nesting};

impl Lexer<'_, '_> {
    /// A line break inside a string or in HTML.
    fn end_written_line(&mut self) {
        let blank = self.logical.words == 0 && !self.physical.data;
        self.end_line();
        self.next.gap |= blank;
        (self.physical.data, self.physical.labelled, self.physical.broken) = (false, false, true);
    }

    pub(super) fn escape(&mut self, after: &str) -> usize {
        let code = after.strip_prefix('u').and_then(|hex| u32::from_str_radix(hex.get(..4)?, 16).ok());
        if let Some(c) = code.and_then(char::from_u32).filter(|c| !c.is_ascii()) {
            self.push(c);
            return "uXXXX".len();
        }
        self.end_word();
        if after.starts_with('n') {
            self.end_written_line();
        }
        usize::from(after.starts_with(['n', 'r', 't']))
    }

    pub(super) fn tag(&mut self, after: &str) -> usize {
        let (name, length) = markup(after).unwrap_or_default();
        self.end_word();
        match name {
            "br" => self.end_written_line(),
            "td" => {}
            _ => self.end_line(),
        }
        self.lexed.decorated = true;
        length
    }

    pub(super) fn quote(&mut self) {
        // The prefix of a Python string is no cell.
        if !self.physical.quoted && self.logical.words == 0 && matches!(self.current_word(), b"R" | b"F") {
            self.cut(self.word);
        }
        self.physical.begun |= !self.in_word() && self.logical.words == 0;
        self.physical.quoted = true;
        self.end_group();
        if std::mem::take(&mut self.physical.broken) || self.logical.prose {
            self.end_line();
        }
    }

    /// A `#` or `>` before a bracket only quotes the line.
    fn begin_code(&mut self) {
        self.end_word();
        if !std::mem::replace(&mut self.physical.begun, true) && self.nesting != Nesting::InRow {
            self.cut(self.logical.start);
            self.logical.words = 0;
        }
    }

    pub(super) fn open(&mut self, c: char, after: &str) -> usize {
        let subscripts = subscripts(after).filter(|_| c == '[' && self.in_word());
        if subscripts.is_some() || self.in_name() {
            self.cut(self.word);
        }
        if let Some(length) = subscripts {
            return length;
        }
        self.begin_code();
        let inner = if self.nesting == Nesting::Outside { Nesting::AfterBracket } else { Nesting::InRow };
        if c != '(' {
            self.nesting = inner;
        }
        if c != '(' || !self.logical.prose {
            self.end_line();
        }
        0
    }

    pub(super) fn close(&mut self, c: char, after: &str) -> usize {
        self.begin_code();
        let Logical { start, words, group, .. } = self.logical;
        let cell_by_cell = group == 1 && self.lexed.folded.len() - start == 2 * words;
        if c == ']' && after.starts_with('[') && cell_by_cell {
            self.logical.group = 0;
            return 1;
        }
        if c != ')' {
            let more_rows = after.starts_with(',') && self.nesting == Nesting::InRow;
            self.nesting = if more_rows { Nesting::AfterBracket } else { Nesting::Outside };
        }
        if c != ')' || !self.logical.prose {
            self.end_line();
        }
        0
    }
}

/// The name and the length of the HTML tag whose `<` came just before.
pub(super) fn markup(after: &str) -> Option<(&'static str, usize)> {
    let inside = after.strip_prefix('/').unwrap_or(after);
    let opens = |name: &&str| inside.strip_prefix(name).is_some_and(|rest| rest.starts_with(['>', ' ', '/']));
    let name = ["br", "pre", "code", "p", "div", "table", "tr", "td"].into_iter().find(opens)?;
    Some((name, after.bytes().take(200).take_while(|&byte| byte != b'\n').position(|byte| byte == b'>')? + 1))
}

/// The length of `3][M]` or `][]`, whose first `[` came just before.
fn subscripts(after: &str) -> Option<usize> {
    let in_subscript = |byte: &u8| byte.is_ascii_alphanumeric() || b"_+[]".contains(byte);
    let length = after.bytes().take(40).take_while(in_subscript).count();
    after[..length].rfind(']').map(|last| last + 1)
}
