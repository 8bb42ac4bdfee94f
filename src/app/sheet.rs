//! Sheets: dialogs that open on request, one at a time.

use crate::language::{say, text};
use crate::rules::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Games,
    Custom,
    Lessons,
    MyGames,
    OpenAGame,
    /// The sheet of a player's card.
    Player(Mark),
    Rules,
    Settings,
    Share,
    Invite,
    SendMove,
    AllPuzzles,
    SendResult,
}

impl Sheet {
    pub fn title(self) -> String {
        String::from(text(match self {
            Self::Player(mark) => return say("name.player", &[("mark", &mark)]),
            Self::Games => "button.games",
            Self::Custom => "games.custom-board",
            Self::Lessons => "games.lessons",
            Self::MyGames => "games.mine",
            Self::OpenAGame => "games.open",
            Self::Rules => "button.rules",
            Self::Invite => "games.invite",
            Self::SendMove => "button.send-move",
            Self::AllPuzzles => "button.all-puzzles",
            Self::SendResult => "button.send-result",
            Self::Settings => "button.settings",
            Self::Share => "button.share",
        }))
    }

    /// The id of the button that opens this sheet.
    pub const fn opener(self) -> &'static str {
        match self {
            Self::Games
            | Self::Custom
            | Self::Lessons
            | Self::MyGames
            | Self::OpenAGame
            | Self::Invite => "games",
            Self::Player(Mark::X) => "player-x",
            Self::Player(Mark::O) => "player-o",
            Self::Rules => "rules",
            Self::SendMove => "send-move",
            Self::AllPuzzles => "all-puzzles",
            Self::SendResult => "send-result",
            Self::Settings => "settings",
            Self::Share => "share",
        }
    }
}
