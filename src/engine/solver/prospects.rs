//! What one side could still make of the board, weighed as Erdős and Selfridge did.

use super::bits::{Bits, MOST_CELLS, each, index};

/// A line's weight doubles with each mark in it, up to this.
const FULL_LINE: u32 = 1 << 20;

pub struct Prospects {
    /// Cells that complete a line at once.
    pub wins: Bits,
    /// Cells on a live line.
    pub cells: Bits,
    /// For each cell, the weight of the live lines through it.
    pub weights: [u32; MOST_CELLS],
    /// The weight of all the live lines.
    total: u32,
}

impl Prospects {
    /// A gap is the free cells of a live line.
    pub fn of(gaps: impl IntoIterator<Item = Bits>) -> Self {
        let mut prospects = Self { wins: 0, cells: 0, weights: [0; MOST_CELLS], total: 0 };
        for gap in gaps {
            let weight = FULL_LINE >> gap.count_ones();
            prospects.wins |= if gap.is_power_of_two() { gap } else { 0 };
            prospects.cells |= gap;
            prospects.total += weight;
            each(gap).for_each(|cell| prospects.weights[index(cell)] += weight);
        }
        prospects
    }

    /// The Erdős–Selfridge theorem: an opponent who moves next, and always takes the heaviest
    /// cell, keeps the total from growing. So lines that weigh less than a full one never fill.
    pub const fn are_too_light(&self) -> bool {
        self.total < FULL_LINE
    }

    /// The same, when this side has one move first.
    pub fn are_too_light_after_a_move(&self) -> bool {
        self.total + self.weights.iter().max().unwrap_or(&0) < FULL_LINE
    }
}
