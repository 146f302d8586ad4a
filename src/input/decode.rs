//! Bytes to text, and look-alike characters to plain ones.

use std::borrow::Cow;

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

/// UTF-16 with or without its mark, else UTF-8. Other encodings keep their ASCII, which is all
/// that a grid needs.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let head = &bytes[..bytes.len().min(512)];
    let zeros = |parity: usize| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let (body, unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xFF, 0xFE, body @ ..] => (body, u16::from_le_bytes),
        [0xFE, 0xFF, body @ ..] => (body, u16::from_be_bytes),
        _ if zeros(1) > head.len() / 8 + 2 * zeros(0) => (bytes, u16::from_le_bytes),
        _ if zeros(0) > head.len() / 8 + 2 * zeros(1) => (bytes, u16::from_be_bytes),
        // Checking first is several times faster than the lossy conversion.
        _ => return str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed),
    };
    let units = body.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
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
