//! What goes into a series, and what comes out.

use super::{GameRecord, Overlay, Player, Snapshot};
use crate::engine::{Rank, Strength};
use crate::rules::{ByMark, Cell, Ending, Game, IllegalMove, Mark, Rule, Shape};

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
    /// Clear the score of this board and pairing, and start a game with X first.
    Restart,
    /// Take back the last human move (between two computers, the last move). On a fresh board,
    /// bring back the one game that was there before.
    Undo,
    /// Reverse an Undo.
    Redo,
    /// Let the computer move, or the pause run, after an Undo or a Redo.
    Continue,
    /// End a game that neither side can win any more as a draw.
    DrawCalled,
    /// Start a game on another board.
    ShapeChosen(Shape),
    /// Go to a board under the rule that it last had, and to any game that was left on it.
    BoardChosen(Shape),
    /// Start a game on this board under another rule.
    RuleChosen(Rule),
    /// Whether games of gomoku start from an even opening. A change starts a new game.
    EvenOpeningsSet(bool),
    /// Take over a game from a link or a review, with these players. A link that continues the game
    /// on the board, between two people, is that game going on.
    Opened(Game, Option<Ending>, ByMark<Player>),
    /// Start from a position of a review, as practice, with these players and Auto at this rank.
    PlayedFrom(Game, ByMark<Player>, Rank),
    /// Go on with an unfinished game from My games.
    Resumed(Box<GameRecord>),
    /// Return to the game that was put aside.
    WentBack,
    /// The player has deleted this game from My games.
    Deleted(Box<GameRecord>),
    /// Become the series that was saved, here or in another tab.
    Loaded(Box<Snapshot>),
    /// Merge another device's series.
    Imported(Box<Snapshot>),
    /// Take another device's copy of a game, if it has gone further.
    GameImported(Box<GameRecord>),
    /// Undo stops at a link's position from now on, and no game follows by itself.
    Embedded,
    /// The time, in seconds since 1970, with which later changes are dated.
    Clock(u64),
    /// Another player takes over a side.
    PlayerChosen(Mark, Player),
    /// The player has chosen Auto's rank on this board. That makes a game under way practice.
    RankChosen(Rank),
    /// A side was named. An empty name means the default.
    Renamed(Mark, String),
    /// Whether the next game starts by itself.
    AutoNextSet(bool),
    /// What to lay over the board.
    OverlayChosen(Overlay),
}

impl Event {
    /// Whether work that is under way stays wanted, as long as the event leaves the board as it is.
    pub(crate) const fn keeps_position(&self) -> bool {
        matches!(
            self,
            Self::Continue
                | Self::Clock(_)
                | Self::Deleted(_)
                | Self::Imported(_)
                | Self::GameImported(_)
                | Self::PlayerChosen(..)
                | Self::RankChosen(_)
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
    /// There is nothing to undo or redo, no draw to call, or no game to go back to.
    NothingThere,
}
