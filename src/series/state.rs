//! A series, and what can be read from it. The turn, the phase and the score are all derived.

use fastrand::Rng;

use super::{Command, Credit, GameRecord, Overlay, Player, Round, Scores, Snapshot, Tally, Ticket};
use crate::engine::{Rank, Strength};
use crate::rules::{ByMark, Ending, Game, Mark, Outcome};

/// A result on a board of up to this many cells is taken in at a glance.
const MAX_CELLS_AT_A_GLANCE: usize = 25;

/// A run of games. [`Series::step`] is the only way to change one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub(super) saved: Snapshot,
    /// The current record without the moves that are undone.
    pub(super) board: Game,
    pub(super) ticket: Ticket,
    pub(super) is_embedded: bool,
    pub(super) now: u64,
    /// The source of each new game's id and opening.
    pub(super) rng: Rng,
}

/// What the series is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// This side's move.
    Turn(Mark, Player),
    /// The end of the pause after this result.
    Pausing(Outcome),
    /// Someone to start the next game.
    Over(Outcome),
}

impl Default for Series {
    /// A first visit, whose games always get the same ids.
    fn default() -> Self {
        Self::new(0)
    }
}

impl Series {
    /// A first visit: 3×3, with a person as X against Auto. The `seed` gives each game its id.
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let saved = Snapshot::new(rng.u64(..));
        let board = saved.current().game.clone();
        Self { saved, board, ticket: Ticket::default(), is_embedded: false, now: 0, rng }
    }

    /// Everything about the series that is saved.
    pub const fn snapshot(&self) -> &Snapshot {
        &self.saved
    }

    /// What the series is waiting for.
    pub fn phase(&self) -> Phase {
        // A game that arrived finished, or that Undo brought back, is there to be looked at.
        let was_just_played = self.round().credit == Credit::Due && self.saved.after.is_none();
        match self.ending().map(Ending::outcome) {
            None => Phase::Turn(self.board.turn(), self.players()[self.board.turn()]),
            Some(outcome) if was_just_played && self.auto_next() && self.suits_auto_next() => {
                Phase::Pausing(outcome)
            }
            Some(outcome) => Phase::Over(outcome),
        }
    }

    /// Whether the next game may follow a result unasked. A person gets time to study a large board.
    pub(crate) fn suits_auto_next(&self) -> bool {
        let has_a_person = self.players().both().contains(&Player::Human);
        self.board.shape().area() <= MAX_CELLS_AT_A_GLANCE || !has_a_person
    }

    /// The work that the phase calls for.
    pub(super) fn command(&self) -> Option<Command> {
        match self.phase() {
            _ if self.saved.is_held => None,
            Phase::Turn(..) => Some(Command::Think(self.ticket, self.strength_to_move()?)),
            Phase::Pausing(_) => Some(Command::StartPause(self.ticket)),
            Phase::Over(_) => None,
        }
    }

    pub(crate) const fn round(&self) -> &Round {
        &self.saved.now.round
    }

    /// The game on the board.
    pub const fn game(&self) -> &Game {
        &self.board
    }

    /// How the game on the board has ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.round().ending(self.saved.current())
    }

    /// The round that Review would show: the one on the board or, until a person has moved in that,
    /// the one before.
    pub(crate) fn just_played(&self) -> Option<&Round> {
        let saved = &self.saved;
        let has_moves = |round: &&Round| {
            round.shown(saved.record(round)) > saved.record(round).game.set_up().len()
        };
        let is_fresh = self.round().undo_target(saved.current(), 0).is_none();
        let before = saved.before.as_ref().map(|table| &table.round).filter(|_| is_fresh);
        before.filter(has_moves).or(Some(self.round()).filter(has_moves))
    }

    /// A round's game as it stands on the board, without the moves that are undone.
    pub(crate) fn as_shown(&self, round: &Round) -> GameRecord {
        let record = self.saved.record(round);
        let game = record.game.rewound_to(round.shown(record));
        GameRecord { game, ending: round.ending(record), ..record.clone() }
    }

    /// Who plays each side.
    pub const fn players(&self) -> ByMark<Player> {
        self.round().players
    }

    /// The scores, with the result on the board.
    pub(crate) fn scores(&self) -> Scores {
        self.saved.scores(&self.saved.now)
    }

    /// The score of this board and pairing.
    pub fn tally(&self) -> Tally {
        self.scores().tally(self.board.shape(), self.players())
    }

    /// Auto's rank in this game. From the first move on, only the player's choice changes it.
    pub fn rank(&self) -> Rank {
        let chosen = self.round().chosen_rank.filter(|_| self.ending().is_none());
        chosen.unwrap_or_else(|| match self.round().credit {
            Credit::Unplayed => self.saved.now.banked.rating(self.board.shape()).value.rank,
            Credit::Due | Credit::Settled => self.saved.current().rank,
        })
    }

    /// The name that was typed for a side, or an empty one.
    pub fn name(&self, mark: Mark) -> &str {
        &self.round().names[mark]
    }

    /// Whether the setting lets the next game start by itself.
    pub const fn auto_next(&self) -> bool {
        self.saved.auto_next && !self.is_embedded
    }

    /// Which numbers are laid over the board.
    pub const fn overlay(&self) -> Overlay {
        self.saved.overlay
    }

    /// The strength of the computer that is to move. `None` on a person's turn, or after the end.
    pub(super) fn strength_to_move(&self) -> Option<Strength> {
        self.players()[self.board.turn()].strength(self.rank()).filter(|_| self.ending().is_none())
    }
}
