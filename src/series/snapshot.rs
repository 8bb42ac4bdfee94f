//! Everything about a series that is saved.

use super::{History, Overlay, Player, Round, Scores};
use crate::rules::{ByMark, Game, Mark, Shape};

/// The saved part of a series, as plain data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub history: History,
    /// Each side's typed name, for when a person plays it.
    pub names: ByMark<String>,
    /// Each side's typed name, for when the computer plays it.
    pub computer_names: ByMark<String>,
    pub auto_next: bool,
    pub overlay: Overlay,
    /// Whether the computer's move and the pause are held back, as they are after Undo and Redo.
    pub is_held: bool,
}

impl Default for Snapshot {
    /// A first visit: 3×3, with a person as X against Auto.
    fn default() -> Self {
        let players = ByMark::new(Player::Human, Player::Auto);
        let current =
            Round::new(Game::new(Shape::TIC_TAC_TOE, Mark::X), players, Scores::default());
        Self {
            history: History { earlier: Vec::new(), current, later: Vec::new() },
            names: ByMark::default(),
            computer_names: ByMark::default(),
            auto_next: true,
            overlay: Overlay::Nothing,
            is_held: false,
        }
    }
}

impl Snapshot {
    /// The name that was typed for a side while `player` plays it, or an empty one.
    pub fn name_when(&self, mark: Mark, player: Player) -> &str {
        if player == Player::Human { &self.names[mark] } else { &self.computer_names[mark] }
    }
}

impl AsRef<Self> for Snapshot {
    fn as_ref(&self) -> &Self {
        self
    }
}
