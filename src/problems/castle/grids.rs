//! Where fields come from: patterns and examples.

use crate::base::text::catalog;
use crate::model::problem::{Example, Source, Stress};
use crate::model::recipe::{Pattern, Recipe};

pub static PATTERNS: &[Pattern] = &[
    Pattern { id: "random", name: &RANDOM, density: Some(400), cell: |_, rng| rng.chance().into() },
    Pattern { id: "full", name: &FULL, density: None, cell: |_, _| 1 },
    Pattern { id: "sparse", name: &SPARSE, density: Some(40), cell: |_, rng| rng.chance().into() },
];

pub static EXAMPLES: &[Example] = &[
    Example {
        name: &TOUR,
        source: Source::Text(
            "5 7 2\n1 0 0 1 1 0 1\n0 1 0 0 1 1 0\n1 1 0 1 0 0 1\n0 0 1 0 0 1 0\n1 0 0 0 1 0 1\n",
        ),
    },
    Example { name: &SHARED, source: Source::Text("3 3 3\n1 0 1\n0 0 0\n0 1 0\n") },
    Example { name: &TIE, source: Source::Text("4 5 2\n1 0 1 0 1\n0 1 0 1 0\n1 0 1 0 1\n0 1 0 1 0\n") },
    Example { name: &SHORT, source: Source::Recipe(Recipe::new("random", 6, 8).scattered(500, 2).ranged(1)) },
    Example {
        name: &FULL_SIZE,
        source: Source::Recipe(Recipe::new("random", 15, 15).scattered(250, 7).ranged(5)),
    },
];

pub static STRESSES: &[Stress] = &[
    Stress { exposes: &STRESS_FULL, recipe: Recipe::new("full", 15, 15).ranged(10) },
    Stress { exposes: &STRESS_SPARSE, recipe: Recipe::new("sparse", 15, 15).scattered(40, 1).ranged(10) },
];

catalog! {
    RANDOM "Random enemies" "무작위 적"
    FULL "A full field" "적으로 가득한 격자"
    SPARSE "A sparse field" "적이 드문 격자"
    TOUR "A first siege" "첫 번째 공성전"
    SHARED "Three arrows, one kill" "화살 셋, 제거는 하나"
    TIE "Ties go to the left" "거리가 같으면 왼쪽"
    SHORT "Range 1: most get through" "사정거리 1: 대부분 놓침"
    FULL_SIZE "The judge's full size (15×15)" "최대 크기(15×15)"
    STRESS_FULL "a full field: the most enemies to measure and copy" "가득 찬 격자: 거리를 재고 복사할 적이 가장 많음"
    STRESS_SPARSE "a sparse field and the longest range: a search with no visited set times out"
        "적이 드물고 사정거리가 최대: 방문 체크 없이 탐색하면 시간 초과"
}
