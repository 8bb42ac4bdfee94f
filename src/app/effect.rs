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
    /// Stop a job that is over or unwanted. This only saves work: a late reply would be dropped.
    Stop(Ticket),
    /// Write this text to the storage entry with this name or, for `None`, remove the entry.
    Save(String, Option<String>),
    /// The library has the games of an older release's save, so that save may go.
    ConfirmMigration,
    /// Download a file with this extension and this text.
    Download(&'static str, String),
    Focus(Focus),
    /// The toolbar has changed by itself, so a tap in the next moment was meant for the old one.
    HoldToolbar,
    /// Add history entries, so that this many presses of the browser's Back stay on the page.
    CatchBack(u32),
    /// Set the address's fragment, replacing any link that has been read.
    SetAddress(String),
    /// Remove a link that came as the address's query.
    ClearQuery,
    /// Offer a link to the system's share sheet.
    Share(SharedLink),
    /// Send back 128 random bits from the browser. The model's seeded generator is not fit for
    /// secrets.
    MakeMatchId,
    Play(Sound),
    SetTitle(&'static str),
    /// Fetch the language with this tag, save the choice, and send back whether that worked.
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
    /// The row of My games that a review was opened from.
    ReturnRow,
    Language,
    Review,
    /// The button whose label has this message key.
    Button(&'static str),
}
