//! The `Screen` trait: what the frame asks of whichever place the player is in.

use super::heading::Heading;
use super::players::Players;
use crate::app::board::{PieceSet, Pieces, Scene, ShownResult};
use crate::rules::Game;
use crate::series::GameRecord;

pub trait Screen {
    fn game(&self) -> Game;

    /// The game, with whatever this place draws over it.
    fn scene(&self) -> Scene;

    fn heading(&self, _: Pieces) -> Heading {
        Heading::of(self.game().shape())
    }

    /// The players and their scores, in a place that has cards.
    fn players(&self) -> Option<Players> {
        None
    }

    fn result(&self) -> Option<ShownResult>;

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
    /// A text to be sent before the link.
    pub caption: Option<String>,
    /// Whether the link is given as the HTML of a frame.
    pub is_embed_code: bool,
}

impl SharedLink {
    pub const fn new(fragment: String, help: String) -> Self {
        Self { fragment, help, caption: None, is_embed_code: false }
    }
}
