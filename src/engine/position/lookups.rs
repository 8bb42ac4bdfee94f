//! What is worked out once for a shape of board.

use fastrand::Rng;

use super::sights::Sights;
use super::threats::Threats;
use crate::engine::network::Network;
use crate::rules::{ByMark, Shape};

pub struct Lookups {
    pub(super) sights: Sights,
    pub(super) threats: Threats,
    pub(super) network: Network,
    /// A random number for each mark in each cell, and for each side to move.
    /// XORed together they identify a position (Zobrist hashing).
    pub(super) keys: Vec<ByMark<u64>>,
    pub(super) turn_keys: ByMark<u64>,
}

impl Lookups {
    pub fn new(shape: Shape) -> Self {
        let (sights, mut rng) = (Sights::new(shape), Rng::with_seed(1));
        let mut keys = || ByMark::from_fn(|_| rng.u64(..));
        Self {
            network: Network::new(sights.inputs()),
            sights,
            threats: Threats::new(),
            turn_keys: keys(),
            keys: shape.cells().map(|_| keys()).collect(),
        }
    }

    #[cfg(feature = "tuner")]
    pub fn inputs(&self) -> impl Iterator<Item = ByMark<Vec<usize>>> {
        self.sights.inputs()
    }
}
