//! Work that takes time, and the tickets that guard its replies.
//!
//! Nothing in the model starts or cancels a job. After each message the model
//! says which jobs it wants, and a job lives exactly as long as it is wanted.

use std::sync::Arc;

use super::screen::SharedLink;
use super::storage::{Change, Merged};
use crate::formats::worker::{Answer, Question};
use crate::rules::{Game, Mark};
use crate::series::Ticket;

/// How long the relay holds a match's lasting copy: three days, the longest that ntfy allows.
pub const LASTING_SECONDS: u64 = 3 * 24 * 3_600;

/// The way of one match's messages through the relay. The browser's half seals and opens them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Channel {
    pub id: String,
    pub is_sealed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Put a question about a game to the engine.
    Ask(Question, Game),
    /// Wait this many milliseconds.
    Wait(u32),
    Copy(SharedLink),
    /// Listen to a channel of the relay.
    Listen(Channel),
    /// Ask for all that the relay holds on these channels.
    Poll(Vec<Channel>),
    /// Send a text to a channel. With `copy_by`, the text is that side's lasting copy: the relay
    /// holds it for [`LASTING_SECONDS`], and it replaces the side's previous copy.
    Send {
        channel: Channel,
        text: String,
        copy_by: Option<Mark>,
    },
    /// Fetch the site's file with this path in its folder `app`.
    Fetch(String),
    /// Apply changes to the library, in one transaction.
    Store(Arc<[Change]>),
    /// Read this many rows of games, newest first, from after this place in the list.
    ReadGames(String, u32),
    /// Read up to this many reviews whose keys begin with this text.
    ReadReviews(String, u32),
    ReadDate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Engine(Answer),
    Fetched(String),
    /// What each change did, once the library has confirmed them all.
    Stored(Vec<Merged>),
    /// Rows of the library, each with its place in the order in which they were read.
    Rows(Vec<(String, String)>),
    /// The player's local date, in days since 1 January 1970.
    Date(usize),
    Done,
    Failed,
    /// An event on a relay subscription. This is the only reply that does not end its job.
    Relayed(RelayEvent),
    Polled(Vec<RelayMessage>),
    Refused(RelayError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayEvent {
    Opened,
    KeptAlive,
    Message(RelayMessage),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayMessage {
    pub text: String,
    /// In seconds since 1970, by the relay's clock.
    pub time: u64,
}

/// Why the relay cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayError {
    NoRelay,
    Unreachable,
    /// Holds the seconds that the relay asks to be left alone for, or 0.
    Busy(u32),
    DailyLimit,
    Refused,
}

/// How far a feature has got with something that it needs a job for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum JobStatus<T> {
    #[default]
    Unasked,
    Asked,
    Done(T),
    Failed,
}

impl<T> JobStatus<T> {
    /// Whether it has been asked for, and has not failed.
    pub const fn is_wanted(&self) -> bool {
        matches!(self, Self::Asked | Self::Done(_))
    }

    pub const fn result(&self) -> Option<&T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct RunningJob<Purpose> {
    ticket: Ticket,
    purpose: Purpose,
    job: Job,
}

/// The jobs under way. A job's purpose says which feature gets the reply, and tells two otherwise
/// equal jobs apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jobs<Purpose> {
    running: Vec<RunningJob<Purpose>>,
    /// The tickets of jobs that have been answered, whose browser handles have yet to be dropped.
    answered: Vec<Ticket>,
    latest: Ticket,
}

impl<Purpose> Default for Jobs<Purpose> {
    fn default() -> Self {
        Self { running: Vec::new(), answered: Vec::new(), latest: Ticket::default() }
    }
}

impl<Purpose: Clone + PartialEq> Jobs<Purpose> {
    /// Takes a reply, and returns the purpose of its job. `None` if the reply is late or repeated.
    pub fn answer(&mut self, ticket: Ticket, reply: &Reply) -> Option<Purpose> {
        let index = self.running.iter().position(|running| running.ticket == ticket)?;
        if let Reply::Relayed(_) = reply {
            return Some(self.running[index].purpose.clone());
        }
        self.answered.push(ticket);
        Some(self.running.remove(index).purpose)
    }

    /// Forgets the jobs that are over or no longer wanted, and returns their tickets.
    pub fn stop_all_but(&mut self, wanted: &[(Purpose, Job)]) -> Vec<Ticket> {
        let unwanted = self.running.extract_if(.., |running| !wanted.iter().any(|w| running.is(w)));
        self.answered.drain(..).chain(unwanted.map(|running| running.ticket)).collect()
    }

    /// Gives a ticket to each wanted job that is not yet running, and returns the jobs to start.
    pub fn start(&mut self, wanted: Vec<(Purpose, Job)>) -> Vec<(Ticket, Job)> {
        let mut started = Vec::new();
        for each in wanted {
            if !self.running.iter().any(|running| running.is(&each)) {
                let (purpose, job) = each;
                self.latest = self.latest.next();
                started.push((self.latest, job.clone()));
                self.running.push(RunningJob { ticket: self.latest, purpose, job });
            }
        }
        started
    }

    #[cfg(test)]
    pub fn purpose(&self, ticket: Ticket) -> Option<&Purpose> {
        Some(&self.running.iter().find(|running| running.ticket == ticket)?.purpose)
    }
}

impl<Purpose: PartialEq> RunningJob<Purpose> {
    fn is(&self, (purpose, job): &(Purpose, Job)) -> bool {
        self.purpose == *purpose && self.job == *job
    }
}
