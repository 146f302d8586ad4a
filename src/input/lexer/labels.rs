//! Names before a value and remarks after one, which are dropped.

use super::{Lexer, Logical};
use crate::input::line::Hint;

impl Lexer<'_, '_> {
    /// In `1:0:1` and `1 : 0 : 1` the colon is a separator; in `0: 101` it ends a label.
    pub(super) fn colon_separates(&self, after: &str) -> bool {
        let before = &self.lexed.folded[self.logical.start..];
        let (word, spaced) = before.strip_suffix(b" ").map_or((before, false), |word| (word, true));
        let cell =
            matches!(word, [_] | [.., b' ', _]) && self.lexed.alphabet.kinds(&word[word.len() - 1..]) != 0;
        cell && !self.logical.prose && spaced == after.starts_with(' ')
    }

    /// Drops the name before `=` or `:`: all of the line at first, and later back to the last value.
    pub(super) fn drop_label(&mut self) {
        self.end_word();
        let (start, folded) = (self.logical.start, &self.lexed.folded);
        let numbers = self
            .lexed
            .words_in(start..folded.len())
            .take(2)
            .filter_map(|word| self.lexed.number(word))
            .count();
        let (mut end, mut words) = (start, 0);
        if self.physical.labelled || numbers == 2 {
            (end, words) = (folded.len(), self.logical.words);
            for word in folded[start..].rsplit(|&byte| byte == b' ').skip(1).take(words) {
                if end < folded.len() && self.lexed.alphabet.kinds(word) != 0 {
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

    pub(super) fn read_hint(&mut self) {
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

    pub(super) fn starts_remark(&mut self, c: char, after: &str) -> bool {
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

    pub(super) fn skip_remark(&mut self, c: char, after: &str) -> usize {
        self.lexed.decorated = true;
        let (bytes, block) = (after.as_bytes(), c == '/' && after.starts_with('*'));
        let ends = |&at: &usize| match bytes[at..] {
            [b'\n' | b'\r', ..] | [b'\\', b'n', ..] => true,
            [b'*', b'/', ..] => block,
            _ => false,
        };
        (0..bytes.len()).find(ends).unwrap_or(bytes.len())
    }
}
