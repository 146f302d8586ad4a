//! How the field is drawn. Below it lie the castle's row, and a row for those who got through.

use crate::base::grid::Pos;
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::scene::{Figure, Glyph, Key, Mark, Scene, Shape};
use crate::problems::castle::rules::{Archers, Field};
use crate::problems::castle::text::board as text;

/// A horned helmet with two eyes.
static ENEMY: Figure = Figure {
    path: "M20 16L35 30Q50 21 65 30L80 16Q83 34 75 44Q78 50 78 58V80H64L57 70L50 80L43 70L36 80H22V58Q22 50 25 44Q17 34 20 16ZM33 48V58H45V53ZM67 48L55 53V58H67Z",
    letter: 'E',
};
pub static SLAIN: Figure =
    Figure { path: "M32 23L50 41L68 23L77 32L59 50L77 68L68 77L50 59L32 77L23 68L41 50L23 32Z", letter: 'X' };
/// A drawn bow, with its arrow pointing up.
static ARCHER: Figure = Figure {
    path: "M50 6L61 26H54V90H46V26H39ZM10 66Q22 34 50 34Q78 34 90 66L81 68Q70 45 50 45Q30 45 19 68ZM14 62L50 80L86 62L88 66L50 85L12 66Z",
    letter: 'A',
};
static BATTLEMENT: Figure = Figure { path: "M-2 4H22V24H39V4H61V24H78V4H102V100H-2Z", letter: '=' };

pub const IN_RANGE: Tone = Tone::PENDING.pale();

pub fn legend() -> Vec<Key> {
    vec![
        Key::figure(&ENEMY, Tone::INK, &text::AN_ENEMY),
        Key::figure(&ARCHER, tone(0), &text::AN_ARCHER),
        Key::cells([IN_RANGE], &text::RANGE),
        Key::cells([0, 1, 2].map(|archer| tone(archer).pale()), &text::SEARCHED),
        Key::figure(&SLAIN, Tone::GOOD, &text::KILLED),
        Key::figure(&ENEMY, Tone::BAD, &text::THROUGH),
    ]
}

pub fn tone(archer: u8) -> Tone {
    Tone::hue([0, 2, 3][usize::from(archer)])
}

pub fn name(archer: u8) -> Text {
    Text::toned(tone(archer), say!(text::ARCHER_NAME, n = archer + 1))
}

pub fn columns(archers: Archers) -> Text {
    Text::Joined(", ", archers.map(Text::Index).into())
}

pub fn enemy(tone: Tone) -> Glyph {
    Glyph { shape: Shape::Figure(&ENEMY), tone: Some(tone) }
}

pub fn slain() -> Glyph {
    Glyph { shape: Shape::Figure(&SLAIN), tone: Some(Tone::GOOD) }
}

/// The field with the archers' range, the castle and the archers on it.
pub fn draw<'a>(field: &Field, archers: &[i16], glyph: impl Fn(Pos) -> Option<Glyph> + 'a) -> Scene<'a> {
    let Field { size, range, enemies, .. } = *field;
    let posts: Vec<Pos> = archers.iter().map(|&col| field.post(col)).collect();
    let castle = (0..size.cols).map(|col| Mark::Figure(field.post(col), &BATTLEMENT, Tone::STONE.pale()));
    let figures = posts.iter().zip(0..).map(|(&post, archer)| Mark::Figure(post, &ARCHER, tone(archer)));
    let marks = castle.chain(figures).collect();
    let pieces = posts.clone();
    let fill = move |pos: Pos| match pos {
        _ if pos.row >= size.rows => Tone::PAPER,
        _ if posts.iter().any(|post| post.distance(pos) <= range) => IN_RANGE,
        _ => Tone::FLOOR,
    };
    Scene { marks, pieces, ..Scene::new(say!(text::START, n = enemies, size, range), fill, glyph) }
}

/// The field at the start, with each enemy marked as killed or as one of the `survivors`.
pub fn outcome<'a>(start: &'a Field, archers: Archers, survivors: &Field) -> Scene<'a> {
    let survivors = survivors.rewound();
    draw(start, &archers, move |pos| {
        start.has_enemy(pos).then(|| if survivors.has_enemy(pos) { enemy(Tone::BAD) } else { slain() })
    })
}

/// The edge of what one archer can reach.
pub fn reach(field: &Field, col: i16, tone: Tone) -> Mark {
    let range = field.range as i16;
    let castle = field.size.rows;
    let cols = (col - range + 1).max(0)..(col + range).min(field.size.cols);
    let mut corners = vec![Pos::new(castle, cols.start)];
    for at in cols.clone() {
        let top = (castle - range + (at - col).abs()).max(0);
        corners.extend([Pos::new(top, at), Pos::new(top, at + 1)]);
    }
    corners.push(Pos::new(castle, cols.end));
    Mark::Outline(corners, tone)
}

/// The field before any archer has been placed.
pub fn unmanned(field: Field) -> Scene<'static> {
    draw(&field.clone(), &[], move |pos| field.has_enemy(pos).then(|| enemy(Tone::INK)))
}

pub fn still(puzzle: &Puzzle) -> Scene<'_> {
    unmanned(Field::new(puzzle))
}
