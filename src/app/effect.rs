//! What comes out of the model: work for the browser.

use super::jobs::Job;
use super::screen::SharedLink;
use super::settings::Sound;
use super::sheet::Sheet;
use crate::series::Ticket;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Begin a job, and send its reply back with this ticket.
    Start(Ticket, Job),
    /// The job is over or unwanted. Stopping it is only an economy: its reply would be dropped.
    Stop(Ticket),
    /// Store this text in the entry with this name, or remove the entry.
    Save(String, Option<String>),
    /// Hand the player a file with this ending and this text.
    Download(&'static str, String),
    Focus(Focus),
    RevealBestMoves,
    /// Make so many presses of the browser's Back come to the page.
    CatchBack(u32),
    /// Make this the address's fragment, in place of any link that has been read.
    SetAddress(String),
    /// Take out a link that came as the query.
    ClearQuery,
    /// Offer a link to the system's share sheet.
    Share(SharedLink),
    /// Send back 128 random bits. The model's own generator is not fit for secrets.
    MakeMatchId,
    Play(Sound),
    SetTitle(&'static str),
    /// Fetch the language with this tag, save the choice, and send back how that went.
    LoadLanguage(String),
}

/// A place for the keyboard's focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Board,
    Sheet,
    OpenerOf(Sheet),
    Link,
    WayBack,
    Language,
    ReviewSteps,
    ReviewButton,
}
