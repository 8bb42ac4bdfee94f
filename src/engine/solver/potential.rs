//! The Erdős–Selfridge potential: a weight for the lines that one side could still fill.

use super::bits::{Bits, MAX_CELLS, each, index};

/// The weight of a full line. A line's weight halves for each cell that is still free.
const FULL_LINE: u32 = 1 << 20;

pub struct Potential {
    /// Cells that complete a line at once.
    pub wins: Bits,
    /// Cells on a live line.
    pub cells: Bits,
    /// For each cell, the weight of the live lines through it.
    pub weights: [u32; MAX_CELLS],
    /// The weight of all the live lines.
    total: u32,
}

impl Potential {
    /// Weighs the live lines, each given as the set of its free cells.
    pub fn of(gaps: impl IntoIterator<Item = Bits>) -> Self {
        let mut potential = Self { wins: 0, cells: 0, weights: [0; MAX_CELLS], total: 0 };
        for gap in gaps {
            let weight = FULL_LINE >> gap.count_ones();
            potential.wins |= if gap.is_power_of_two() { gap } else { 0 };
            potential.cells |= gap;
            potential.total += weight;
            each(gap).for_each(|cell| potential.weights[index(cell)] += weight);
        }
        potential
    }

    /// The Erdős–Selfridge theorem: an opponent who moves next, and always takes the heaviest cell,
    /// keeps the total from growing. So if the total is less than a full line's, no line can ever
    /// be filled.
    pub const fn rules_out_a_win(&self) -> bool {
        self.total < FULL_LINE
    }

    /// Whether the theorem rules out a win even when this side moves first.
    pub fn rules_out_a_win_on_the_move(&self) -> bool {
        self.total + self.weights.iter().max().unwrap_or(&0) < FULL_LINE
    }
}
