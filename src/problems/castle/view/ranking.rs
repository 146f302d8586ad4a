//! The placements in the order of their kills, after any number of them have been tried.

/// A placement is known by its index in the order of trying.
#[derive(Default)]
pub struct Ranking {
    /// For each number of kills, the placements that make it.
    by_kills: Vec<Vec<usize>>,
}

impl Ranking {
    /// Placements are added in the order of trying.
    pub fn add(&mut self, placement: usize, kills: u32) {
        let kills = kills as usize;
        if self.by_kills.len() <= kills {
            self.by_kills.resize(kills + 1, Vec::new());
        }
        self.by_kills[kills].push(placement);
    }

    /// The first `tried` placements but for the `skipped` best: best first, and among equals the first tried.
    pub fn best_of(&self, tried: usize, mut skipped: usize) -> impl Iterator<Item = usize> {
        self.by_kills.iter().rev().flat_map(move |equals| {
            let count = equals.partition_point(|&placement| placement < tried);
            let passed = skipped.min(count);
            skipped -= passed;
            equals[passed..count].iter().copied()
        })
    }
}
