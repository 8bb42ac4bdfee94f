//! What has been copied, and what has been typed.

use crate::app::jobs::{Job, JobStatus, Reply};
use crate::app::screen::SharedLink;
use crate::formats::records::RecordError;
use crate::language::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Copy,
    CopyEmbedCode,
    Send,
    MovesTyped(String),
    OpenMoves,
    /// A file has been chosen or dropped.
    FileRead(Result<String, RecordError>),
    /// The text is the day of the game on the player's calendar, such as `2027-01-31`, if it is known.
    SaveAsSgf(String),
}

pub enum Action {
    /// Offer a link to the system's share sheet.
    Send(SharedLink),
    /// The browser would not copy the link, so the player must.
    SelectLink,
    /// The text has been edited, so an alert about the old text can go.
    MovesChanged,
    Open(Result<String, RecordError>),
    SaveAsSgf(String),
}

/// The state of sharing, which is reset whenever a sheet opens or closes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// The link that was last sent to the clipboard.
    link: SharedLink,
    copying: JobStatus<()>,
    moves: String,
}

impl Share {
    /// Applies a message. `link` is the link on screen.
    pub fn update(&mut self, message: Message, link: SharedLink) -> Option<Action> {
        match message {
            Message::Copy | Message::CopyEmbedCode => {
                let is_embed_code = message == Message::CopyEmbedCode;
                (self.link, self.copying) =
                    (SharedLink { is_embed_code, ..link }, JobStatus::Asked);
                None
            }
            Message::Send => Some(Action::Send(link)),
            Message::MovesTyped(moves) => {
                self.moves = moves;
                Some(Action::MovesChanged)
            }
            Message::OpenMoves => Some(Action::Open(Ok(self.moves.clone()))),
            Message::FileRead(file) => Some(Action::Open(file)),
            Message::SaveAsSgf(date) => Some(Action::SaveAsSgf(date)),
        }
    }

    pub fn job(&self) -> Option<Job> {
        (self.copying == JobStatus::Asked).then(|| Job::Copy(self.link.clone()))
    }

    pub fn handle_reply(&mut self, reply: &Reply) -> Option<Action> {
        let worked = *reply == Reply::Done;
        self.copying = if worked { JobStatus::Done(()) } else { JobStatus::Failed };
        (!worked).then_some(Action::SelectLink)
    }

    /// What the field holds: the link on screen, or its embed code if that must be copied by hand.
    pub fn field(&self, link: SharedLink) -> SharedLink {
        let has_failed = self.copying == JobStatus::Failed && link.fragment == self.link.fragment;
        if has_failed { self.link.clone() } else { link }
    }

    /// The line under a link: whether copying it worked, or what its receiver will get.
    pub fn help(&self, link: SharedLink) -> String {
        match self.copying {
            _ if link.fragment != self.link.fragment => link.help,
            JobStatus::Unasked | JobStatus::Asked => link.help,
            JobStatus::Done(()) if self.link.is_embed_code => text("share.code-copied").into(),
            JobStatus::Done(()) => text("share.copied").into(),
            JobStatus::Failed => text("share.copy-by-hand").into(),
        }
    }
}
