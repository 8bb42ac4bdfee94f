//! Sheets: panels that open on request, one at a time.

use crate::language::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Games,
    Custom,
    MyGames,
    OpenAGame,
    Settings,
    Share,
    Invite,
    SendMove,
    AllPuzzles,
    SendResult,
}

impl Sheet {
    pub fn title(self) -> &'static str {
        text(match self {
            Self::Games => "button.games",
            Self::Custom => "games.custom-board",
            Self::MyGames => "games.mine",
            Self::OpenAGame => "games.open",
            Self::Invite => "games.invite",
            Self::SendMove => "button.send-move",
            Self::AllPuzzles => "button.all-puzzles",
            Self::SendResult => "button.send-result",
            Self::Settings => "button.settings",
            Self::Share => "button.share",
        })
    }

    /// The id of the button that opens this sheet.
    pub const fn opener(self) -> &'static str {
        match self {
            Self::Games | Self::Custom | Self::MyGames | Self::OpenAGame => "games",
            Self::Invite => "invite",
            Self::SendMove => "send-move",
            Self::AllPuzzles => "all-puzzles",
            Self::SendResult => "send-result",
            Self::Settings => "settings",
            Self::Share => "share",
        }
    }
}
