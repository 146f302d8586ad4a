//! Gives every cell its colour: a hue for its exit or its cycle, and a shade for its distance from that.
//!
//! It follows the memoised walk, which settles a cell only after the one that it points at.

use crate::base::grid::{Grid, Pos};
use crate::base::progress::Progress;
use crate::base::tone::Tone;
use crate::problems::maze::rules::{Arrows, clockwise_border};
use crate::problems::maze::step::{Fate, Step};

/// The levels of a hue, from the nearest cell to the farthest.
const FROM_EXIT: [u8; 2] = [3, 14];
const FROM_CYCLE: [u8; 2] = [13, 4];
/// A maze whose paths are all shorter than this keeps to the first of those levels.
const LEAST_DEPTH: u32 = 8;
/// More cells on cycles than this would hide the rest, if all stood out.
const MOST_ON_CYCLES: usize = 4000;

pub struct Survey {
    pub tones: Grid<Tone>,
    /// The moves that it takes to leave the grid, or to reach a cycle.
    pub moves: Grid<u32>,
    /// The cells on cycles, if they are few.
    pub on_cycles: Vec<Pos>,
    pub exits: u32,
    pub cycles: u32,
    pub leads_into_cycles: bool,
}

pub struct Surveyor {
    maze: Arrows,
    survey: Survey,
    has_just_walked: bool,
    farthest_from_exit: u32,
    farthest_from_cycle: u32,
}

impl Surveyor {
    /// Each exit's hue starts on the cell outside it. Taking turns round the border, neighbours differ.
    pub fn new(maze: &Arrows) -> Self {
        let mut tones = Grid::filled(maze.size(), Tone::OUTSIDE);
        let mut exits = clockwise_border(maze.size());
        exits.retain(|&(cell, out)| maze.arrow(cell) == Some(out));
        for (index, &(cell, out)) in exits.iter().enumerate() {
            let turn = (index % usize::from(Tone::COOLS)) as u8;
            let meets_first = index > 0 && index + 1 == exits.len() && turn == 0;
            tones[cell.step(out)] = Tone::cool(if meets_first { 2 } else { turn });
        }
        let survey = Survey {
            tones,
            moves: Grid::filled(maze.size(), 0),
            on_cycles: Vec::new(),
            exits: exits.len() as u32,
            cycles: 0,
            leads_into_cycles: false,
        };
        Self {
            maze: maze.clone(),
            survey,
            has_just_walked: false,
            farthest_from_exit: 0,
            farthest_from_cycle: 0,
        }
    }

    #[inline]
    pub fn note(&mut self, step: Step) {
        if let Step::Settle { cell, fate } = step {
            self.settle(cell, fate);
        }
        self.has_just_walked = matches!(step, Step::Walk { .. });
    }

    fn settle(&mut self, cell: Pos, fate: Fate) {
        let survey = &mut self.survey;
        if fate == Fate::Cycle {
            survey.cycles += u32::from(self.has_just_walked);
            survey.tones[cell] = Tone::warm(((survey.cycles - 1) % u32::from(Tone::WARMS)) as u8);
            if survey.on_cycles.len() <= MOST_ON_CYCLES {
                survey.on_cycles.push(cell);
            }
            return;
        }
        let next = self.maze.follow(cell);
        let moves = survey.moves[next] + 1;
        survey.moves[cell] = moves;
        survey.tones[cell] = survey.tones[next];
        let farthest =
            if fate == Fate::Escapes { &mut self.farthest_from_exit } else { &mut self.farthest_from_cycle };
        *farthest = moves.max(*farthest);
    }

    /// Shades the hues, now that the farthest cells are known.
    pub async fn finish(self, progress: Progress) -> Survey {
        let mut survey = self.survey;
        let size = self.maze.size();
        // The last few cells of the longest path would keep all the others pale.
        let depth = |farthest: u32| (farthest - farthest / 5).max(LEAST_DEPTH);
        let shade = |cell| {
            let (hue, moves) = (survey.tones[cell], survey.moves[cell]);
            survey.tones[cell] = match moves {
                0 => Tone::CYCLE,
                _ if hue.is_cool() => hue.ramp(FROM_EXIT, moves - 1, depth(self.farthest_from_exit)),
                _ => hue.ramp(FROM_CYCLE, moves - 1, depth(self.farthest_from_cycle)),
            };
        };
        progress.drain(size.positions(), size.cells(), shade).await;
        survey.leads_into_cycles = self.farthest_from_cycle > 0;
        if survey.on_cycles.len() > MOST_ON_CYCLES {
            survey.on_cycles.clear();
        }
        survey
    }
}
