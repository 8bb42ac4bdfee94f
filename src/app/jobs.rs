//! Work that takes time, and the tickets that guard its replies.
//!
//! Nothing in the model starts or cancels a job. After each message the model
//! says which jobs it wants, and a job lives exactly as long as it is wanted.

use crate::formats::worker::{Report, Request};
use crate::rules::Game;
use crate::series::Ticket;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Put a question about a game to the engine.
    Ask(Request, Game),
    /// Wait so many milliseconds.
    Wait(Delay, u32),
    /// Copy the link with this fragment.
    Copy(String),
    /// Listen to a topic on the relay, on the connection with this number.
    Listen(String, u32),
    /// Send a text to a topic.
    Send(String, String),
    FetchPuzzles,
}

/// What a wait is for. It names the moment that it began in, so that a new
/// moment starts it afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delay {
    HeadStart(Ticket),
    Reply(Ticket),
    Pause(Ticket),
    Stream(u32),
    Resend,
    /// After so many moves of a demonstration.
    Shown(usize),
    Defence,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Engine(Report),
    Fetched(String),
    Done,
    Failed,
    /// The one reply that does not end its job.
    Relayed(RelayEvent),
    Refused(Trouble),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RelayEvent {
    Opened,
    KeptAlive,
    Message(String),
}

/// Why the relay cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NoRelay,
    Unreachable,
    Busy,
    DailyLimit,
    Refused,
}

/// The jobs under way.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Jobs {
    running: Vec<(Ticket, Job)>,
    latest: Ticket,
}

impl Jobs {
    /// Keeps the wanted jobs that are running, and gives each new one a ticket.
    pub fn set(&mut self, wanted: Vec<Job>) {
        self.running.retain(|(_, job)| wanted.contains(job));
        for job in wanted {
            if !self.running.iter().any(|(_, running)| *running == job) {
                self.latest = self.latest.next();
                self.running.push((self.latest, job));
            }
        }
    }

    /// The job that a reply is to, which it ends. A reply that is late or repeated finds none.
    pub fn answered(&mut self, ticket: Ticket, reply: &Reply) -> Option<Job> {
        let index = self.running.iter().position(|&(running, _)| running == ticket)?;
        Some(match reply {
            Reply::Relayed(_) => self.running[index].1.clone(),
            _ => self.running.remove(index).1,
        })
    }

    /// The jobs that are running here, but not in `other`.
    pub fn missing_from<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a (Ticket, Job)> {
        self.running.iter().filter(|(ticket, _)| other.running.iter().all(|job| job.0 != *ticket))
    }
}
