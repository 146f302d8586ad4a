//! Where maps come from: patterns and examples.

use crate::base::grid::Pos;
use crate::base::text::catalog;
use crate::model::problem::{Example, Source, Stress};
use crate::model::recipe::{Pattern, PatternRng, Recipe};

pub static PATTERNS: &[Pattern] = &[
    Pattern { id: "random", name: &RANDOM, density: Some(450), cell: |_, rng| rng.chance().into() },
    Pattern { id: "room", name: &ROOM, density: None, cell: |pos, rng| giant_room(pos, rng).into() },
    Pattern {
        id: "checkerboard",
        name: &CHECKERBOARD,
        density: None,
        cell: |pos, _| ((pos.row + pos.col) % 2) as u8,
    },
    Pattern {
        id: "comb",
        name: &COMB,
        density: None,
        cell: |pos, _| (pos.row > 0 && pos.col % 2 == 1).into(),
    },
    Pattern { id: "path", name: &PATH, density: None, cell: |pos, rng| corridor(pos, rng).into() },
];

/// One wall, in the last corner, so that the room's size shows in the answer.
fn giant_room(pos: Pos, rng: &PatternRng) -> bool {
    pos == Pos::new(rng.size.rows - 1, rng.size.cols - 1)
}

/// Every other row is a wall, with a gap at alternate ends.
fn corridor(pos: Pos, rng: &PatternRng) -> bool {
    pos.row % 2 == 1 && pos.col != if pos.row % 4 == 1 { rng.size.cols - 1 } else { 0 }
}

pub static EXAMPLES: &[Example] = &[
    Example { name: &TOUR, source: Source::Text("5 7\n0010001\n0110110\n1001000\n0101110\n0010011\n") },
    Example { name: &ONCE, source: Source::Text("4 5\n00010\n01011\n00100\n11010\n") },
    Example { name: &TEN, source: Source::Text("3 6\n000101\n000110\n000100\n") },
    Example { name: &SLOW, source: Source::Recipe(Recipe::new("comb", 12, 17)) },
    Example { name: &MANY, source: Source::Recipe(Recipe::new("random", 45, 60).scattered(440, 3)) },
    Example { name: &FULL_SIZE, source: Source::Recipe(Recipe::new("random", 1000, 1000).scattered(410, 1)) },
];

pub static STRESSES: &[Stress] = &[
    Stress { exposes: &STRESS_ROOM, recipe: Recipe::new("room", 1000, 1000) },
    Stress { exposes: &STRESS_COMB, recipe: Recipe::new("comb", 1000, 1000) },
    Stress { exposes: &STRESS_CHECKERBOARD, recipe: Recipe::new("checkerboard", 1000, 1000) },
];

catalog! {
    RANDOM "Random walls" "무작위 벽"
    ROOM "One giant room" "거대한 영역 하나"
    CHECKERBOARD "Checkerboard" "체스판"
    COMB "Comb" "빗 모양"
    PATH "One winding corridor" "구불구불한 통로 하나"
    TOUR "Walls between rooms" "영역 사이의 벽"
    ONCE "A room on four sides counts once" "네 면이 닿아도 한 번만"
    TEN "A wall worth 10 prints 0" "값이 10인 벽은 0"
    SLOW "A comb: why flooding from every wall is slow" "빗 모양: 벽마다 탐색하면 느린 이유"
    MANY "Hundreds of rooms (45×60)" "수백 개의 영역(45×60)"
    FULL_SIZE "The judge's full size (1000×1000)" "최대 크기(1000×1000)"
    STRESS_ROOM "one room of 999,999 cells: recursion overflows" "999,999칸짜리 영역 하나: 재귀는 스택 오버플로"
    STRESS_COMB "half a million walls beside one room: flooding from every wall times out"
        "영역 하나에 맞닿은 벽 50만 개: 벽마다 탐색하면 시간 초과"
    STRESS_CHECKERBOARD "half a million rooms and walls: a scratch array for each times out"
        "영역과 벽이 각각 50만 개: 배열을 매번 새로 만들면 시간 초과"
}
