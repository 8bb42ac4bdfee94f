//! What goes into a series, and what comes out.

use super::{Overlay, Player};
use crate::engine::Level;
use crate::rules::{ByMark, Cell, Game, IllegalMove, Mark, Shape};

/// Names a moment in a series. Work is asked for with the current ticket, and
/// an answer with an older one is dropped, so cancelling is only an economy.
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
    /// Take back the last human move (between two computers, the last move) or,
    /// on a fresh board, whatever brought it.
    Undo,
    /// Reverse an Undo.
    Redo,
    /// Start a game on another board.
    ShapeChosen(Shape),
    /// Go on from this position with these players, as from a link or a review.
    Opened(Game, ByMark<Player>),
    /// Someone else takes over a side.
    PlayerChosen(Mark, Player),
    /// A side was named. An empty name means the default.
    Renamed(Mark, String),
    /// Whether the next game starts by itself.
    AutoNextSet(bool),
    /// Which numbers to lay over the board.
    OverlayChosen(Overlay),
    /// Whether anyone is looking at the game. The pause waits until they are.
    Watched(bool),
}

impl Event {
    pub(crate) const fn keeps_position(&self) -> bool {
        matches!(
            self,
            Self::PlayerChosen(..)
                | Self::Renamed(..)
                | Self::AutoNextSet(_)
                | Self::OverlayChosen(_)
                | Self::Watched(_)
        )
    }
}

/// Work for the browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Find this level's move in the current game.
    Think(Ticket, Level),
    /// Wait long enough for the result to be read.
    StartPause(Ticket),
}

/// Why an event changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It answers a question that no longer stands.
    Stale,
    /// It is the computer's turn.
    NotYourTurn,
    /// The rules forbid the move.
    Illegal(IllegalMove),
    /// There is nothing to undo or redo.
    NothingThere,
}
