//! Which rows of the network's weights add up to a line's features.
//!
//! A kind of line has a row of its own, and shares one row for each of its inputs with other kinds.
//! So a common kind is learned exactly, and a rare one from its relatives. Under renju each colour
//! adds another set of shared rows, which learns only how that colour differs from freestyle.

use std::collections::HashMap;

use super::line_encoding::{FIVE, INPUTS};
use super::line_table::LineTable;
use super::patterns::BLACK;
use crate::engine::network::features::FEATURES;
use crate::rules::{ByMark, Mark};

/// How many kinds of line there are under freestyle. Only they have rows of their own.
const KINDS: usize = 1_430;
/// The rows for one's own inputs and the opponent's.
const SET: usize = 2 * INPUTS;
/// For any side, for Black under renju, and for White under renju.
const SHARED_ROWS: usize = 3 * SET;
/// Diagonals cross other lines differently, so they have as many rows again.
const LINE_ROWS: usize = 2 * (SHARED_ROWS + KINDS);
/// How many of the network's weights come before the head's.
pub const LINE_WEIGHTS: usize = LINE_ROWS * FEATURES;

/// Whether a weight is in one of the rows that every line and rule shares.
pub const fn is_shared_by_all(weight: usize) -> bool {
    weight < LINE_WEIGHTS && weight / FEATURES % (LINE_ROWS / 2) < SET
}

/// For each line id in order, its rows from each mark's point of view.
pub fn line_rows(table: &LineTable, is_renju: bool) -> impl Iterator<Item = ByMark<Vec<usize>>> {
    let freestyle = LineTable::new(FIVE).encodings.into_iter();
    let own_rows: HashMap<_, _> = freestyle.map(|kind| *kind.both()).zip(SHARED_ROWS..).collect();
    table.encodings.iter().flat_map(move |kind| {
        let rows = ByMark::from_fn(|mark: Mark| {
            let [own, other] = [kind[mark], kind[mark.other()]];
            let inputs = || own.inputs().chain(other.inputs().map(|input| INPUTS + input));
            let mut rows: Vec<_> = inputs().chain(own_rows.get(&[own, other]).copied()).collect();
            if is_renju {
                let colours_set = if mark == BLACK { SET } else { 2 * SET };
                rows.extend(inputs().map(|input| colours_set + input));
            }
            rows
        });
        let shifted = |mark| rows[mark].iter().map(|row| LINE_ROWS / 2 + row).collect();
        let diagonal = ByMark::from_fn(shifted);
        [rows, diagonal]
    })
}

#[test]
fn each_kind_of_freestyle_line_has_a_row() {
    assert_eq!(LineTable::new(FIVE).encodings.len(), KINDS);
}
