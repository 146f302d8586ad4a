//! A colour for every tone.

use crate::base::tone::Tone;

pub type Rgba = [u8; 4];

/// How far a link's colour is from its cell's towards ink, out of 255.
const LINK_STRENGTH: u8 = 100;
const ENOUGH_CONTRAST: f32 = 3.0;

#[derive(Clone)]
pub struct Palette([Rgba; Tone::COUNT]);

impl Palette {
    /// `hex` gives each tone as `#rrggbb`.
    pub fn new(hex: &dyn Fn(Tone) -> String) -> Self {
        let parse = |tone| {
            let digits = hex(tone);
            let value = u32::from_str_radix(digits.trim().trim_start_matches('#'), 16).unwrap_or(0);
            let [_, red, green, blue] = value.to_be_bytes();
            [red, green, blue, u8::MAX]
        };
        let floor = parse(Tone::FLOOR);
        let mut colours = [[0; 4]; Tone::COUNT];
        for tone in Tone::all() {
            let colour = parse(tone);
            for level in 1..=Tone::LEVELS {
                let strength = u32::from(level) * u32::from(u8::MAX) / u32::from(Tone::LEVELS);
                colours[tone.shade(level).index()] = mix(floor, colour, strength as u8);
            }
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

    /// Ink if it reads well on `ground`, and otherwise whichever of ink and paper stands out more.
    pub fn ink_on(&self, ground: Tone) -> Tone {
        // Close to the contrast ratio of the web's accessibility guidelines.
        let luminance = |tone| {
            let [red, green, blue, _] = self.get(tone).map(|channel| (f32::from(channel) / 255.0).powi(2));
            0.21 * red + 0.72 * green + 0.07 * blue + 0.05
        };
        let contrast = |tone| {
            let ratio = luminance(tone) / luminance(ground);
            ratio.max(1.0 / ratio)
        };
        let needed = contrast(Tone::PAPER).min(ENOUGH_CONTRAST);
        if contrast(Tone::INK) >= needed { Tone::INK } else { Tone::PAPER }
    }

    /// The colour of a link that starts on a cell of this tone.
    pub fn link_on(&self, ground: Tone) -> Rgba {
        mix(self.get(ground), self.get(self.ink_on(ground)), LINK_STRENGTH)
    }
}

/// `alpha` of 255 parts of `over`, and the rest of `under`.
///
/// A zoomed-out frame mixes a million times, so two channels share each multiplication.
#[inline]
pub fn mix(under: Rgba, over: Rgba, alpha: u8) -> Rgba {
    const EVERY_OTHER_BYTE: u32 = 0x00FF_00FF;
    let over_share = u32::from(alpha) + u32::from(alpha >> 7);
    let under_share = 256 - over_share;
    let mix_pair = |shift: u32| {
        let under = (u32::from_le_bytes(under) >> shift) & EVERY_OTHER_BYTE;
        let over = (u32::from_le_bytes(over) >> shift) & EVERY_OTHER_BYTE;
        let mixed = (under * under_share + over * over_share) >> 8;
        (mixed & EVERY_OTHER_BYTE) << shift
    };
    (mix_pair(0) | mix_pair(8)).to_le_bytes()
}
