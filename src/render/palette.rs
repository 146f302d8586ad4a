//! A colour for every tone.

use crate::base::tone::Tone;

pub type Rgba = [u8; 4];

/// How much of a tone's own colour is left in its pale form, out of 255.
const PALE_STRENGTH: u8 = 112;

#[derive(Clone)]
pub struct Palette([Rgba; Tone::COUNT]);

impl Palette {
    /// `hex` gives each tone as `#rrggbb`.
    pub fn new(hex: &dyn Fn(Tone) -> String) -> Self {
        let parse = |tone| {
            let [_, red, green, blue] =
                u32::from_str_radix(hex(tone).trim().trim_start_matches('#'), 16).unwrap_or(0).to_be_bytes();
            [red, green, blue, u8::MAX]
        };
        let (mut colours, floor) = ([[0; 4]; Tone::COUNT], parse(Tone::FLOOR));
        for tone in Tone::all() {
            colours[tone.index()] = parse(tone);
            colours[tone.pale().index()] = mix(floor, colours[tone.index()], PALE_STRENGTH);
        }
        Self(colours)
    }

    #[inline]
    pub fn get(&self, tone: Tone) -> Rgba {
        self.0[tone.index()]
    }

    pub fn css(&self, tone: Tone) -> String {
        let [red, green, blue, _] = self.get(tone);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// Ink or paper, whichever stands out more on `ground`.
    pub fn ink_on(&self, ground: Rgba) -> Rgba {
        let lightness =
            |[red, green, blue, _]: Rgba| 3 * i32::from(red) + 6 * i32::from(green) + i32::from(blue);
        let contrast = |tone| (lightness(self.get(tone)) - lightness(ground)).abs();
        self.get(if contrast(Tone::INK) >= contrast(Tone::PAPER) { Tone::INK } else { Tone::PAPER })
    }
}

#[inline]
pub fn mix(under: Rgba, over: Rgba, alpha: u8) -> Rgba {
    let (alpha, rest) = (u32::from(alpha), u32::from(u8::MAX - alpha));
    let channel = |at: usize| ((u32::from(under[at]) * rest + u32::from(over[at]) * alpha + 255) >> 8) as u8;
    [channel(0), channel(1), channel(2), u8::MAX]
}
