//! What happens by itself in the player's own games: the computer's move, and the pause.

use super::message::Purpose;
use crate::app::jobs::Job;
use crate::formats::worker::Request;
use crate::rules::{Cell, Game};
use crate::series::{Phase, Player, Series};

/// Even an instant reply waits, so that a person sees it happen.
const REPLY_MILLIS: u32 = 450;
/// The tab that made a change has this long to follow it up before another does.
const HEAD_START_MILLIS: u32 = 2_000;

/// How long a result stays: 3 s for a game that fits 3×3, rising to 10 s at 59 moves.
pub fn pause_millis(game: &Game) -> u32 {
    (3_000 + 140 * game.moves().len().saturating_sub(9) as u32).min(10_000)
}

/// How far things have got at this moment of the series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Computer {
    pub another_tab_goes_first: bool,
    /// The move that it will play, once it is known.
    pub choice: Option<Cell>,
    pub has_waited: bool,
}

impl Computer {
    pub fn jobs(self, series: &Series, is_watched: bool) -> Vec<(Purpose, Job)> {
        let moment = series.ticket();
        match series.phase() {
            Phase::Turn(_, Player::Human) | Phase::Over(_) => Vec::new(),
            _ if self.another_tab_goes_first => {
                vec![(Purpose::HeadStart(moment), Job::Wait(HEAD_START_MILLIS))]
            }
            Phase::Pausing(_) if is_watched => {
                vec![(Purpose::Pause(moment), Job::Wait(pause_millis(series.game())))]
            }
            Phase::Pausing(_) => Vec::new(),
            Phase::Turn(_, Player::Computer(_)) => {
                let mut jobs = Vec::new();
                if !self.has_waited {
                    jobs.push((Purpose::BeforeReply(moment), Job::Wait(REPLY_MILLIS)));
                }
                if let Some(strength) = series.strength_to_move()
                    && strength.searches()
                    && self.choice.is_none()
                {
                    let ask = Job::Ask(Request::Move(strength), series.game().clone());
                    jobs.push((Purpose::Move(strength), ask));
                }
                jobs
            }
        }
    }
}
