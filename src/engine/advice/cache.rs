//! A cache of the best move in each position that advice has analysed.
//!
//! The transposition table forgets, and two searches of one position can differ. The deepest result
//! is kept here, so that every later hint, outcome and review agrees with it.

use std::collections::VecDeque;

use crate::engine::budget::Limit;
use crate::engine::verdict::Rated;
use crate::rules::{Board, Mark};

/// Enough for every position of a long game, and the moves that were tried in them.
const CAPACITY: usize = 512;

struct CachedResult {
    board: Board,
    mover: Mark,
    best: Rated,
    work: Limit,
}

/// The cached results, newest first.
#[derive(Default)]
pub struct AnalysisCache(VecDeque<CachedResult>);

impl AnalysisCache {
    /// The best move for `mover`, if it is proved or was found with at least this much `work`.
    pub fn of(&self, board: &Board, mover: Mark, work: Limit) -> Option<Rated> {
        let found = self.0.iter().find(|found| found.mover == mover && found.board == *board)?;
        (found.best.verdict.is_proved() || found.work.covers(work)).then_some(found.best)
    }

    /// Each move for `mover` that leads to a cached position, rated by that position's result.
    pub fn of_moves(&self, board: &Board, mover: Mark, work: Limit) -> Vec<Rated> {
        let rate = |cell| {
            let reply = self.of(&board.with(cell, mover), mover.other(), work)?;
            Some(Rated::answered_by(cell, reply))
        };
        board.free_cells().filter_map(rate).collect()
    }

    pub fn keep(&mut self, board: &Board, mover: Mark, best: Rated, work: Limit) {
        self.0.retain(|found| found.mover != mover || found.board != *board);
        self.0.push_front(CachedResult { board: board.clone(), mover, best, work });
        self.0.truncate(CAPACITY);
    }
}
