//! The numbers that can be laid over the board.

/// Which numbers are laid over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    /// None.
    #[default]
    Nothing,
    /// The sum of each line.
    LineSums,
    /// Classic's rating of each cell.
    Priorities,
    /// What each cell leads to.
    Outcomes,
}

impl Overlay {
    /// Every overlay, in the order they are offered.
    pub const ALL: [Self; 4] = [Self::Nothing, Self::Outcomes, Self::LineSums, Self::Priorities];

    /// The overlay's name in links and saves.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::LineSums => "sums",
            Self::Priorities => "priorities",
            Self::Outcomes => "outcomes",
        }
    }

    pub(crate) fn with_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|overlay| overlay.key() == key)
    }
}
