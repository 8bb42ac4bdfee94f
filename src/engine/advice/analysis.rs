//! The one question behind hints, outcomes and reviews: which is the best move, apart from these?

use crate::engine::levels::heuristic::{by_heuristic, line_completed};
use crate::engine::search::Goal;
use crate::engine::verdict::Rated;
use crate::engine::{Engine, Limit, Verdict};
use crate::rules::{Board, Cell, Game, Mark};

/// The likely line after a move is this long, with the move itself.
const LINE_LENGTH: usize = 4;
const FOR_A_MOVE_OF_THE_LINE: Limit = Limit::Nodes(300);
/// Enough to find any win of this many moves, which is then known to be the quickest.
const SHORT_WIN: u16 = 3;
const FOR_A_SHORT_WIN: Limit = Limit::Nodes(3_000);

/// A move, and what it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// Where to play.
    pub cell: Cell,
    /// What the move leads to.
    pub verdict: Verdict,
    /// The moves that are expected from `cell` on: the first few or, once played out, all of a win.
    pub line: Vec<Cell>,
}

impl Engine {
    /// The best move for the player to move, or `None` if the game is over.
    pub fn hint(&mut self, game: &Game, limit: Limit) -> Option<Advice> {
        self.best_apart_from(game, &[], limit)
    }

    /// The best move that is not `excluded`, or `None` if there is no such move. If that move is
    /// proved to lose, so are all the others that are not excluded.
    pub fn best_apart_from(
        &mut self,
        game: &Game,
        excluded: &[Cell],
        limit: Limit,
    ) -> Option<Advice> {
        if game.outcome().is_some() {
            return None;
        }
        let (board, mark) = (game.board(), game.turn());
        let mut best = match self.best(board, mark, limit, Goal::ProofNumberSearch, excluded) {
            Some(best) => best,
            None => self.best_of_the_rest(board, mark, excluded, limit)?,
        };
        if matches!(best.verdict, Verdict::Win(moves) if moves > SHORT_WIN) {
            // The first proof is seldom the quickest.
            let again = self.best(board, mark, FOR_A_SHORT_WIN, Goal::ShortProof, excluded);
            best = again
                .filter(|again| again.verdict.sort_key() > best.verdict.sort_key())
                .unwrap_or(best);
        }
        Some(Advice {
            cell: best.cell,
            verdict: best.verdict,
            line: self.likely_line(game, best.cell),
        })
    }

    /// What playing the free `cell` leads to.
    pub fn rate(&mut self, game: &Game, cell: Cell, limit: Limit) -> Verdict {
        self.rated(game.board(), game.turn(), cell, limit).verdict
    }

    fn rated(&mut self, board: &Board, mark: Mark, cell: Cell, limit: Limit) -> Rated {
        if line_completed(board, mark, cell).is_some() {
            return Rated::new(cell, Verdict::Win(1), 0);
        }
        match self.best(&board.with(cell, mark), mark.other(), limit, Goal::ProofNumberSearch, &[])
        {
            Some(reply) => Rated::answered_by(cell, reply),
            None => Rated::new(cell, Verdict::Draw, 0),
        }
    }

    /// The best move when the search has none to offer, as when every answer to a threat is
    /// excluded. The others are then mostly settled at once, so they are rated until one is not.
    fn best_of_the_rest(
        &mut self,
        board: &Board,
        mark: Mark,
        excluded: &[Cell],
        limit: Limit,
    ) -> Option<Rated> {
        let completes = |mark, cell| line_completed(board, mark, cell).is_some();
        let leaves_a_win = excluded.iter().any(|&block| completes(mark.other(), block));
        let mut rated = Vec::new();
        for cell in by_heuristic(board, mark, 0, &mut self.rng) {
            if excluded.contains(&cell) {
                continue;
            }
            rated.push(match leaves_a_win && !completes(mark, cell) {
                true => Rated::new(cell, Verdict::Loss(1), 0),
                false => self.rated(board, mark, cell, limit),
            });
            if rated.last().is_some_and(|last| !last.verdict.is_proved()) {
                // A draw beside a move that is not settled is only "at least a draw".
                rated.retain(|each| each.verdict != Verdict::Draw);
                break;
            }
        }
        rated.into_iter().rev().max_by_key(|rated| rated.verdict.sort_key())
    }

    fn likely_line(&mut self, game: &Game, first: Cell) -> Vec<Cell> {
        let (mut played, mut next) = (game.clone(), Some(first));
        while let Some(cell) = next {
            played.play(cell).ok();
            let is_over = played.outcome().is_some()
                || played.moves().len() == game.moves().len() + LINE_LENGTH;
            let reply = || {
                self.best(
                    played.board(),
                    played.turn(),
                    FOR_A_MOVE_OF_THE_LINE,
                    Goal::AnyProof,
                    &[],
                )
            };
            next = (!is_over).then(reply).flatten().map(|reply| reply.cell);
        }
        played.moves()[game.moves().len()..].to_vec()
    }
}
