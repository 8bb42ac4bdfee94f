//! One game of a series, with all that Undo must bring back along with it.

use super::{Player, Scores};
use crate::rules::{ByMark, Cell, Game, IllegalMove, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub game: Game,
    pub players: ByMark<Player>,
    /// The scores before this game. Its own point is derived, so undoing a win
    /// takes the point back with no code of its own.
    pub banked: Scores,
    /// Who was playing when the last move was made here. A game that arrived
    /// finished has no one, and so scores nothing.
    pub credited: Option<ByMark<Player>>,
    /// The name that the winner had been given when they won, or nothing.
    pub winner_name: String,
    /// How many moves it began with. Undo treats them as part of the fresh board.
    pub given: usize,
    /// Moves taken back, the next to redo last.
    pub undone: Vec<Cell>,
}

impl Round {
    pub fn new(game: Game, players: ByMark<Player>, banked: Scores) -> Self {
        Self {
            given: game.moves().len(),
            game,
            players,
            banked,
            credited: None,
            winner_name: String::new(),
            undone: Vec::new(),
        }
    }

    pub fn scores(&self) -> Scores {
        let mut scores = self.banked.clone();
        if let (Some(pairing), Some(outcome)) = (self.credited, self.game.outcome()) {
            scores.add(pairing, outcome);
        }
        scores
    }

    pub fn play(&mut self, cell: Cell, movers_name: &str) -> Result<(), IllegalMove> {
        self.game.play(cell)?;
        let has_won = self.game.winning_lines().next().is_some();
        self.winner_name = if has_won { movers_name.into() } else { String::new() };
        self.credited = Some(self.players);
        self.undone.clear();
        Ok(())
    }

    /// Whether Undo and Redo stop where this side is to move. They pass over a
    /// computer's reply to a person, but between two computers every move counts.
    fn is_a_stop(&self, mover: Mark) -> bool {
        self.players[mover] == Player::Human || self.players[mover.other()] != Player::Human
    }

    /// The index of the last move that Undo stops at, among those from index `from` on.
    pub fn last_stop(&self, from: usize) -> Option<usize> {
        (from..self.game.moves().len()).rfind(|&index| self.is_a_stop(self.game.mover(index)))
    }

    pub fn undo_to(&mut self, count: usize) {
        while self.game.moves().len() > count {
            self.undone.extend(self.game.undo());
        }
        self.given = self.given.min(count);
    }

    /// Replays one move, and the computer's reply to it.
    pub fn redo(&mut self) {
        while let Some(cell) = self.undone.pop() {
            let replayed = self.game.play(cell).is_ok();
            if !replayed || self.is_a_stop(self.game.turn()) {
                break;
            }
        }
    }
}
