//! The questions that a puzzle asks: is there a win within a number of moves, and what is the best
//! defence against it?
//!
//! The answers depend on neither chance, the clock nor earlier questions. So the computer defends
//! in the same way on every device, and in `Show me` as in play.

use fastrand::Rng;

use super::analysis::Advice;
use super::short_win::{self, SHORT_WIN};
use crate::engine::budget::Budget;
use crate::engine::choosing::cached;
use crate::engine::position::{Lookups, Position};
use crate::engine::prover::{Allowance, Prover};
use crate::engine::solver::is_solvable;
use crate::engine::solving::in_order;
use crate::engine::{Engine, Limit, Verdict};
use crate::rules::{Cell, Game, Rule};

/// The longest win that can be asked about.
pub const MAX_PUZZLE_MOVES: u16 = Allowance::MAX_MOVES;
/// How many positions the page may search for one answer.
pub const PUZZLE_WORK: u32 = 1_500_000;
const WORK_FOR_A_SLOWER_WIN: u32 = 200_000;
const WORK_FOR_A_REFUTATION: u32 = 200_000;

/// The defender's answer to a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    /// Where the defender plays.
    pub cell: Cell,
    /// What is proved about the defence.
    pub result: DefenceResult,
}

/// Whether a defence stops the attacker from winning in the moves that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefenceResult {
    /// Proved: the attacker cannot win in time, even with quiet moves.
    Holds,
    /// Proved: the attacker cannot win in time, but could with one more move.
    Delays,
    /// Proved: the attacker wins in time against this and every other defence.
    Fails,
    /// No win was found, but the work ran out before every quiet move was tried.
    Unknown,
}

impl Engine {
    /// Searches up to `work` positions for a win within `moves`, for the side to move. Returns the
    /// first move, and an upper bound on the win's length.
    pub fn attack(&mut self, game: &Game, moves: u16, work: u32) -> Option<(Cell, u16)> {
        if is_solvable(game.shape()) {
            let (cell, Verdict::Win(needed)) = self.solve(game)? else { return None };
            return (needed <= moves).then_some((cell, needed));
        }
        if game.shape().rule() != Rule::Freestyle {
            let win_in = |moves| short_win::winning_move(game.board(), game.turn(), moves);
            return (1..=moves.min(SHORT_WIN)).find_map(|moves| Some((win_in(moves)?, moves)));
        }
        self.prove(game, work, |prover| {
            Allowance::widening(moves).find_map(|each| Some((prover.attack(each)?, each.moves)))
        })
    }

    /// The most stubborn reply in an unfinished game, when the other side has `moves` left to win in.
    pub fn defend(&mut self, game: &Game, moves: u16, work: u32) -> Option<Defence> {
        if is_solvable(game.shape()) {
            let (cell, verdict) = self.solve(game)?;
            let fails = matches!(verdict, Verdict::Loss(needed) if needed <= moves);
            let result = if fails { DefenceResult::Fails } else { DefenceResult::Holds };
            return Some(Defence { cell, result });
        }
        if game.shape().rule() != Rule::Freestyle {
            let escape =
                |moves| Some((short_win::escape(game.board(), game.turn(), moves)?, moves));
            let most = moves.min(SHORT_WIN - 1);
            let (cell, survived) = (0..=most).map_while(escape).last()?;
            let result = match survived {
                _ if survived < most => DefenceResult::Fails,
                _ if survived < moves => DefenceResult::Unknown,
                _ => DefenceResult::Holds,
            };
            return Some(Defence { cell, result });
        }
        self.prove(game, work, |prover| {
            let mut cell = None;
            for allowed in Allowance::widening(moves) {
                let result = match prover.defence(allowed) {
                    None => DefenceResult::Fails,
                    Some(_) if prover.budget.spent => DefenceResult::Unknown,
                    holding => {
                        cell = holding;
                        continue;
                    }
                };
                return Some(Defence { cell: cell?, result });
            }
            Some(Defence { cell: cell?, result: DefenceResult::Holds })
        })
    }

    /// The page's reply to a solver's move. It also looks one move further, to recognise a slower
    /// win.
    pub fn answer(&mut self, game: &Game, moves: u16) -> Option<Defence> {
        let defence = self.defend(game, moves, PUZZLE_WORK)?;
        let only_delays = defence.result == DefenceResult::Holds
            && moves < MAX_PUZZLE_MOVES
            && self.defend(game, moves + 1, WORK_FOR_A_SLOWER_WIN)?.result == DefenceResult::Fails;
        Some(if only_delays {
            Defence { result: DefenceResult::Delays, ..defence }
        } else {
            defence
        })
    }

    /// The win that a wrong defence allows, if a quick search finds one.
    pub fn refute(&mut self, game: &Game) -> Option<Advice> {
        let (_, moves) = self.attack(game, MAX_PUZZLE_MOVES, WORK_FOR_A_REFUTATION)?;
        self.win(game, moves)
    }

    /// A win within `moves`, played out against the replies of [`Self::defend`].
    pub fn win(&mut self, start: &Game, moves: u16) -> Option<Advice> {
        let (mut game, mut first) = (start.clone(), None);
        for left in (0..moves).rev() {
            // Allow extra work, so that a win which `defend` has proved is found again.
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
