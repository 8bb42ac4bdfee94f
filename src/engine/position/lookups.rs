//! Tables that are built once for a shape of board.

use fastrand::Rng;

use super::cell_set::CellSet;
use super::line_rows::line_rows;
use super::line_table::LineTable;
use super::patterns::BLACK;
use super::threats::ThreatTable;
use crate::engine::network::{self, Network};
use crate::rules::{ByMark, Cell, Rule, Shape};

pub struct Lookups {
    pub(super) line_table: LineTable,
    pub(super) threats: ByMark<ThreatTable>,
    pub(super) is_renju: bool,
    pub(super) network: Network,
    /// For each cell, the cells within two steps of it, or three along a line.
    pub(super) neighbours: Vec<CellSet>,
    /// A random number for each mark in each cell, and for each side to move.
    /// XORed together they identify a position (Zobrist hashing).
    pub(super) keys: Vec<ByMark<u64>>,
    pub(super) turn_keys: ByMark<u64>,
}

impl Lookups {
    pub fn new(shape: Shape) -> Self {
        Self::with_weights(shape, network::weights())
    }

    pub fn with_weights(shape: Shape, weights: &[i8]) -> Self {
        let (line_table, mut rng) = (LineTable::new(shape), Rng::with_seed(1));
        let is_renju = shape.rule() == Rule::Renju;
        let mut keys = || ByMark::from_fn(|_| rng.u64(..));
        Self {
            network: Network::new(weights, line_rows(&line_table, is_renju)),
            line_table,
            threats: ByMark::from_fn(|mark| ThreatTable::new(is_renju && mark == BLACK)),
            is_renju,
            neighbours: shape.cells().map(|cell| neighbours(shape, cell)).collect(),
            turn_keys: keys(),
            keys: shape.cells().map(|_| keys()).collect(),
        }
    }

    /// The rows of weights for each line id, for the trainer.
    pub fn line_rows(&self) -> impl Iterator<Item = ByMark<Vec<usize>>> {
        line_rows(&self.line_table, self.is_renju)
    }
}

fn neighbours(shape: Shape, centre: Cell) -> CellSet {
    let (column, row) = shape.locate(centre);
    let is_close = |&cell: &Cell| {
        let (other_column, other_row) = shape.locate(cell);
        let steps = (column.abs_diff(other_column), row.abs_diff(other_row));
        matches!(steps, (0..=2, 0..=2) | (0 | 3, 0 | 3))
    };
    shape.cells().filter(is_close).collect()
}
