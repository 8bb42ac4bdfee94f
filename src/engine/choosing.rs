//! The engine itself: the tables that it keeps, and how it chooses a move at each strength.

use fastrand::Rng;

use super::budget::{Budget, Clock, Limit};
use super::levels::{Level, Strength, Style, heuristic};
use super::position::{Lookups, Position};
use super::search::{Goal, Search, SearchTables};
use super::solver::{Solver, is_solvable};
use super::verdict::{Rated, Thinking};
use crate::rules::{Board, Cell, Game, Mark, Shape};

/// Hard searches a fixed number of positions, to a fixed depth. Forcing moves go deeper.
const HARD_LIMIT: Limit = Limit::Nodes(2_000);
const HARD_DEPTH: i32 = 2;
const HARD_TABLE_BITS: u32 = 12;
/// Hard's short search needs more noise than Expert's for its games to differ.
const HARD_NOISE: i32 = 50;

/// 8 MB for each of two tables, which is enough for a second or so.
const EXPERT_TABLE_BITS: u32 = 19;
const EXPERT_NOISE: i32 = 20;

const RANK_TABLE_BITS: u32 = 16;

/// Chooses moves and gives advice. Every board that it is given must be of an unfinished game.
pub struct Engine {
    pub(super) rng: Rng,
    pub(super) clock: Clock,
    pub(super) solver: Option<(Shape, Solver)>,
    pub(super) lookups: Option<(Shape, Lookups)>,
    tables: Option<(Shape, SearchTables)>,
    pub(super) nodes: u64,
    thinking: Option<Thinking>,
}

impl Engine {
    /// A new engine. With the same seed and a [`Limit::Nodes`], it always plays the same moves.
    pub fn new(seed: u64, clock: Clock) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            clock,
            solver: None,
            lookups: None,
            tables: None,
            nodes: 0,
            thinking: None,
        }
    }

    /// How many positions the engine's searches have visited so far.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How Expert's latest search came to its move, if there has been one since this was last asked.
    pub(crate) const fn take_thinking(&mut self) -> Option<Thinking> {
        self.thinking.take()
    }

    /// Builds the search's tables in advance, as the first move may be given little time.
    pub(crate) fn prepare(&mut self, shape: Shape) {
        if !is_solvable(shape) {
            cached(&mut self.lookups, shape, || Lookups::new(shape));
            cached(&mut self.tables, shape, || expert_tables(&mut self.rng));
        }
    }

    /// The move that a [`Level`] or a rank plays for `mark`, or `None` on a full board.
    /// Only Expert and the highest rank heed the `limit`, and only on a large board.
    pub fn choose(
        &mut self,
        strength: impl Into<Strength>,
        board: &Board,
        mark: Mark,
        limit: Limit,
    ) -> Option<Cell> {
        let strength = strength.into();
        let level = match strength {
            Strength::Level(level) => level,
            Strength::Rank(rank) => match rank.style() {
                Style::Overlooks(_) => return strength.quick_move(board, mark, self.rng.u64(..)),
                Style::SometimesHard(percent) if self.rng.u32(..100) < percent => Level::Hard,
                Style::SometimesHard(_) | Style::Medium => Level::Medium,
                Style::Searches(nodes) => {
                    let tables = SearchTables::new(RANK_TABLE_BITS, EXPERT_NOISE, &mut self.rng);
                    let limit = no_time_if_forced(board, mark, Limit::Nodes(nodes));
                    return self.search_with_own_tables(board, mark, tables, limit, i32::MAX);
                }
                Style::Expert => Level::Expert,
            },
        };
        match level {
            Level::Easy | Level::Medium | Level::Classic => {
                level.quick_move(board, mark, self.rng.u64(..))
            }
            Level::Hard => {
                let tables = SearchTables::new(HARD_TABLE_BITS, HARD_NOISE, &mut self.rng);
                self.search_with_own_tables(board, mark, tables, HARD_LIMIT, HARD_DEPTH)
            }
            Level::Expert => {
                let limit = no_time_if_forced(board, mark, limit);
                Some(self.best(board, mark, limit, Goal::ShortProof, &[])?.cell)
            }
        }
    }

    /// How far the side to move is ahead, in the search's points. `None` on a full board.
    pub fn score(&mut self, game: &Game, limit: Limit) -> Option<i32> {
        Some(self.searched(game.board(), game.turn(), limit, Goal::AnyProof, &[])?.points)
    }

    /// Searches with fresh tables, so that a weaker player gains nothing from Expert's searches.
    fn search_with_own_tables(
        &mut self,
        board: &Board,
        mark: Mark,
        mut tables: SearchTables,
        limit: Limit,
        depth: i32,
    ) -> Option<Cell> {
        let lookups = cached(&mut self.lookups, board.shape(), || Lookups::new(board.shape()));
        let position = Position::new(board, mark, lookups);
        let mut search = Search::new(position, &mut tables, Budget::start(limit, self.clock));
        Some(search.best_move(board, depth, &mut self.rng)?.0)
    }

    /// The best move that the solver or the search can find, and what it leads to. The
    /// `excluded` moves are left out.
    pub(super) fn best(
        &mut self,
        board: &Board,
        mark: Mark,
        limit: Limit,
        goal: Goal,
        excluded: &[Cell],
    ) -> Option<Rated> {
        self.solve_or(board, mark, limit, excluded, |engine, rest| {
            engine.searched(board, mark, rest, goal, excluded)
        })
    }

    /// The best move that the search alone can find, and what it leads to.
    pub(super) fn searched(
        &mut self,
        board: &Board,
        mark: Mark,
        limit: Limit,
        goal: Goal,
        excluded: &[Cell],
    ) -> Option<Rated> {
        self.thinking = self.search(board, mark, limit, |search, rng| {
            (search.goal, search.excluded) = (goal, excluded.into());
            search.best_move(board, i32::MAX, rng).map(|best| search.thinking(best))
        });
        self.thinking.as_ref().map(|it| Rated::new(it.line[0], it.verdict, it.points))
    }

    /// Runs a search with Expert's tables.
    pub(super) fn search<T>(
        &mut self,
        board: &Board,
        mark: Mark,
        limit: Limit,
        run: impl FnOnce(&mut Search, &mut Rng) -> T,
    ) -> T {
        let (shape, budget) = (board.shape(), Budget::start(limit, self.clock));
        let tables = cached(&mut self.tables, shape, || expert_tables(&mut self.rng));
        let lookups = cached(&mut self.lookups, shape, || Lookups::new(shape));
        let mut search = Search::new(Position::new(board, mark, lookups), tables, budget);
        let found = run(&mut search, &mut self.rng);
        self.nodes += search.nodes();
        found
    }
}

/// The `limit`, or no work at all if a block is forced and searching would change nothing.
fn no_time_if_forced(board: &Board, mark: Mark, limit: Limit) -> Limit {
    let is_forced = heuristic::winning_cells(board, mark.other()).next().is_some();
    if is_forced { Limit::Nodes(0) } else { limit }
}

fn expert_tables(rng: &mut Rng) -> SearchTables {
    SearchTables::new(EXPERT_TABLE_BITS, EXPERT_NOISE, rng)
}

/// The value that `slot` holds for this shape of board, made anew if it was for another shape.
pub(super) fn cached<T>(
    slot: &mut Option<(Shape, T)>,
    shape: Shape,
    make: impl FnOnce() -> T,
) -> &mut T {
    slot.take_if(|(made_for, _)| *made_for != shape);
    &mut slot.get_or_insert_with(|| (shape, make())).1
}
