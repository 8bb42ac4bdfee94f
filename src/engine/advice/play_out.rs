//! Playing a proved win out to its end, so that it can be shown.

use crate::engine::search::Goal;
use crate::engine::{Engine, Limit, Verdict};
use crate::rules::{Cell, Game, Mark, Outcome};

/// The search for a quicker win or a longer defence, at each move.
const FOR_A_MOVE: Limit = Limit::Nodes(4_000);

impl Engine {
    /// The moves from here to the `winner`'s win, against the longest defence that is found. `None`
    /// if the win cannot be proved again, with up to `limit` for each of the winner's moves.
    pub fn play_out(&mut self, game: &Game, winner: Mark, limit: Limit) -> Option<Vec<Cell>> {
        let mut played = game.clone();
        while played.outcome().is_none() {
            let (board, mover) = (played.board(), played.turn());
            let mut best = self.best(board, mover, FOR_A_MOVE, Goal::ShortProof, &[])?;
            // The winner plays only proved moves. For the loser, a defence that a short search
            // cannot refute is the one worth showing.
            if mover == winner && !matches!(best.verdict, Verdict::Win(_)) {
                best = self.best(board, mover, limit, Goal::ProofNumberSearch, &[])?;
                matches!(best.verdict, Verdict::Win(_)).then_some(())?;
            }
            played.play(best.cell).ok()?;
        }
        (played.outcome()? == Outcome::Won(winner))
            .then(|| played.moves()[game.moves().len()..].to_vec())
    }
}
