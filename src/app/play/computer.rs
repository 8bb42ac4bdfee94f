//! What happens by itself in the player's own games: the computer's move, and the pause.

use super::message::Purpose;
use crate::app::jobs::Job;
use crate::formats::worker::Question;
use crate::rules::{Cell, Game};
use crate::series::Command;

/// How long other tabs leave the computer's move, or the pause, to the tab that made a change.
const HEAD_START_MILLIS: u32 = 2_000;

/// How long a result stays: 3 s for a game that fits 3×3, rising to 5 s at 24 moves.
pub fn pause_millis(game: &Game) -> u32 {
    (3_000 + 140 * game.moves().len().saturating_sub(9) as u32).min(5_000)
}

/// The series' latest command, and how far the page has got with carrying it out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Computer {
    pub command: Option<Command>,
    pub another_tab_goes_first: bool,
    /// The computer's move, once it is known.
    pub choice: Option<Cell>,
    pub wait: Wait,
}

/// The wait before the computer's move is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wait {
    /// Even an instant reply waits, so that a person sees it happen.
    #[default]
    Brief,
    /// A link that shows numbers on the board is there to be read, before the computer changes them.
    ForAReader,
    Over,
}

impl Wait {
    const fn millis(self) -> Option<u32> {
        match self {
            Self::Brief => Some(450),
            Self::ForAReader => Some(5_000),
            Self::Over => None,
        }
    }
}

impl Computer {
    /// The jobs that carry out the command.
    pub fn jobs(self, game: &Game, is_watched: bool) -> Vec<(Purpose, Job)> {
        match self.command {
            None => Vec::new(),
            Some(Command::Think(ticket, _) | Command::StartPause(ticket))
                if self.another_tab_goes_first =>
            {
                vec![(Purpose::HeadStart(ticket), Job::Wait(HEAD_START_MILLIS))]
            }
            Some(Command::StartPause(ticket)) if is_watched => {
                vec![(Purpose::Pause(ticket), Job::Wait(pause_millis(game)))]
            }
            Some(Command::StartPause(_)) => Vec::new(),
            Some(Command::Think(ticket, strength)) => {
                let mut jobs = Vec::new();
                if let Some(millis) = self.wait.millis() {
                    jobs.push((Purpose::BeforeReply(ticket), Job::Wait(millis)));
                }
                if strength.searches() && self.choice.is_none() {
                    jobs.push((
                        Purpose::Move(strength),
                        Job::Ask(Question::Move(strength), game.clone()),
                    ));
                }
                jobs
            }
        }
    }
}
