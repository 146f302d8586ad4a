//! The grids that patterns give, and `gen`'s defaults. Links carry recipes, so these never change.

use crate::fixtures::{blocks, digest, table};
use crate::printed;

#[test]
fn small_grids_are_the_released_ones() {
    for (args, grid) in blocks(include_str!("grids.txt")) {
        assert_eq!(printed(&format!("gen {args}"), ""), grid, "{args}");
    }
}

#[test]
fn large_and_thin_grids_have_the_released_digests() {
    for [args, released] in table(include_str!("grid-digests.txt")) {
        let grid = printed(&format!("gen {args}"), "");
        assert_eq!(digest(&grid), released, "{args}");
    }
}
