//! What is worked out once for a shape of board.

use fastrand::Rng;

use super::line_table::LineTable;
use super::threats::Threats;
use crate::engine::network::{Network, WEIGHTS};
use crate::rules::{ByMark, Shape};

pub struct Lookups {
    pub(super) line_table: LineTable,
    pub(super) threats: Threats,
    pub(super) network: Network,
    /// A random number for each mark in each cell, and for each side to move.
    /// XORed together they identify a position (Zobrist hashing).
    pub(super) keys: Vec<ByMark<u64>>,
    pub(super) turn_keys: ByMark<u64>,
}

impl Lookups {
    pub fn new(shape: Shape) -> Self {
        Self::with_weights(shape, &WEIGHTS)
    }

    pub fn with_weights(shape: Shape, weights: &[i8]) -> Self {
        let (line_table, mut rng) = (LineTable::new(shape), Rng::with_seed(1));
        let mut keys = || ByMark::from_fn(|_| rng.u64(..));
        Self {
            network: Network::new(weights, line_table.inputs()),
            line_table,
            threats: Threats::new(),
            turn_keys: keys(),
            keys: shape.cells().map(|_| keys()).collect(),
        }
    }

    #[cfg(any(test, feature = "tuner"))]
    pub fn inputs(&self) -> impl Iterator<Item = ByMark<Vec<usize>>> {
        self.line_table.inputs()
    }
}
