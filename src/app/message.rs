//! What goes into the model: everything that can happen to the page.

use super::chooser::Choice;
use super::jobs::Reply;
use super::notices::Notice;
use super::save::{Contents, Part};
use super::sheet::Sheet;
use super::{
    board, friend, lesson, library, my_games, play, puzzle, review, set_up, settings, share,
};
use crate::rules::{Mark, Rule};
use crate::series::{Event, Ticket};

/// `From` lets a component send a feature's message without wrapping it.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum Message {
    Board(board::Message),
    Play(play::Message),
    Review(review::Message),
    Friend(friend::Message),
    Matches(friend::ListMessage),
    Puzzle(puzzle::Message),
    Lesson(lesson::Message),
    SetUp(set_up::Message),
    MyGames(my_games::Message),
    Share(share::Message),
    Settings(settings::Message),
    Navigation(Navigation),
    Storage(StorageEvent),

    /// A name was typed for a side, in any place.
    #[from(skip)]
    Renamed(Mark, String),
    /// A rule was chosen under `Rules`, in any place.
    #[from(skip)]
    RuleChosen(Rule),
    #[from(skip)]
    Notify(Notice),
    #[from(skip)]
    Dismiss(Notice),

    #[from(skip)]
    Replied(Ticket, Reply),
    /// The address bar holds this fragment or, if it begins with `?`, this query.
    #[from(skip)]
    LinkOpened(String),
    #[from(skip)]
    VisibilityChanged(bool),
    /// The page is embedded in another page's frame, and shows only the board.
    #[from(skip)]
    Embedded,
    /// The browser erases the storage of a page that goes unvisited for a week.
    #[from(skip)]
    StorageExpires,
    /// The page has opened, or has come online.
    #[from(skip)]
    Woke,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Navigation {
    Chosen(Choice),
    MatchIdMade(String),
    /// Go back from a match, a puzzle or a lesson to the player's own games.
    Leave,
    OpenSheet(Sheet),
    CloseSheet,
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
        contents: Contents,
        is_the_first_save: bool,
    },
    /// Whether the storage is refusing some of the save.
    Failing(bool),
}

/// Which feature a job's reply goes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    Demonstration,
    Play(play::Purpose),
    Review,
    Friend(friend::Purpose),
    Puzzle(puzzle::Purpose),
    Lesson,
    MyGames(my_games::Purpose),
    Library(library::Purpose),
    KeptAccounts,
    Record,
    SaveAgain,
    Share,
}

impl Message {
    /// The sheet that this message opens.
    pub const fn sheet_opened(&self) -> Option<Sheet> {
        match self {
            Self::Navigation(Navigation::OpenSheet(sheet)) => Some(*sheet),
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
                | Self::Play(play::Message::Step(Event::DrawCalled))
                | Self::Friend(friend::Message::CallDraw | friend::Message::ReallyResign)
        )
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
