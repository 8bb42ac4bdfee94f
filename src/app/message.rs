//! What goes into the model: everything that can happen to the page.

use super::chooser::Choice;
use super::jobs::Reply;
use super::notices::Notice;
use super::save::{LoadedParts, Part, SaveStatus};
use super::sheet::Sheet;
use super::{board, friend, my_games, play, puzzle, review, settings, share};
use crate::rules::Mark;
use crate::series::{Event, Ticket};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Board(board::Message),
    Play(play::Message),
    Review(review::Message),
    Friend(friend::Message),
    Matches(friend::ListMessage),
    Puzzle(puzzle::Message),
    MyGames(my_games::Message),
    Share(share::Message),
    Settings(settings::Message),
    Navigation(Navigation),
    Storage(StorageEvent),

    /// A name was typed on a player's card, in any place.
    Renamed(Mark, String),
    Notify(Notice),
    Dismiss(Notice),

    Replied(Ticket, Reply),
    /// The address bar holds this fragment or, if it begins with `?`, this query.
    LinkOpened(String),
    VisibilityChanged(bool),
    /// The page is embedded in another page's frame, and shows only the board.
    Embedded,
    /// The page has opened, or has come online.
    Woke,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Navigation {
    Chosen(Choice),
    MatchIdMade(String),
    /// Go back from a match or a puzzle to the player's own games.
    Leave,
    ToggleSheet(Sheet),
    CloseSheet,
    /// A tap outside the sheet closes the sheet, and leaves the focus where it is.
    LeaveSheet,
    /// The browser's Back leaves the sheet, or else the place.
    Back,
    /// The page has been reloaded, and its tab was at this bookmark.
    Reloaded(String),
    /// Closes the sheet, or else a demonstration, or else the review.
    Escape,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StorageEvent {
    Loaded {
        part: Part,
        by_another_tab: bool,
    },
    /// Another tab has removed the entry with this name.
    Removed(String),
    /// An older release's save has been found.
    Migrated {
        opened: LoadedParts,
        is_the_first_save: bool,
    },
    Saved(SaveStatus),
}

/// Which feature a job's reply goes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Demonstration,
    Play(play::Purpose),
    Review(review::Purpose),
    Friend(friend::Purpose),
    Puzzle(puzzle::Purpose),
    MyGames,
    Share,
}

impl Message {
    /// The sheet that this message opens, or closes if the sheet is already open.
    pub const fn sheet_toggled(&self) -> Option<Sheet> {
        match self {
            Self::Navigation(Navigation::ToggleSheet(sheet)) => Some(*sheet),
            Self::Friend(friend::Message::SendMove) => Some(Sheet::SendMove),
            Self::Puzzle(puzzle::Message::SendResult) => Some(Sheet::SendResult),
            _ => None,
        }
    }

    /// Whether this message can make a move, and so a sound. Undo, links and reviews change the
    /// board silently.
    pub const fn can_be_a_move(&self) -> bool {
        matches!(
            self,
            Self::Board(_)
                | Self::Replied(..)
                | Self::Play(play::Message::CallDraw)
                | Self::Friend(friend::Message::CallDraw | friend::Message::ReallyResign)
        )
    }
}

// So that a component can send a feature's message as it is.

impl From<board::Message> for Message {
    fn from(message: board::Message) -> Self {
        Self::Board(message)
    }
}

impl From<play::Message> for Message {
    fn from(message: play::Message) -> Self {
        Self::Play(message)
    }
}

impl From<review::Message> for Message {
    fn from(message: review::Message) -> Self {
        Self::Review(message)
    }
}

impl From<friend::Message> for Message {
    fn from(message: friend::Message) -> Self {
        Self::Friend(message)
    }
}

impl From<friend::ListMessage> for Message {
    fn from(message: friend::ListMessage) -> Self {
        Self::Matches(message)
    }
}

impl From<puzzle::Message> for Message {
    fn from(message: puzzle::Message) -> Self {
        Self::Puzzle(message)
    }
}

impl From<share::Message> for Message {
    fn from(message: share::Message) -> Self {
        Self::Share(message)
    }
}

impl From<settings::Message> for Message {
    fn from(message: settings::Message) -> Self {
        Self::Settings(message)
    }
}

impl From<my_games::Message> for Message {
    fn from(message: my_games::Message) -> Self {
        Self::MyGames(message)
    }
}

impl From<StorageEvent> for Message {
    fn from(event: StorageEvent) -> Self {
        Self::Storage(event)
    }
}

impl From<Navigation> for Message {
    fn from(message: Navigation) -> Self {
        Self::Navigation(message)
    }
}

impl From<play::SizeMessage> for Message {
    fn from(message: play::SizeMessage) -> Self {
        Self::Play(play::Message::Size(message))
    }
}

impl From<Event> for Message {
    fn from(event: Event) -> Self {
        Self::Play(play::Message::Step(event))
    }
}
