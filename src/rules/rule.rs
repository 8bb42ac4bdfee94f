//! The rules that gomoku is played under.

/// What wins, and what may be played. Only gomoku has a choice: other boards are freestyle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rule {
    /// A longer run wins too.
    #[default]
    Freestyle,
    /// A run of six or more wins nothing, for either side.
    ExactlyFive,
    /// Black wins only with exactly five, and some points are forbidden to Black.
    Renju,
    /// A record's rule that this program lacks. No move ends such a game, and none is judged.
    Unknown,
}

impl Rule {
    /// The rules that can be played, in the order they are offered.
    pub const PLAYABLE: [Self; 3] = [Self::Freestyle, Self::ExactlyFive, Self::Renju];

    /// Whether a run of six or more wins nothing for the side with this colour.
    pub(crate) const fn needs_exactly_five(self, is_black: bool) -> bool {
        matches!((self, is_black), (Self::ExactlyFive, _) | (Self::Renju, true))
    }
}
