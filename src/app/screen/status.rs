//! What the status says: the turn or the result, and one line of help under it.

use super::control::Control;
use super::headline::Headline;
use crate::language::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Thinking,
    /// `Show me` is playing.
    Showing,
    /// A moment of a review, and whether its move was a good one.
    Moment(bool),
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
    /// What follows from a result, such as who comes next; or which move a moment is.
    pub consequence: String,
    pub help: String,
    /// The buttons beside the headline.
    pub actions: Vec<Control<Message>>,
}

impl<Message> Status<Message> {
    pub const fn new(headline: Headline) -> Self {
        Self {
            tone: Tone::Plain,
            announcement: String::new(),
            headline,
            consequence: String::new(),
            help: String::new(),
            actions: Vec::new(),
        }
    }

    /// The status while a place's files are fetched, or with the message to `retry` if they could not be.
    pub fn loading(retry: Option<Message>) -> Self {
        let Some(retry) = retry else { return Self::new(Headline::plain(text("start.loading"))) };
        let mut status = Self::new(Headline::plain(text("status.not-loaded")));
        status.help = text("status.check-connection").into();
        status.urge("button.try-again", retry);
        status
    }

    /// Adds a button.
    pub fn offer(&mut self, key: &'static str, sends: Message) {
        self.actions.push(Control::new(key, sends));
    }

    /// Adds a button that is what to do next.
    pub fn urge(&mut self, key: &'static str, sends: Message) {
        self.actions.push(Control::new(key, sends).primary_if(true));
    }

    /// Converts a feature's status to the frame's, by wrapping each button's message.
    pub fn map<Outer>(self, wrap: fn(Message) -> Outer) -> Status<Outer> {
        let Self { tone, announcement, headline, consequence, help, actions } = self;
        let wrapped =
            |Control { key, sends, is_primary }| Control { key, sends: wrap(sends), is_primary };
        let actions = actions.into_iter().map(wrapped).collect();
        Status { tone, announcement, headline, consequence, help, actions }
    }
}
