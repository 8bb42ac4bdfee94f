//! One game of a series, with all that Undo must bring back along with it.

use super::{Player, Scores};
use crate::rules::{ByMark, Cell, Game, IllegalMove};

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

    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.game.play(cell)?;
        self.credited = Some(self.players);
        self.undone.clear();
        Ok(())
    }

    /// The index of the last human move, among those from index `from` on.
    pub fn last_human_move(&self, from: usize) -> Option<usize> {
        (from..self.game.moves().len())
            .rfind(|&index| self.players[self.game.mover(index)] == Player::Human)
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
            if !replayed || self.players[self.game.turn()] == Player::Human {
                break;
            }
        }
    }
}
