//! Which sound a change calls for, and its notes.

use std::mem::discriminant;

use super::model::Model;
use crate::rules::{Mark, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move(Mark),
    Win,
    Loss,
    Draw,
}

impl Sound {
    /// In hertz, one after another: a win climbs a major chord, and a loss falls.
    pub const fn notes(self) -> &'static [u16] {
        match self {
            Self::Move(Mark::X) => &[523],
            Self::Move(Mark::O) => &[392],
            Self::Win => &[523, 659, 784, 1047],
            Self::Loss => &[392, 311, 262],
            Self::Draw => &[440, 440],
        }
    }
}

impl Model {
    /// For a move or a result that has just happened on the board.
    pub(super) fn sound_since(&self, before: &Self) -> Option<Sound> {
        let (game, ending) = (self.game(), self.ending());
        let is_same_place = discriminant(&self.mode) == discriminant(&before.mode);
        let is_in_play = is_same_place && self.demonstration.is_none() && !self.is_reviewing();
        if !self.preferences.has_sound || !is_in_play || before.ending().is_some() {
            return None;
        }
        match ending {
            Some(ending) if ending.is_a_persons_win => Some(Sound::Win),
            Some(ending) if ending.outcome == Outcome::Draw => Some(Sound::Draw),
            Some(_) => Some(Sound::Loss),
            None => (game.moves().len() > before.game().moves().len())
                .then_some(Sound::Move(game.turn().other())),
        }
    }
}
