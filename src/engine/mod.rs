//! The computer: its levels, and the advice that it gives.
//!
//! [`Engine`] hands each question to the solver or the search, and keeps what they learn.

mod advice;
mod budget;
mod levels;
mod network;
mod openings;
mod position;
mod prover;
mod search;
mod solver;
mod solving;
#[cfg(any(test, feature = "tuner"))]
mod training;
mod verdict;

#[cfg(test)]
pub(crate) use advice::PUZZLE_WORK;
pub(crate) use advice::{
    Advice, BEST_MOVES, Defence, DefenceResult, Judgement, MAX_PUZZLE_MOVES, Motif, MoveEffect,
    PROVED_LEAD, Run, standing_threat,
};
pub use advice::{Hint, Mistake, Reason};
#[cfg(test)]
pub(crate) use budget::NODES_BETWEEN_CLOCK_READINGS;
pub use budget::{Clock, Limit};
#[cfg(any(test, feature = "tuner"))]
pub(crate) use levels::heuristic::by_heuristic;
pub use levels::{Level, priorities};
pub(crate) use levels::{Rank, Strength};
#[cfg(feature = "tuner")]
#[doc(hidden)]
pub use openings::maker::make_openings;
pub(crate) use openings::{even_opening, has_even_openings};
pub(crate) use solver::is_solvable;
#[cfg(feature = "tuner")]
#[doc(hidden)]
pub use training::tune;
pub use verdict::Verdict;

use fastrand::Rng;

use crate::rules::{Board, Cell, Mark, Shape};
use advice::AnalysisCache;
use budget::Budget;
use levels::{Style, heuristic};
use position::{Lookups, Position};
use search::{Goal, Search, SearchTables};
use solver::Solver;
use verdict::Rated;

/// Hard's fixed amount of work, and its depth. ThreatTable are followed beyond that.
const HARD_LIMIT: Limit = Limit::Nodes(2_000);
const HARD_DEPTH: i32 = 2;
const HARD_TABLE_BITS: u32 = 12;
/// So short a search needs more noise than Expert's for its games to differ.
const HARD_NOISE: i32 = 50;

/// 8 MB for each of two tables, which is enough for a second or so.
const EXPERT_TABLE_BITS: u32 = 19;
const EXPERT_NOISE: i32 = 20;

const RANK_TABLE_BITS: u32 = 16;

/// Chooses moves and gives advice. Its boards must be of unfinished games.
pub struct Engine {
    rng: Rng,
    clock: Clock,
    solver: Option<(Shape, Solver)>,
    lookups: Option<(Shape, Lookups)>,
    memory: Option<(Shape, SearchTables)>,
    cache: AnalysisCache,
    nodes: u64,
}

