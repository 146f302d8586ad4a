//! How the field is drawn. Below it lie the castle's row, and a row for those who got through.

use super::field::Field;
use super::step::Archers;
use crate::base::grid::Pos;
use crate::base::text::{Text, catalog, say};
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::scene::{Figure, Glyph, Key, Mark, Scene, Shape};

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

pub static LEGEND: &[Key] = &[
    Key(Tone::INK, Some(&ENEMY), &AN_ENEMY),
    Key(Tone::hue(0), Some(&ARCHER), &AN_ARCHER),
    Key(IN_RANGE, None, &RANGE),
    Key(Tone::hue(0).pale(), None, &SEARCHED),
    Key(Tone::GOOD, Some(&SLAIN), &KILLED),
    Key(Tone::BAD, Some(&ENEMY), &THROUGH),
];

pub fn tone(archer: u8) -> Tone {
    Tone::hue([0, 5, 3][usize::from(archer)])
}

pub fn name(archer: u8) -> Text {
    Text::toned(tone(archer), say!(ARCHER_NAME, n = archer + 1))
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
pub fn board<'a>(field: &Field, archers: &[i16], glyph: impl Fn(Pos) -> Option<Glyph> + 'a) -> Scene<'a> {
    let (size, range) = (field.size, field.range);
    let posts: Vec<Pos> = archers.iter().map(|&col| field.post(col)).collect();
    let sentence = say!(START, n = field.enemies, size, range);
    let castle = (0..size.cols).map(|col| Mark::Figure(field.post(col), &BATTLEMENT, Tone::STONE.pale()));
    let marks = castle
        .chain((0..).zip(&posts).map(|(archer, &post)| Mark::Figure(post, &ARCHER, tone(archer))))
        .collect();
    let pieces = posts.clone();
    let fill = move |pos: Pos| match pos {
        _ if pos.row >= size.rows => Tone::PAPER,
        _ if posts.iter().any(|post| post.distance(pos) <= range) => IN_RANGE,
        _ => Tone::FLOOR,
    };
    Scene { marks, pieces, ..Scene::new(sentence, fill, glyph) }
}

/// The field at the start, with each enemy marked as killed or as one of the `survivors`.
pub fn outcome<'a>(start: &'a Field, archers: Archers, survivors: &Field) -> Scene<'a> {
    let survivors = survivors.rewound();
    board(start, &archers, move |pos| {
        start.has_enemy(pos).then(|| if survivors.has_enemy(pos) { enemy(Tone::BAD) } else { slain() })
    })
}

/// The edge of what one archer can reach.
pub fn reach(field: &Field, col: i16, tone: Tone) -> Mark {
    let (range, castle) = (field.range as i16, field.size.rows);
    let (first, end) = ((col - range + 1).max(0), (col + range).min(field.size.cols));
    let tops = (first..end).flat_map(|at| {
        let top = (castle - range + (at - col).abs()).max(0);
        [Pos::new(top, at), Pos::new(top, at + 1)]
    });
    let corners = [Pos::new(castle, first)].into_iter().chain(tops).chain([Pos::new(castle, end)]);
    Mark::Outline(corners.collect(), tone)
}

pub fn still(puzzle: &Puzzle) -> Scene<'_> {
    board(&Field::new(puzzle), &[], |pos| (puzzle.grid.get(pos) == Some(1)).then(|| enemy(Tone::INK)))
}

catalog! {
    AN_ENEMY "enemy" "적"
    AN_ARCHER "archer (drag to move)" "궁수(드래그로 이동)"
    RANGE "in range" "사정거리"
    SEARCHED "searched" "탐색한 칸"
    KILLED "killed" "제거됨"
    THROUGH "got through" "성에 도달"
    ARCHER_NAME "Archer {n}" "{n}번 궁수"
    START "{n} {n|enemy|enemies} on a {size} field, and a range of {range}." "{size} 격자에 적이 {n}명 있고, 사정거리는 {range}입니다."
}
