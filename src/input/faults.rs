//! What can be wrong with rows, each with its obvious fix.

use super::alphabet::Spelling;
use super::cases::Finder;
use super::error::{Edit, Fault};
use super::header::Header;
use super::line::Line;
use super::phrases;
use crate::base::text::say;

impl Finder<'_> {
    pub fn stray(&self, line: &Line, spelling: Spelling) -> Fault {
        let symbols = spelling.symbols.as_bytes();
        let at = self
            .lexed
            .places(line)
            .find(|&at| !symbols.contains(&self.lexed.folded[at]))
            .unwrap_or(line.range().start);
        let looks_like_one = b"IL!".contains(&self.lexed.folded[at]) && symbols.contains(&b'1');
        let symbol = char::from(if looks_like_one { b'1' } else { symbols[0] }).to_string();
        Fault::at(at..at + 1, say!(phrases::STRAY, cells = phrases::list(spelling.symbols)))
            .fix(say!(phrases::REPLACE, symbol = symbol.clone()), Edit::Replace(at..at + 1, symbol))
    }

    pub fn ragged(&self, line: &Line, width: u32, spelling: Spelling) -> Fault {
        let (fault, last) =
            (Fault::at(line.range(), say!(phrases::RAGGED, n = line.width, width)), line.range().end - 1);
        match self.lexed.places(line).nth(width as usize - 1) {
            Some(keep) => fault.fix(say!(phrases::TRIM, width), Edit::Between(keep, last)),
            None => {
                let (symbol, gap) = (&spelling.symbols[..1], if line.words > 1 { " " } else { "" });
                let filling = format!("{gap}{symbol}").repeat((width - line.width) as usize);
                fault.fix(say!(phrases::PAD, symbol), Edit::After(last, filling))
            }
        }
    }

    /// A first row of the wrong width, which is the header's fault if the rows from `next` agree with it.
    pub fn wrong_width(&self, line: &Line, header: &Header, next: usize, spelling: Spelling) -> Fault {
        let (cols, others) =
            (header.size.cols as u32, self.lines[next..].iter().take_while(|other| other.is_in(spelling)));
        if header.rest.is_some() || others.clone().any(|other| other.width != line.width) {
            return self.ragged(line, cols, spelling);
        }
        let (size, place) =
            (format!("{} {}", 1 + others.count(), line.width), header.places[0].start..header.places[1].end);
        Fault::at(line.range(), say!(phrases::WRONG_COLUMNS, cols, n = line.width))
            .fix(say!(phrases::CHANGE_HEADER, size = size.clone()), Edit::Replace(place, size))
    }

    /// `n` rows were found. If that is too many, `extra` is the first of those.
    pub fn wrong_height(&self, header: &Header, n: usize, extra: Option<&Line>) -> Fault {
        let place = extra.map_or(header.places[0].clone(), Line::range);
        let fault = Fault::at(place, say!(phrases::WRONG_ROWS, rows = header.size.rows as u32, n));
        let label = say!(phrases::CHANGE_HEADER, size = format!("{n} {}", header.size.cols));
        if n == 0 { fault } else { fault.fix(label, Edit::Replace(header.places[0].clone(), n.to_string())) }
    }
}
