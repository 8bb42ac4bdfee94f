//! The `Screen` trait: what the frame asks of whichever place the player is in.

use super::players::Players;
use crate::app::board::{PieceSet, Scene, ShownResult};
use crate::rules::Game;
use crate::series::GameRecord;

pub trait Screen {
    fn game(&self) -> Game;

    /// The game, with whatever this place draws over it.
    fn scene(&self) -> Scene;

    fn players(&self) -> Players;

    fn result(&self) -> Option<ShownResult>;

    /// Whether no more moves will come, though the game has no result.
    fn has_stopped(&self) -> bool {
        false
    }

    /// Whether a person at this screen is to move.
    fn is_persons_turn(&self) -> bool;

    /// Whether the engine has failed to answer a question about what is on show.
    fn lacks_advice(&self) -> bool;

    /// What Share sends from here, if anything.
    fn link(&self, set: PieceSet) -> Option<SharedLink>;

    /// The game that Save as SGF writes, if there is one.
    fn played(&self) -> Option<GameRecord>;
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SharedLink {
    pub fragment: String,
    /// What its receiver will get.
    pub help: String,
    /// A date, in days since 1970, and a text, both to be sent before the link.
    pub caption: Option<(usize, String)>,
}

impl SharedLink {
    pub const fn new(fragment: String, help: String) -> Self {
        Self { fragment, help, caption: None }
    }
}
