//! What the status says: the turn or the result, and the lines of help under it.

use super::headline::Headline;
use crate::language::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// The help needs more room than usual.
    Long,
    Thinking,
    Result,
    /// A result, with a pause of so many milliseconds running out.
    Pausing(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status<Message> {
    pub tone: Tone,
    /// What was just played, for screen readers.
    pub announcement: String,
    pub headline: Headline,
    /// What follows from a result.
    pub consequence: String,
    pub help: String,
    pub legend: String,
    /// The buttons that the moment calls for, two at most: each one's label, and what it sends.
    pub actions: Vec<(&'static str, Message)>,
}

impl<Message> Status<Message> {
    pub const fn new(headline: Headline) -> Self {
        Self {
            tone: Tone::Plain,
            announcement: String::new(),
            headline,
            consequence: String::new(),
            help: String::new(),
            legend: String::new(),
            actions: Vec::new(),
        }
    }

    pub fn offer(&mut self, label_key: &'static str, message: Message) {
        self.actions.push((text(label_key), message));
    }

    /// The same, with a feature's message wrapped in the frame's.
    pub fn map<Outer>(self, wrap: fn(Message) -> Outer) -> Status<Outer> {
        let Self { tone, announcement, headline, consequence, help, legend, actions } = self;
        let actions = actions.into_iter().map(|(label, message)| (label, wrap(message))).collect();
        Status { tone, announcement, headline, consequence, help, legend, actions }
    }
}
