//! What has been copied, and what has been typed.

use crate::app::jobs::{Job, Progress, Reply};
use crate::app::screen::SharedLink;
use crate::formats::records::RecordError;
use crate::language::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Copy,
    Send,
    MovesTyped(String),
    OpenMoves,
    /// A file has been chosen or dropped.
    FileRead(Result<String, RecordError>),
    SaveAsSgf,
}

pub enum Action {
    /// Offer a link to the system's share sheet.
    Send(SharedLink),
    /// The browser would not copy the link, so the player must.
    SelectLink,
    /// Whatever was wrong with the old text may have been mended.
    MovesChanged,
    Open(Result<String, RecordError>),
    SaveAsSgf,
}

/// It lasts as long as one sheet is open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Share {
    /// The one that was last to be copied.
    link: SharedLink,
    copying: Progress<()>,
    moves: String,
}

impl Share {
    /// `link` is the one on show.
    pub fn update(&mut self, message: Message, link: SharedLink) -> Option<Action> {
        match message {
            Message::Copy => {
                (self.link, self.copying) = (link, Progress::Asked);
                None
            }
            Message::Send => Some(Action::Send(link)),
            Message::MovesTyped(moves) => {
                self.moves = moves;
                Some(Action::MovesChanged)
            }
            Message::OpenMoves => Some(Action::Open(Ok(self.moves.clone()))),
            Message::FileRead(file) => Some(Action::Open(file)),
            Message::SaveAsSgf => Some(Action::SaveAsSgf),
        }
    }

    pub fn job(&self) -> Option<Job> {
        (self.copying == Progress::Asked).then(|| Job::Copy(self.link.clone()))
    }

    pub fn handle_reply(&mut self, reply: &Reply) -> Option<Action> {
        let worked = *reply == Reply::Done;
        self.copying = if worked { Progress::Done(()) } else { Progress::Failed };
        (!worked).then_some(Action::SelectLink)
    }

    /// The line under a link: what became of copying it, or what its receiver will get.
    pub fn help(&self, link: SharedLink) -> String {
        match self.copying {
            _ if link.fragment != self.link.fragment => link.help,
            Progress::Unasked | Progress::Asked => link.help,
            Progress::Done(()) => text("share.copied").into(),
            Progress::Failed => text("share.copy-by-hand").into(),
        }
    }
}
