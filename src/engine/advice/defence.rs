//! The questions that a puzzle asks: is there a win within so many moves, and how is it best met?
//!
//! The answers owe nothing to chance, to the clock or to earlier questions. So the computer
//! defends alike on every device, and in `Show me` as in play.

use fastrand::Rng;

use super::play_out::Advice;
use crate::engine::budget::Budget;
use crate::engine::position::{Lookups, Position};
use crate::engine::prover::{Allowance, Prover};
use crate::engine::solver::is_solvable;
use crate::engine::solving::in_order;
use crate::engine::{Engine, Limit, Verdict, cached};
use crate::rules::{Cell, Game};

/// The longest win that can be asked about.
pub const MOST_PUZZLE_MOVES: u16 = Allowance::MOST_MOVES;
/// The positions that the page may visit for one answer.
pub const PUZZLE_WORK: u32 = 1_500_000;
const WORK_FOR_A_SLOWER_WIN: u32 = 200_000;

/// The defender's answer to a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    pub cell: Cell,
    pub standing: Standing,
}

/// Whether a defence stops a win in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Proved, against quiet moves too.
    Holds,
    /// The same, but it is also proved that one more move would be enough.
    Delays,
    /// Proved not to, nor does any other move.
    Falls,
    /// No win was found, but the work ran out before every quiet move was tried.
    Unsettled,
}

impl Engine {
    /// A win for the side to move within `moves`, if `work` is enough to find one:
    /// its first move, and its length at most.
    pub(crate) fn attack(&mut self, game: &Game, moves: u16, work: u32) -> Option<(Cell, u16)> {
        if is_solvable(game.shape()) {
            let (cell, Verdict::Win(needed)) = self.solve(game)? else { return None };
            return (needed <= moves).then_some((cell, needed));
        }
        self.prove(game, work, |prover| {
            Allowance::widening(moves).find_map(|each| Some((prover.attack(each)?, each.moves)))
        })
    }

    /// The most stubborn reply in an unfinished game, when the other side has `moves` left to win in.
    pub(crate) fn defend(&mut self, game: &Game, moves: u16, work: u32) -> Option<Defence> {
        if is_solvable(game.shape()) {
            let (cell, verdict) = self.solve(game)?;
            let falls = matches!(verdict, Verdict::Loss(needed) if needed <= moves);
            let standing = if falls { Standing::Falls } else { Standing::Holds };
            return Some(Defence { cell, standing });
        }
        self.prove(game, work, |prover| {
            let mut cell = None;
            for allowed in Allowance::widening(moves) {
                let standing = match prover.defence(allowed) {
                    None => Standing::Falls,
                    Some(_) if prover.budget.spent => Standing::Unsettled,
                    holding => {
                        cell = holding;
                        continue;
                    }
                };
                return Some(Defence { cell: cell?, standing });
            }
            Some(Defence { cell: cell?, standing: Standing::Holds })
        })
    }

    /// The page's reply to a move. It looks a little further, so as to give a slower win its due.
    pub(crate) fn answer(&mut self, game: &Game, moves: u16) -> Option<Defence> {
        let defence = self.defend(game, moves, PUZZLE_WORK)?;
        let only_delays = defence.standing == Standing::Holds
            && moves < MOST_PUZZLE_MOVES
            && self.defend(game, moves + 1, WORK_FOR_A_SLOWER_WIN)?.standing == Standing::Falls;
        Some(if only_delays { Defence { standing: Standing::Delays, ..defence } } else { defence })
    }

    /// A win within `moves`, with both sides' moves against that defence.
    pub(crate) fn win(&mut self, start: &Game, moves: u16) -> Option<Advice> {
        let (mut game, mut first) = (start.clone(), None);
        for left in (0..moves).rev() {
            // With work to spare, so that a win which `defend` has proved is found again.
            let attack = self.attack(&game, left + 1, 4 * PUZZLE_WORK)?;
            let (cell, needed) = *first.get_or_insert(attack);
            game.play(attack.0).ok()?;
            if game.outcome().is_some() {
                let line = game.moves()[start.moves().len()..].to_vec();
                return Some(Advice { cell, verdict: Verdict::Win(needed), line });
            }
            game.play(self.defend(&game, left, PUZZLE_WORK)?.cell).ok()?;
        }
        None
    }

    fn solve(&mut self, game: &Game) -> Option<(Cell, Verdict)> {
        let (board, mark) = (game.board(), game.turn());
        let cells = in_order(board, mark, None, &mut Rng::with_seed(0));
        let best = self.solved(board, mark, &cells, Budget::unlimited())?;
        Some((best.cell, best.verdict))
    }

    fn prove<T>(&mut self, game: &Game, work: u32, run: impl FnOnce(&mut Prover) -> T) -> T {
        let lookups = cached(&mut self.lookups, game.shape(), || Lookups::new(game.shape()));
        let position = Position::new(game.board(), game.turn(), lookups);
        let mut prover = Prover::new(position, Budget::start(Limit::Nodes(work), self.clock));
        let found = run(&mut prover);
        self.nodes += prover.budget.nodes;
        found
    }
}
