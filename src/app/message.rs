//! What goes into the model: everything that can happen to the page.

use super::chooser::Choice;
use super::jobs::Reply;
use super::notices::Notice;
use super::review::ReviewMessage;
use super::sheet::Sheet;
use super::size_form::SizeMessage;
use crate::formats::save::Save;
use crate::rules::{Cell, Mark};
use crate::series::{Event, Seat, Ticket};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    CellChosen(Cell),
    /// A finger touched a cell too small for it. The first touch only aims.
    CellTouched(Cell),
    CellHovered(Option<Cell>),
    CellFocused(Cell),
    Renamed(Mark, String),
    CallDraw,
    SoundSet(bool),
    LanguageChosen(String),
    /// The language with this tag is now in use or, if its file could not be had, English is.
    LanguageLoaded {
        tag: String,
        has_failed: bool,
    },

    Own(OwnMessage),
    Match(MatchMessage),
    Puzzle(PuzzleMessage),
    /// Go back from a match or a puzzle to the player's own games.
    Leave,
    Chosen(Choice),
    MatchIdMade(String),
    OpenReview,
    Review(ReviewMessage),
    ShowMe,
    StopShowing,

    ToggleSheet(Sheet),
    CloseSheet,
    /// A tap outside the sheet, or Back: it closes, and the focus stays where it is.
    LeaveSheet,
    /// Closes the sheet, or else a demonstration, or else the review.
    Escape,
    CopyLink,
    SendLink,
    MovesTyped(String),
    OpenMoves,
    Notify(Notice),
    Dismiss(Notice),

    Replied(Ticket, Reply),
    /// The address bar holds this fragment or, if it begins with `?`, this query.
    LinkOpened(String),
    Loaded {
        save: Box<Save>,
        by_another_tab: bool,
    },
    /// Whether the last attempt to save worked.
    Saved(bool),
    VisibilityChanged(bool),
    CameOnline,
}

impl Message {
    /// Whether it can be a move. Undo, a link or a review change the board too, but silently.
    pub const fn is_play(&self) -> bool {
        matches!(
            self,
            Self::CellChosen(_)
                | Self::CellTouched(_)
                | Self::CallDraw
                | Self::Replied(..)
                | Self::Match(MatchMessage::Resign)
        )
    }
}

/// What applies only in the player's own games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OwnMessage {
    Step(Event),
    Seated(Mark, Seat),
    /// Let a waiting computer move.
    Continue,
    /// Whether the arrow keys are passing over the choices of who plays.
    BrowsingPlayers(bool),
    /// Bring back the game that a link put aside.
    BackToMyGame,
    Hint,
    Size(SizeMessage),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchMessage {
    Resign,
    NextGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleMessage {
    /// The next that is unsolved.
    Next,
    Picked(usize),
    Today,
    /// It is this many days since 1 January 1970.
    DateRead(usize),
    TryAgain,
}

impl From<PuzzleMessage> for Message {
    fn from(message: PuzzleMessage) -> Self {
        Self::Puzzle(message)
    }
}

impl From<MatchMessage> for Message {
    fn from(message: MatchMessage) -> Self {
        Self::Match(message)
    }
}

impl From<Event> for Message {
    fn from(event: Event) -> Self {
        Self::Own(OwnMessage::Step(event))
    }
}

impl From<OwnMessage> for Message {
    fn from(message: OwnMessage) -> Self {
        Self::Own(message)
    }
}

impl From<SizeMessage> for Message {
    fn from(message: SizeMessage) -> Self {
        Self::Own(OwnMessage::Size(message))
    }
}

impl From<ReviewMessage> for Message {
    fn from(message: ReviewMessage) -> Self {
        Self::Review(message)
    }
}
