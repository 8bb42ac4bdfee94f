//! One game of a series, with all that Undo must bring back along with it.

use super::{Player, Scores};
use crate::engine::Rank;
use crate::rules::{ByMark, Cell, Game, Mark, Outcome, Shape};

/// Calling a dead game a draw is like a last move: it can be undone and redone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawCall {
    NotMade,
    Made,
    Undone,
}

/// Whether My games has this round as it now stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveStatus {
    NoHumanMove,
    /// The round has moves that My games lacks.
    Pending,
    Archived,
}

/// The players who held the sides until the game had this many moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handover {
    pub moves: usize,
    pub players: ByMark<Player>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// A random number that tells this game from every other.
    pub id: u64,
    pub archive_status: ArchiveStatus,
    pub game: Game,
    pub players: ByMark<Player>,
    /// Each change of player during the game, earliest first.
    pub handovers: Vec<Handover>,
    /// The scores before this game. The game's own point is derived from its outcome, so undoing a
    /// win takes the point back with no further code.
    pub banked: Scores,
    /// Auto's rank for this whole game: the one that `banked` has for this board.
    pub rank: Rank,
    /// The players who get the result, as of the last move made on this device. A game that arrived
    /// finished has none, and so scores nothing.
    pub credited: Option<ByMark<Player>>,
    /// The winner's typed name at the moment of the win, or empty.
    pub winner_name: String,
    /// How many moves the round began with. Undo treats them as part of the fresh board.
    pub given: usize,
    /// Moves taken back, the next to redo last.
    pub undone: Vec<Cell>,
    pub draw_call: DrawCall,
}

impl Round {
    pub fn new(game: Game, players: ByMark<Player>, banked: Scores) -> Self {
        Self {
            id: 0,
            archive_status: ArchiveStatus::NoHumanMove,
            handovers: Vec::new(),
            given: game.moves().len(),
            rank: banked.rating(game.shape()).rank,
            game,
            players,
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

    /// Whether the round is played on this board, under either rule.
    pub fn is_on(&self, board: Shape) -> bool {
        self.game.shape().freestyle() == board.freestyle()
    }

    /// Whether the round has begun and not ended, counting moves that Redo would bring back.
    pub fn is_under_way(&self) -> bool {
        self.outcome().is_none() && (self.game.has_begun() || self.can_redo())
    }

    /// A copy of this round with everything that was undone played again.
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

    /// The players as a link names them, with the nearest level in place of Auto.
    pub fn players_for_a_link(&self) -> ByMark<Player> {
        ByMark::from_fn(|mark| match self.players[mark] {
            Player::Auto => Player::Computer(self.rank.nearest_level()),
            other => other,
        })
    }

    /// Notes that My games has the game with this `id`, if this round is that game.
    pub const fn mark_archived(&mut self, id: u64) {
        if self.id == id {
            self.archive_status = ArchiveStatus::Archived;
        }
    }

    pub fn forget_undone(&mut self) {
        self.undone.clear();
        if self.draw_call == DrawCall::Undone {
            self.draw_call = DrawCall::NotMade;
        }
    }

    /// Whether Undo and Redo stop when `mover` is to move. They skip a computer's reply to a
    /// person, but between two computers they stop at every move.
    fn is_a_stop(&self, mover: Mark) -> bool {
        self.players[mover] == Player::Human || self.players[mover.other()] != Player::Human
    }

    /// The index of the last move that Undo stops at, looking only at index `from` and later.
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

    /// Replays one move and the computer's reply. With no move left, it calls the draw again.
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
