//! What goes into a series, and what comes out.

use super::{Overlay, Player, Round, Snapshot};
use crate::engine::Strength;
use crate::rules::{ByMark, Cell, Game, IllegalMove, Mark, Shape};

/// Identifies one request for work. An answer must carry the current ticket, so an answer that
/// arrives after the game has changed is refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

impl Ticket {
    pub(crate) const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A person chose a cell.
    CellChosen(Cell),
    /// The answer to [`Command::Think`].
    ComputerMoved(Ticket, Cell),
    /// The answer to [`Command::StartPause`].
    PauseEnded(Ticket),
    /// Start the next game at once.
    NewGame,
    /// Clear the scores, and start a game with X first.
    Restart,
    /// Take back the last human move (between two computers, the last move). On a fresh board,
    /// bring back the game before.
    Undo,
    /// Reverse an Undo.
    Redo,
    /// Let the computer move, or the pause run, after an Undo or a Redo.
    Continue,
    /// End a game that neither side can win any more as a draw.
    DrawCalled,
    /// Start a game on another board.
    ShapeChosen(Shape),
    /// Start from this position with these players, as from a link or a review. A game that
    /// arrives finished scores nothing. The flag says whether it was called a draw.
    Opened(Game, ByMark<Player>, bool),
    /// A link has brought more moves of the game on the board, and perhaps the call of a draw.
    CaughtUp(Game, bool),
    /// Put this even opening on the board of the game that has just started.
    OpeningSetUp(Game),
    /// Go on with a round that was left, from the scores as they are now.
    Resumed(Box<Round>),
    /// Go back to a round as if by Undo, even if Undo no longer reaches it.
    ReturnedTo(Box<Round>),
    /// Let Redo reach what it reached when the current round, given here, was put aside.
    RedoRestored(Box<Round>, Vec<Round>),
    /// My games now has the round with this id.
    Archived(u64),
    /// Become the series that was saved, here or in another tab.
    Loaded(Box<Snapshot>),
    /// Another player takes over a side.
    PlayerChosen(Mark, Player),
    /// A side was named. An empty name means the default.
    Renamed(Mark, String),
    /// Whether the next game starts by itself.
    AutoNextSet(bool),
    /// Which numbers to lay over the board.
    OverlayChosen(Overlay),
}

impl Event {
    /// Whether the event leaves the board as it is, so that work under way may still be wanted.
    pub(super) const fn keeps_position(&self) -> bool {
        matches!(
            self,
            Self::Continue
                | Self::Archived(_)
                | Self::PlayerChosen(..)
                | Self::Renamed(..)
                | Self::AutoNextSet(_)
                | Self::OverlayChosen(_)
        )
    }
}

/// Slow work that the series is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Find the computer's move in the current game, at this strength.
    Think(Ticket, Strength),
    /// Wait long enough for the result to be read.
    StartPause(Ticket),
}

/// Why an event changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The event answers a command that no longer stands.
    Stale,
    /// It is the computer's turn.
    NotYourTurn,
    /// The rules forbid the move.
    Illegal(IllegalMove),
    /// There is nothing to undo or redo, no draw to call, or no move to catch up with.
    NothingThere,
}
