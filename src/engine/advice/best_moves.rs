//! The few best moves in a position, each with the start of its line.

use std::cmp::Reverse;

use super::play_out::Advice;
use crate::engine::levels::heuristic::by_heuristic;
use crate::engine::search::Goal;
use crate::engine::solver::is_solvable;
use crate::engine::verdict::Rated;
use crate::engine::{Engine, Limit};
use crate::rules::{Board, Cell, Game, Mark};

pub const BEST_MOVES: usize = 3;
/// An unproved move's line is this long. Each of its moves comes from a very short search.
const LINE_LENGTH: usize = 4;
const QUICK_SEARCH: Limit = Limit::Nodes(1_000);

impl Engine {
    /// The best few moves, best first. A finished game has none.
    pub fn best_moves(&mut self, game: &Game, limit: Limit) -> Vec<Advice> {
        if game.outcome().is_some() {
            return Vec::new();
        }
        // Each move is first chosen, and then rated by a search of its own.
        let (board, mark, each) = (game.board(), game.turn(), limit.share(2 * BEST_MOVES as u32));
        let mut cells = by_heuristic(board, mark, 0, &mut self.rng);
        if !is_solvable(game.shape()) {
            cells = self.likeliest(board, mark, &cells, each);
        }
        let mut rated: Vec<_> =
            cells.iter().map(|&cell| self.rate(board, mark, cell, each)).collect();
        rated.sort_by_key(|rated| Reverse((rated.verdict.sort_key(), rated.points)));
        rated.truncate(BEST_MOVES);
        rated.into_iter().map(|rated| self.with_a_line(game, rated, each)).collect()
    }

    /// The candidates: each is the search's choice with the earlier ones excluded. Where a threat
    /// leaves the search no other move, the next of the `free` cells is taken.
    fn likeliest(&mut self, board: &Board, mark: Mark, free: &[Cell], limit: Limit) -> Vec<Cell> {
        let mut chosen = Vec::new();
        for _ in 0..BEST_MOVES {
            let found = self.search(board, mark, limit, |search, rng| {
                (search.goal, search.excluded) = (Goal::AnyProof, chosen.clone());
                search.best_move(board, i32::MAX, rng)
            });
            let mut choices = found.map(|(cell, _)| cell).into_iter().chain(free.iter().copied());
            chosen.extend(choices.find(|cell| !chosen.contains(cell)));
        }
        chosen
    }

    /// Adds a line to a move: the whole win if one is proved, and otherwise a few likely moves.
    pub(super) fn with_a_line(&mut self, game: &Game, rated: Rated, limit: Limit) -> Advice {
        let advice = self.played_out(game, rated, limit);
        if advice.verdict.sign() != 0 {
            return advice;
        }
        let (mut played, mut line, mut next) = (game.clone(), Vec::new(), Some(rated));
        while let Some(Rated { cell, .. }) = next {
            played.play(cell).ok();
            line.push(cell);
            let goes_on = line.len() < LINE_LENGTH && played.outcome().is_none();
            let reply =
                || self.best(played.board(), played.turn(), QUICK_SEARCH, Goal::AnyProof, &[]);
            next = goes_on.then(reply).flatten();
        }
        Advice { line, ..advice }
    }
}
