//! How the field is drawn. Below it lie the castle's row, and a row for those who got through.

use super::figures::{self, BATTLEMENT, BOW, SHIELDS};
use super::kills::Kill;
use crate::base::grid::{Grid, Pos};
use crate::base::text::{Text, say};
use crate::base::tone::Tone;
use crate::model::puzzle::Puzzle;
use crate::model::scene::{Glyph, Mark, Scene, Shape};
use crate::problems::castle::rules::{Archer, Archers, Field};
use crate::problems::castle::text::board as text;

pub const CASTLE: Tone = Tone::FAINT.shade(7);
pub const THROUGH: Tone = Tone::FAINT.shade(11);

pub fn range_tone(archer: u8) -> Tone {
    Tone::reach(archer).shade(2)
}

pub fn searched_tone(archer: u8) -> Tone {
    Tone::piece(archer).shade(7)
}

pub fn name(archer: u8) -> Text {
    Text::toned(Tone::piece(archer), say!(text::ARCHER_NAME, n = archer + 1))
}

pub fn columns(archers: Archers) -> Text {
    Text::Joined(", ", archers.map(Text::Index).into())
}

pub fn enemy() -> Glyph {
    Glyph { shape: Shape::Figure(&figures::ENEMY), tone: None }
}

pub fn through(tone: Tone) -> Glyph {
    Glyph { shape: Shape::Figure(&figures::THROUGH), tone: Some(tone) }
}

/// The field with the castle, the archers and their ranges.
///
/// Where ranges overlap, a cell has the colour of the archer who is `aiming`, or else of the nearest.
pub fn draw<'a>(
    field: &Field,
    archers: &[Archer],
    aiming: Option<u8>,
    glyph: impl Fn(Pos) -> Option<Glyph> + 'a,
) -> Scene<'a> {
    let Field { size, range, enemies, .. } = *field;
    let mut marks = Vec::new();
    let (active, idle): (Vec<Archer>, Vec<Archer>) =
        archers.iter().partition(|archer| Some(archer.number) == aiming);
    marks.extend(idle.iter().filter_map(|&archer| range_outline(field, archer, 10)));
    marks.extend(active.iter().filter_map(|&archer| range_outline(field, archer, Tone::LEVELS)));
    marks.extend((0..size.cols).map(|col| Mark::Figure(field.post(col), &BATTLEMENT, CASTLE)));
    for &Archer { number, post } in archers {
        marks.push(Mark::Figure(post, &SHIELDS[usize::from(number)], Tone::piece(number)));
        marks.push(Mark::Figure(post, &BOW, Tone::PAPER));
    }

    let pieces = archers.iter().map(|archer| archer.post).collect();
    let archers = archers.to_vec();
    let fill = move |pos: Pos| {
        if pos.row >= size.rows {
            return Tone::PAPER;
        }
        let in_range = archers.iter().filter(|archer| archer.post.distance(pos) <= range);
        let owner = in_range.min_by_key(|archer| (Some(archer.number) != aiming, archer.post.distance(pos)));
        owner.map_or(Tone::FLOOR, |archer| range_tone(archer.number))
    };
    Scene { marks, pieces, ..Scene::new(say!(text::START, n = enemies, size, range), fill, glyph) }
}

/// The edge of what one archer can reach, if that is anything.
fn range_outline(field: &Field, archer: Archer, level: u8) -> Option<Mark> {
    let range = field.range as i16;
    let Pos { row: castle, col } = archer.post;
    let cols = (col - range + 1).max(0)..(col + range).min(field.size.cols);
    let mut corners = vec![Pos::new(castle, cols.start)];
    for at in cols.clone() {
        let top = (castle - range + (at - col).abs()).max(0);
        if corners.last() == Some(&Pos::new(top, at)) {
            corners.pop();
        } else {
            corners.push(Pos::new(top, at));
        }
        corners.push(Pos::new(top, at + 1));
    }
    corners.push(Pos::new(castle, cols.end));
    (range > 0).then(|| Mark::Outline(corners, archer.number, Tone::piece(archer.number).shade(level)))
}

/// The field at the start, with each enemy marked as one of the `kills` or as one who got through.
pub fn outcome<'a>(start: &'a Field, archers: Archers, kills: &[Kill]) -> Scene<'a> {
    let mut killed = Grid::filled(start.size, None);
    for &kill in kills {
        killed[kill.cell] = Some(kill);
    }
    let glyph = move |pos| start.has_enemy(pos).then(|| killed[pos].map_or(through(THROUGH), Kill::glyph));
    let mut scene = draw(start, &start.archers(archers), None, glyph);
    scene.marks.extend(kills.iter().filter_map(|kill| kill.mark()));
    scene
}

/// The field before any archer has been placed.
pub fn unmanned(field: Field) -> Scene<'static> {
    draw(&field.clone(), &[], None, move |pos| field.has_enemy(pos).then(enemy))
}

pub fn still(puzzle: &Puzzle) -> Scene<'_> {
    unmanned(Field::new(puzzle))
}
