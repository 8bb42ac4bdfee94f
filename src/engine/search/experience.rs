//! What a search learns as it goes. The network sees one position at a time,
//! but what proves true in one is often true in the many others that are like it.

use super::pruning::PLY;
use crate::engine::position::Position;
use crate::rules::{ByMark, Cell, Mark};

/// The history heuristic: a move that has often refuted others is worth trying sooner.
pub struct History(Tally);

impl History {
    /// A move's priority rises or falls by at most so much.
    const MOST_BONUS: i32 = 128;
    const CREDIT_FOR_A_BONUS: i32 = 64;
    /// A deeper refutation earns more, up to a point.
    const CREDIT_FOR_DEPTH: i32 = 12;
    const MOST_CREDIT: i32 = 1_500;

    pub fn new(cells: usize) -> Self {
        Self(Tally::new(cells, Self::MOST_BONUS * Self::CREDIT_FOR_A_BONUS))
    }

    /// What to add to a move's priority.
    pub fn bonus(&self, mover: Mark, cell: Cell) -> i32 {
        self.0.sums[mover][cell.index()] / Self::CREDIT_FOR_A_BONUS
    }

    /// The last of the moves `tried` was a refutation. If it came first, there is nothing to learn.
    pub fn learn(&mut self, mover: Mark, tried: &[Cell], depth: i32) {
        if let [failures @ .., refutation] = tried
            && !failures.is_empty()
        {
            let credit = (Self::CREDIT_FOR_DEPTH * depth).clamp(0, Self::MOST_CREDIT);
            self.0.add(mover, *refutation, credit);
            failures.iter().for_each(|&failure| self.0.add(mover, failure, -credit / 2));
        }
    }
}

/// Correction history: how far the network's estimates have been out after each move.
/// One tally is for the last move, and one for the move before.
pub struct Corrections([Tally; 2]);

impl Corrections {
    /// Each tally corrects an estimate by at most so much.
    const MOST_POINTS: i32 = 128;
    const ERROR_FOR_A_POINT: i32 = 16;
    /// A larger error comes of a tactic, which says little about other positions.
    const MOST_ERROR: i32 = 300;
    /// An error counts in proportion to the plies that were searched, up to the most that are trusted.
    const USUAL_PLIES: i32 = 6;
    const MOST_PLIES: i32 = 8;

    pub fn new(cells: usize) -> Self {
        Self([(); 2].map(|()| Tally::new(cells, Self::MOST_POINTS * Self::ERROR_FOR_A_POINT)))
    }

    /// What to add to the position's estimate.
    pub fn points(&self, position: &Position) -> i32 {
        let tallies = self.0.iter().zip(position.latest_moves());
        let errors = tallies.map(|(tally, cell)| tally.sums[position.mover][cell.index()]);
        errors.sum::<i32>() / Self::ERROR_FOR_A_POINT
    }

    /// A search of this depth found the position so many points better than its estimate.
    pub fn learn(&mut self, position: &Position, error: i32, depth: i32) {
        let error = error.clamp(-Self::MOST_ERROR, Self::MOST_ERROR);
        let trusted_error = error * (depth / PLY + 1).min(Self::MOST_PLIES) / Self::USUAL_PLIES;
        for (tally, cell) in self.0.iter_mut().zip(position.latest_moves()) {
            tally.add(position.mover, cell, trusted_error);
        }
    }
}

/// A sum for each mark and cell. Each addition fades what was there, so it stays within the `limit`.
struct Tally {
    sums: ByMark<Vec<i32>>,
    limit: i32,
}

impl Tally {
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
        let (mut history, [failure, refutation]) = (History::new(2), [0, 1].map(Cell::new));
        history.learn(Mark::X, &[refutation], 4 * PLY);
        assert_eq!(history.bonus(Mark::X, refutation), 0);
        history.learn(Mark::X, &[failure, refutation], 4 * PLY);
        assert!(history.bonus(Mark::X, refutation) > 0 && history.bonus(Mark::X, failure) < 0);
        assert_eq!(history.bonus(Mark::O, refutation), 0);
    }

    #[test]
    fn a_tally_stays_within_its_limit_and_follows_the_latest_news() {
        let mut tally = Tally::new(1, 1_000);
        for amount in [400, -400] {
            (0..100).for_each(|_| tally.add(Mark::O, Cell::new(0), amount));
            assert_eq!(tally.sums[Mark::O], [1_000 * amount.signum()]);
        }
    }
}
