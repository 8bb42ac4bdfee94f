//! One game of a series, with all that Undo must bring back along with it.

use super::{Player, Scores, Seat};
use crate::engine::Rank;
use crate::rules::{ByMark, Cell, Game, Mark, Outcome, Shape};

/// Calling a dead game a draw is like a last move: it can be undone and redone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawCall {
    NotMade,
    Made,
    Undone,
}

/// Whether a round is to go into the list of the player's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keeping {
    NoPersonHasMoved,
    /// It has moves that the list lacks.
    Due,
    Done,
}

/// Those who were seated until there were so many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handover {
    pub moves: usize,
    pub seats: ByMark<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Tells its game from every other. It is 0 until the page gives it one.
    pub id: u64,
    pub keeping: Keeping,
    pub game: Game,
    pub seats: ByMark<Seat>,
    /// Earliest first.
    pub handovers: Vec<Handover>,
    /// The scores before this game. Its own point is derived, so undoing a win
    /// takes the point back with no code of its own.
    pub banked: Scores,
    /// The rank that Auto plays this whole game at: the banked one for its board.
    pub rank: Rank,
    /// Who had played it when the last move was made here. A game that arrived
    /// finished has no one, and so scores nothing.
    pub credited: Option<ByMark<Seat>>,
    /// The name that the winner had been given when they won, or nothing.
    pub winner_name: String,
    /// How many moves it began with. Undo treats them as part of the fresh board.
    pub given: usize,
    /// Moves taken back, the next to redo last.
    pub undone: Vec<Cell>,
    pub draw_call: DrawCall,
}

impl Round {
    pub fn new(game: Game, seats: ByMark<Seat>, banked: Scores) -> Self {
        Self {
            id: 0,
            keeping: Keeping::NoPersonHasMoved,
            handovers: Vec::new(),
            given: game.moves().len(),
            rank: banked.rating(game.shape()).rank,
            game,
            seats,
            banked,
            credited: None,
            winner_name: String::new(),
            undone: Vec::new(),
            draw_call: DrawCall::NotMade,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.draw_call == DrawCall::Made { Some(Outcome::Draw) } else { self.game.outcome() }
    }

    /// Whether it is on this board, under either rule.
    pub fn is_on(&self, board: Shape) -> bool {
        self.game.shape().freestyle() == board.freestyle()
    }

    /// Whether it has begun and not ended, counting moves that Redo would bring back.
    pub fn is_under_way(&self) -> bool {
        self.outcome().is_none() && (self.game.has_begun() || self.can_redo())
    }

    /// This round with all that was undone played again.
    pub fn redone(&self) -> Self {
        let mut round = self.clone();
        while round.can_redo() {
            round.redo();
        }
        round
    }

    pub fn add_to_banked(&mut self, more: &Scores) {
        self.banked.add_all(more);
        self.rank = self.banked.rating(self.game.shape()).rank;
    }

    pub fn scores(&self) -> Scores {
        let mut scores = self.banked.clone();
        if let (Some(pairing), Some(outcome)) = (self.credited, self.outcome()) {
            scores.add(pairing, self.game.shape(), outcome);
        }
        scores
    }

    pub const fn players(&self) -> ByMark<Player> {
        let [x, o] = self.seats.both();
        ByMark::new(x.nearest_player(self.rank), o.nearest_player(self.rank))
    }

    pub fn forget_undone(&mut self) {
        self.undone.clear();
        if self.draw_call == DrawCall::Undone {
            self.draw_call = DrawCall::NotMade;
        }
    }

    /// Whether Undo and Redo stop where this side is to move. They pass over a
    /// computer's reply to a person, but between two computers every move counts.
    fn is_a_stop(&self, mover: Mark) -> bool {
        self.seats[mover] == Seat::HUMAN || self.seats[mover.other()] != Seat::HUMAN
    }

    /// The index of the last move that Undo stops at, among those from index `from` on.
    pub fn last_stop(&self, from: usize) -> Option<usize> {
        let from = from.max(self.game.opening().len());
        (from..self.game.moves().len()).rfind(|&index| self.is_a_stop(self.game.mover(index)))
    }

    pub fn undo_to(&mut self, count: usize) {
        while self.game.moves().len() > count {
            self.undone.extend(self.game.undo());
        }
        self.given = self.given.min(count);
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() || self.draw_call == DrawCall::Undone
    }

    /// Replays one move and the computer's reply to it or, after all those, the call of a draw.
    pub fn redo(&mut self) {
        if self.undone.is_empty() {
            self.draw_call = DrawCall::Made;
        }
        while let Some(cell) = self.undone.pop() {
            let replayed = self.game.play(cell).is_ok();
            if !replayed || self.is_a_stop(self.game.turn()) {
                break;
            }
        }
    }
}
