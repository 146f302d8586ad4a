//! Bytes to text, and look-alike characters to plain ones.

use super::error::Error;
use super::phrases;
use crate::base::text::say;

pub const TEXT_LIMIT: u64 = 64 << 20;

/// Refuses a text of this many bytes if it is past the limit.
pub fn admit(bytes: u64) -> Result<(), Error> {
    if bytes <= TEXT_LIMIT {
        Ok(())
    } else {
        Err(say!(phrases::TEXT_TOO_LARGE, limit = TEXT_LIMIT >> 20).into())
    }
}

/// UTF-8, unless a byte order mark says UTF-16. Other encodings keep their ASCII, which is all that a
/// grid needs; so does UTF-16 without a mark, because NUL is invisible.
#[cfg(feature = "cli")]
pub fn decode(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    if text.contains('\0') { text.replace('\0', "").into() } else { text }
}

/// The ASCII character that `c` stands for, or `c`; `None` if it is invisible.
#[inline]
pub fn narrow(c: char) -> Option<char> {
    Some(match c {
        ' '..='~' | '\n' | '\r' => c,
        '\0'
        | '\u{1A}'
        | '\u{AD}'
        | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}'
        | '\u{2060}'..='\u{2069}' => return None,
        '\u{20E3}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => return None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '‘' | '’' | '“' | '”' => '"',
        '‐'..='―' | '−' => '-',
        '×' => 'x',
        '、' | '•' | '─'..='╿' | '\u{3164}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}
