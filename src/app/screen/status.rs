//! What the status says: the turn or the result, and the lines of help under it.

use super::headline::Headline;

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
    pub help: String,
    pub legend: String,
    /// The one button that the moment calls for: its label, and what it sends.
    pub action: Option<(&'static str, Message)>,
}

impl<Message> Status<Message> {
    pub const fn new(headline: Headline) -> Self {
        Self {
            tone: Tone::Plain,
            announcement: String::new(),
            headline,
            help: String::new(),
            legend: String::new(),
            action: None,
        }
    }

    /// The same, with a feature's message wrapped in the frame's.
    pub fn map<Outer>(self, wrap: fn(Message) -> Outer) -> Status<Outer> {
        let Self { tone, announcement, headline, help, legend, action } = self;
        let action = action.map(|(label, message)| (label, wrap(message)));
        Status { tone, announcement, headline, help, legend, action }
    }
}
