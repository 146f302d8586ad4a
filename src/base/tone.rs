//! Colours by meaning. The page's style sheet gives each name its value in each theme.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone(u8);

/// Each tone's CSS name (`--tone-NAME`) and the character that stands for it in plain text.
#[rustfmt::skip]
pub const TONES: [(&str, char); 24] = [
    ("paper", ' '), ("ink", ' '), ("faint", ' '), ("floor", '.'), ("wall", '#'), ("outside", ' '),
    ("focus", '!'), ("pending", '?'), ("good", '+'), ("bad", 'x'), ("cycle", '@'), ("stone", '='),
    ("hue0", 'a'), ("hue1", 'b'), ("hue2", 'c'), ("hue3", 'd'), ("hue4", 'e'), ("hue5", 'f'),
    ("hue6", 'g'), ("hue7", 'h'), ("hue8", 'i'), ("hue9", 'j'), ("hue10", 'k'), ("hue11", 'l'),
];

const PALE: u8 = 32;

impl Tone {
    pub const PAPER: Self = Self(0);
    pub const INK: Self = Self(1);
    pub const FAINT: Self = Self(2);
    pub const FLOOR: Self = Self(3);
    pub const WALL: Self = Self(4);
    pub const OUTSIDE: Self = Self(5);
    /// What this step is about.
    pub const FOCUS: Self = Self(6);
    /// Waiting in a queue or on a stack.
    pub const PENDING: Self = Self(7);
    pub const GOOD: Self = Self(8);
    pub const BAD: Self = Self(9);
    pub const CYCLE: Self = Self(10);
    pub const STONE: Self = Self(11);

    /// How many hues there are for telling things apart.
    pub const HUES: u8 = 12;
    /// One more than the largest [`Tone::index`].
    pub const COUNT: usize = 2 * PALE as usize;

    pub const fn hue(hue: u8) -> Self {
        Self(Self::STONE.0 + 1 + hue)
    }

    /// The same colour, washed towards the floor's.
    pub const fn pale(self) -> Self {
        Self(self.0 | PALE)
    }

    pub fn pale_if(self, pale: bool) -> Self {
        Self(self.0 | (PALE * u8::from(pale)))
    }

    pub fn is_pale(self) -> bool {
        self.0 & PALE != 0
    }

    /// Every tone at full strength.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TONES.len() as u8).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub fn name(self) -> &'static str {
        TONES[usize::from(self.0 & !PALE)].0
    }

    pub fn symbol(self) -> char {
        TONES[usize::from(self.0 & !PALE)].1
    }
}
