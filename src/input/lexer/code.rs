//! Strings, brackets and tags: the marks of code that close a row.

use super::{Lexer, Nesting};

impl Lexer<'_, '_> {
    /// A line break inside a string or in HTML.
    fn end_written_line(&mut self) {
        self.end_word();
        let blank = self.logical.words == 0 && !self.physical.data;
        self.end_line();
        self.next.gap |= blank;
        (self.physical.data, self.physical.labelled) = (false, false);
    }

    pub(super) fn escape(&mut self, after: &str) -> usize {
        if after.starts_with('n') {
            self.end_written_line()
        } else {
            self.end_word()
        }
        usize::from(after.starts_with(['n', 'r', 't']))
    }

    pub(super) fn tag(&mut self, after: &str) -> usize {
        let (name, length) = markup(after).unwrap_or_default();
        match name {
            "br" => self.end_written_line(),
            "td" | "!--" => self.end_word(),
            _ => self.end_line(),
        }
        self.lexed.decorated = true;
        length
    }

    pub(super) fn quote(&mut self) {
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

    pub(super) fn open(&mut self, c: char, after: &str) -> usize {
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

    pub(super) fn close(&mut self, c: char, after: &str) -> usize {
        self.end_word();
        self.begin_code();
        let cell_by_cell =
            self.logical.group == 1 && self.lexed.folded.len() - self.logical.start == 2 * self.logical.words;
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
}

/// The name and the length of the HTML tag whose `<` came just before.
pub(super) fn markup(after: &str) -> Option<(&'static str, usize)> {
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
