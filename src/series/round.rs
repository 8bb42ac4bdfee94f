//! A game as it stands on the board. The game itself is in its record, which a round names by id.

use super::{Dated, GameRecord, Player, Rating, Scores};
use crate::engine::Rank;
use crate::rules::{ByMark, Ending, Game, Outcome};

/// Whether a round's result scores on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Credit {
    /// No move has been made here. A game that arrives finished therefore scores nothing.
    Unplayed,
    Due,
    /// The game has had its result on another device, and never scores here.
    Settled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub id: u64,
    /// How many of the record's last steps Undo has taken off the board.
    pub undone: usize,
    /// How many of those were undone already when the player went on to another game. Redo goes
    /// back to that game instead of replaying them.
    pub abandoned: usize,
    /// How many steps the game arrived with. Undo treats them as part of the fresh board.
    pub given: usize,
    /// Who is seated now, and their names. Each move copies both into the record.
    pub players: ByMark<Player>,
    pub names: ByMark<String>,
    /// The rank that the player has chosen for Auto since the last move, if any.
    pub chosen_rank: Option<Rank>,
    /// Whether a person has moved in the game, which therefore belongs in My games.
    pub is_kept: bool,
    pub credit: Credit,
    /// What the game's result makes of Auto's rating.
    pub rating: Option<Dated<Rating>>,
}

/// A round with the scores that go with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub round: Round,
    /// The scores before this round. The round's own point is derived from its result, so undoing a
    /// win takes the point back with no further code.
    pub banked: Scores,
    /// The start of the second game of an even opening, until that game is played.
    pub rematch: Option<Game>,
}

impl Round {
    /// A round with the record's own players, in which no move has been made here.
    pub fn new(record: &GameRecord) -> Self {
        Self {
            id: record.id,
            undone: 0,
            abandoned: 0,
            given: 0,
            players: record.players,
            names: record.names.clone(),
            chosen_rank: None,
            is_kept: false,
            credit: Credit::Unplayed,
            rating: None,
        }
    }

    /// How many of the record's steps are on the board.
    pub fn shown(&self, record: &GameRecord) -> usize {
        record.steps() - self.undone
    }

    pub fn ending(&self, record: &GameRecord) -> Option<Ending> {
        record.ending.filter(|_| self.undone == 0)
    }

    /// Whether the game has begun, if only in moves that Redo would bring back, and has not ended.
    pub fn is_under_way(&self, record: &GameRecord) -> bool {
        record.game.has_begun() && self.ending(record).is_none()
    }

    /// The result, if it is on the board and scores.
    pub fn point(&self, record: &GameRecord) -> Option<Outcome> {
        self.ending(record).filter(|_| self.credit == Credit::Due).map(Ending::outcome)
    }

    /// Whether Undo and Redo stop once this many steps are on the board. They pass over a
    /// computer's reply to a person, but between two computers they stop at every move.
    fn is_a_stop(&self, record: &GameRecord, steps: usize) -> bool {
        let mover = record.game.mover(steps);
        steps >= record.game.moves().len()
            || self.players[mover] == Player::Human
            || self.players[mover.other()] != Player::Human
    }

    /// How many steps an Undo would leave on the board, if that is `floor` or more.
    pub fn undo_target(&self, record: &GameRecord, floor: usize) -> Option<usize> {
        let floor = floor.max(record.game.set_up().len());
        (floor..self.shown(record)).rfind(|&steps| self.is_a_stop(record, steps))
    }

    /// How many steps a Redo would leave on the board.
    pub fn redo_target(&self, record: &GameRecord) -> Option<usize> {
        let furthest = record.steps() - self.abandoned;
        let mut later = self.shown(record) + 1..=furthest;
        later.find(|&steps| steps == furthest || self.is_a_stop(record, steps))
    }
}
