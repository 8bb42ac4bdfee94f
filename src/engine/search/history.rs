//! What a search learns as it goes: the history heuristic and correction history. The network sees
//! one position at a time, but what proves true in one is often true in similar ones.

use super::parameters::{PLY, correction, history};
use crate::engine::position::Position;
use crate::rules::{ByMark, Cell, Mark};

/// The history heuristic: a move that has often refuted others is worth trying sooner.
pub struct MoveHistory(HistoryTable);

impl MoveHistory {
    pub fn new(cells: usize) -> Self {
        Self(HistoryTable::new(cells, history::MAX_BONUS * history::CREDIT_PER_BONUS))
    }

    /// What to add to the priority of each of `mover`'s moves.
    pub fn bonuses(&self, mover: Mark) -> impl Fn(Cell) -> i32 {
        let credits = self.0.sums[mover].as_slice();
        |cell| credits[cell.index()] / history::CREDIT_PER_BONUS
    }

    /// Learns from a cutoff by the last of the moves `tried`. A cutoff by the first move teaches
    /// nothing.
    pub fn learn(&mut self, mover: Mark, tried: &[Cell], depth: i32) {
        if let [failures @ .., refutation] = tried
            && !failures.is_empty()
        {
            let credit = (history::CREDIT_PER_DEPTH * depth).clamp(0, history::MAX_CREDIT);
            self.0.add(mover, *refutation, credit);
            failures.iter().for_each(|&failure| {
                self.0.add(mover, failure, -credit / history::PENALTY_DIVISOR)
            });
        }
    }
}

/// Correction history: how wrong the network's estimates have been after each move. One table is
/// indexed by the last move, and one by the move before.
pub struct CorrectionHistory([HistoryTable; 2]);

impl CorrectionHistory {
    pub fn new(cells: usize) -> Self {
        Self([(); 2].map(|()| {
            HistoryTable::new(cells, correction::MAX_POINTS * correction::ERROR_PER_POINT)
        }))
    }

    /// What to add to the position's estimate.
    pub fn points(&self, position: &Position) -> i32 {
        let tables = self.0.iter().zip(position.latest_moves());
        let errors = tables.map(|(table, cell)| table.sums[position.mover][cell.index()]);
        errors.sum::<i32>() / correction::ERROR_PER_POINT
    }

    /// Learns that a search to this depth scored the position `error` points above its estimate.
    pub fn learn(&mut self, position: &Position, error: i32, depth: i32) {
        let error = error.clamp(-correction::MAX_ERROR, correction::MAX_ERROR);
        let trusted_error =
            error * (depth / PLY + 1).min(correction::MAX_PLIES) / correction::USUAL_PLIES;
        for (table, cell) in self.0.iter_mut().zip(position.latest_moves()) {
            table.add(position.mover, cell, trusted_error);
        }
    }
}

/// A sum for each mark and cell. Each addition fades the old sum, which keeps it within the
/// `limit`.
struct HistoryTable {
    sums: ByMark<Vec<i32>>,
    limit: i32,
}

impl HistoryTable {
    fn new(cells: usize, limit: i32) -> Self {
        Self { sums: ByMark::from_fn(|_| vec![0; cells]), limit }
    }

    fn add(&mut self, mark: Mark, cell: Cell, amount: i32) {
        let sum = &mut self.sums[mark][cell.index()];
        *sum += amount - *sum * amount.abs() / self.limit;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_refutation_rises_above_the_moves_that_failed_and_only_for_its_own_side() {
        let (mut history, [failure, refutation]) = (MoveHistory::new(2), [0, 1].map(Cell::new));
        history.learn(Mark::X, &[refutation], 4 * PLY);
        assert_eq!(history.bonuses(Mark::X)(refutation), 0);
        history.learn(Mark::X, &[failure, refutation], 4 * PLY);
        assert!(history.bonuses(Mark::X)(refutation) > 0 && history.bonuses(Mark::X)(failure) < 0);
        assert_eq!(history.bonuses(Mark::O)(refutation), 0);
    }

    #[test]
    fn a_table_stays_within_its_limit_and_follows_the_latest_news() {
        let mut table = HistoryTable::new(1, 1_000);
        for amount in [400, -400] {
            (0..100).for_each(|_| table.add(Mark::O, Cell::new(0), amount));
            assert_eq!(table.sums[Mark::O], [1_000 * amount.signum()]);
        }
    }
}