impl Engine {
    /// With the same seed and a [`Limit::Nodes`], it always plays alike.
    pub fn new(seed: u64, clock: Clock) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            clock,
            solver: None,
            lookups: None,
            memory: None,
            cache: AnalysisCache::default(),
            nodes: 0,
        }
    }

    /// How many positions its searches have visited so far.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Builds the search's tables ahead of the first move, whose clock may be short.
    pub(crate) fn prepare(&mut self, shape: Shape) {
        if !is_solvable(shape) {
            cached(&mut self.lookups, shape, || Lookups::new(shape));
            cached(&mut self.memory, shape, || expert_memory(&mut self.rng));
        }
    }

    /// The move that `level` plays for `mark`, or `None` on a full board.
    /// Only Expert on a large board heeds the `limit`.
    pub fn choose(
        &mut self,
        level: Level,
        board: &Board,
        mark: Mark,
        limit: Limit,
    ) -> Option<Cell> {
        if !level.searches() {
            return level.quick_move(board, mark, self.rng.u64(..));
        }
        if level == Level::Hard {
            let memory = SearchTables::new(HARD_TABLE_BITS, HARD_NOISE, &mut self.rng);
            return self.search_with_own_tables(board, mark, memory, HARD_LIMIT, HARD_DEPTH);
        }
        Some(
            self.best(board, mark, no_time_if_forced(board, mark, limit), Goal::ShortProof, &[])?
                .cell,
        )
    }

    /// The same for a level or one of Auto's ranks. Only the highest rank heeds the `limit`.
    pub(crate) fn choose_as(
        &mut self,
        strength: Strength,
        board: &Board,
        mark: Mark,
        limit: Limit,
    ) -> Option<Cell> {
        let level = match strength {
            Strength::Level(level) => level,
            Strength::Rank(rank) => match rank.style() {
                Style::Overlooks(_) => return strength.quick_move(board, mark, self.rng.u64(..)),
                Style::SometimesHard(percent) if self.rng.u32(..100) < percent => Level::Hard,
                Style::SometimesHard(_) | Style::Medium => Level::Medium,
                Style::Searches(nodes) => {
                    let memory = SearchTables::new(RANK_TABLE_BITS, EXPERT_NOISE, &mut self.rng);
                    let limit = no_time_if_forced(board, mark, Limit::Nodes(nodes));
                    return self.search_with_own_tables(board, mark, memory, limit, i32::MAX);
                }
                Style::Expert => Level::Expert,
            },
        };
        self.choose(level, board, mark, limit)
    }

    /// With a memory of its own, so that a weaker player gains nothing from Expert's thinking.
    fn search_with_own_tables(
        &mut self,
        board: &Board,
        mark: Mark,
        mut memory: SearchTables,
        limit: Limit,
        depth: i32,
    ) -> Option<Cell> {
        let lookups = cached(&mut self.lookups, board.shape(), || Lookups::new(board.shape()));
        let position = Position::new(board, mark, lookups);
        let mut search = Search::new(position, &mut memory, Budget::start(limit, self.clock));
        Some(search.best_move(board, depth, &mut self.rng)?.0)
    }

    /// The best move that can be found, and what it leads to. The search takes the
    /// `known` moves on trust.
    fn best(
        &mut self,
        board: &Board,
        mark: Mark,
        limit: Limit,
        goal: Goal,
        known: &[Rated],
    ) -> Option<Rated> {
        self.solve_or(board, mark, limit, |engine, rest| {
            engine.searched(board, mark, rest, goal, known)
        })
    }

    /// The same without the solver.
    fn searched(
        &mut self,
        board: &Board,
        mark: Mark,
        limit: Limit,
        goal: Goal,
        known: &[Rated],
    ) -> Option<Rated> {
        let (cell, score) = self.search(board, mark, limit, |search, rng| {
            search.goal = goal;
            search.trust(known);
            search.best_move(board, i32::MAX, rng)
        })?;
        Some(Rated::new(cell, score.verdict(), score.0))
    }

    /// Runs a search with Expert's memory.
    fn search<T>(
        &mut self,
        board: &Board,
        mark: Mark,
        limit: Limit,
        run: impl FnOnce(&mut Search, &mut Rng) -> T,
    ) -> T {
        let (shape, budget) = (board.shape(), Budget::start(limit, self.clock));
        let memory = cached(&mut self.memory, shape, || expert_memory(&mut self.rng));
        let lookups = cached(&mut self.lookups, shape, || Lookups::new(shape));
        let mut search = Search::new(Position::new(board, mark, lookups), memory, budget);
        let found = run(&mut search, &mut self.rng);
        self.nodes += search.nodes();
        found
    }
}

/// Time spent on a forced block would change nothing.
fn no_time_if_forced(board: &Board, mark: Mark, limit: Limit) -> Limit {
    let is_forced = heuristic::winning_cells(board, mark.other()).next().is_some();
    if is_forced { Limit::Nodes(0) } else { limit }
}

fn expert_memory(rng: &mut Rng) -> SearchTables {
    SearchTables::new(EXPERT_TABLE_BITS, EXPERT_NOISE, rng)
}

/// What `slot` holds for this shape of board, made afresh if it was for another.
fn cached<T>(slot: &mut Option<(Shape, T)>, shape: Shape, make: impl FnOnce() -> T) -> &mut T {
    slot.take_if(|(made_for, _)| *made_for != shape);
    &mut slot.get_or_insert_with(|| (shape, make())).1
}
