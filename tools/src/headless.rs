//! The page's model with no browser, so that a check sees just what a player would.

use tictactoe::app::jobs::{Job, Reply};
use tictactoe::app::{Effect, Message, Model};
use tictactoe::engine::Engine;
use tictactoe::formats::worker;
use tictactoe::series::Ticket;

use crate::puzzles::LIST;

#[derive(Clone)]
pub struct Headless {
    pub model: Model,
    pub jobs: Vec<(Ticket, Job)>,
}

impl Headless {
    /// A first visit, by a link with this fragment.
    pub fn open(fragment: &str) -> Self {
        let mut page = Self { model: Model::new(1, false), jobs: Vec::new() };
        page.send(Message::LinkOpened(fragment.into()));
        page
    }

    pub fn send(&mut self, message: impl Into<Message>) {
        for effect in self.model.update(message.into(), 0) {
            match effect {
                Effect::Start(ticket, job) => self.jobs.push((ticket, job)),
                Effect::Stop(ticket) => self.jobs.retain(|job| job.0 != ticket),
                _ => {}
            }
        }
    }

    /// Sends a message, and finishes every job that follows from it.
    pub fn send_and_wait(&mut self, message: impl Into<Message>, engine: &mut Engine) {
        self.send(message);
        while let Some((ticket, job)) = self.jobs.first().cloned() {
            self.send(Message::Replied(ticket, reply_to(&job, engine)));
        }
    }
}

/// Does a job at once. Questions go through the worker's own protocol.
pub fn reply_to(job: &Job, engine: &mut Engine) -> Reply {
    match job {
        Job::Ask(question, game) => {
            let reply = worker::reply(engine, &question.write(game));
            let answer = reply.and_then(|reply| question.read_answer(game, &reply));
            answer.map_or(Reply::Failed, Reply::Engine)
        }
        Job::Fetch(_) => Reply::Fetched(LIST.into()),
        _ => Reply::Done,
    }
}
