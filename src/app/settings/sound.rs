//! Which sound a change calls for, and its notes.

use crate::app::board::ShownResult;
use crate::rules::{Game, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move(Mark),
    Win,
    Loss,
    /// A draw, or a result between two computers.
    Neutral,
}

impl Sound {
    /// The sound for `game`, which a moment ago was unfinished and had `moves_before` moves.
    pub fn after(moves_before: usize, game: &Game, ending: Option<ShownResult>) -> Option<Self> {
        match ending {
            Some(ending) if ending.is_a_persons_win => Some(Self::Win),
            Some(ending) if ending.is_a_persons_loss => Some(Self::Loss),
            Some(_) => Some(Self::Neutral),
            None => (game.moves().len() > moves_before).then_some(Self::Move(game.turn().other())),
        }
    }

    /// The pitches to play in turn, in hertz. A win climbs a major chord, and a loss falls.
    pub const fn notes(self) -> &'static [u16] {
        match self {
            Self::Move(Mark::X) => &[523],
            Self::Move(Mark::O) => &[392],
            Self::Win => &[523, 659, 784, 1047],
            Self::Loss => &[392, 311, 262],
            Self::Neutral => &[440, 440],
        }
    }
}
