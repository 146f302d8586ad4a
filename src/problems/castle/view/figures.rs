//! The castle's drawn shapes, and the letters that stand for them in plain text.

use crate::model::scene::Figure;

/// A horned helmet with two eyes.
const HELMET: &str = "M20 16L35 30Q50 21 65 30L80 16Q83 34 75 44Q78 50 78 58V80H64L57 70L50 80L43 70L36 80H22V58Q22 50 25 44Q17 34 20 16ZM33 48V58H45V53ZM67 48L55 53V58H67Z";

pub static ENEMY: Figure = Figure { path: HELMET, letter: 'E' };
pub static THROUGH: Figure = Figure { path: HELMET, letter: 'T' };

pub static BATTLEMENT: Figure = Figure { path: "M-2 4H22V24H39V4H61V24H78V4H102V100H-2Z", letter: '=' };

/// A drawn bow, with its arrow pointing up.
pub static BOW: Figure = Figure {
    path: "M50 14L61 33H54V82H46V33H39ZM19 62Q28 38 50 38Q72 38 81 62L73 64Q66 47 50 47Q34 47 27 64ZM23 58L50 72L77 58L79 63L50 78L21 63Z",
    letter: 'A',
};

/// Each archer has a shape as well as a colour: a disc, a square or a diamond. Its bow is drawn on it.
pub static SHIELDS: [Figure; 3] = [
    Figure { path: "M50 3A47 47 0 1 1 50 97A47 47 0 1 1 50 3Z", letter: 'A' },
    Figure { path: "M14 6H86Q94 6 94 14V86Q94 94 86 94H14Q6 94 6 86V14Q6 6 14 6Z", letter: 'A' },
    Figure { path: "M50 -5L105 50L50 105L-5 50Z", letter: 'A' },
];

/// A shape, drawn clockwise, with a cross cut out of it.
macro_rules! crossed {
    ($shape:literal) => {
        concat!($shape, "M37 30L30 37L43 50L30 63L37 70L50 57L63 70L70 63L57 50L70 37L63 30L50 43Z")
    };
}

/// A kill has the shape of the archer that made it.
pub static KILLS: [Figure; 3] = [
    Figure { path: crossed!("M50 11A39 39 0 1 1 50 89A39 39 0 1 1 50 11Z"), letter: 'a' },
    Figure {
        path: crossed!("M21 15H79Q85 15 85 21V79Q85 85 79 85H21Q15 85 15 79V21Q15 15 21 15Z"),
        letter: 'b',
    },
    Figure { path: crossed!("M50 4L96 50L50 96L4 50Z"), letter: 'c' },
];

/// A star with eight points.
pub static SHARED_KILL: Figure = Figure {
    path: crossed!("M50 3L64 17H83V36L97 50L83 64V83H64L50 97L36 83H17V64L3 50L17 36V17H36Z"),
    letter: '*',
};
