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
    /// A result, followed by a pause of this many milliseconds.
    Pausing(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status<Message> {
    pub tone: Tone,
    /// What was just played, for screen readers.
    pub announcement: String,
    pub headline: Headline,
    /// A note beside the headline, such as Auto's new rank.
    pub consequence: String,
    pub help: String,
    pub legend: String,
    /// Up to two buttons beside the status: each one's label, and the message that it sends.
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

    /// Adds a button.
    pub fn offer(&mut self, label_key: &'static str, message: Message) {
        self.actions.push((text(label_key), message));
    }

    /// Converts a feature's status to the frame's, by wrapping each button's message.
    pub fn map<Outer>(self, wrap: fn(Message) -> Outer) -> Status<Outer> {
        let Self { tone, announcement, headline, consequence, help, legend, actions } = self;
        let actions = actions.into_iter().map(|(label, message)| (label, wrap(message))).collect();
        Status { tone, announcement, headline, consequence, help, legend, actions }
    }
}
