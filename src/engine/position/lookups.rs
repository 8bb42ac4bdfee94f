//! Tables that are built once for a shape of board.

use fastrand::Rng;

use super::cell_set::CellSet;
use super::line_table::LineTable;
use super::patterns::BLACK;
use super::threats::ThreatTable;
use crate::engine::network::{Network, WEIGHTS};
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
        Self::with_weights(shape, &WEIGHTS)
    }

    pub fn with_weights(shape: Shape, weights: &[i8]) -> Self {
        let (line_table, mut rng) = (LineTable::new(shape), Rng::with_seed(1));
        let is_renju = shape.rule() == Rule::Renju;
        let mut keys = || ByMark::from_fn(|_| rng.u64(..));
        Self {
            network: Network::new(weights, line_table.inputs()),
            line_table,
            threats: ByMark::from_fn(|mark| ThreatTable::new(is_renju && mark == BLACK)),
            is_renju,
            neighbours: shape.cells().map(|cell| neighbours(shape, cell)).collect(),
            turn_keys: keys(),
            keys: shape.cells().map(|_| keys()).collect(),
        }
    }

    /// The network's inputs for each kind of line, for the trainer.
    pub fn inputs(&self) -> impl Iterator<Item = ByMark<Vec<usize>>> {
        self.line_table.inputs()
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
