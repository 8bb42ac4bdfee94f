//! What can be laid over the board.

/// What is laid over the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlay {
    /// None.
    #[default]
    Nothing,
    /// Each side's fours and open threes.
    Threats,
    /// The sum of each line.
    LineSums,
    /// Classic's rating of each cell.
    Priorities,
    /// What each cell leads to.
    Outcomes,
}

impl Overlay {
    /// Every overlay, in the order they are offered.
    pub const ALL: [Self; 5] =
        [Self::Nothing, Self::Threats, Self::Outcomes, Self::LineSums, Self::Priorities];

    /// The overlay's name in links and saves.
    pub(crate) const fn key(self) -> &'static str {
        match self {
            Self::Nothing => "nothing",
            Self::Threats => "threats",
            Self::LineSums => "sums",
            Self::Priorities => "priorities",
            Self::Outcomes => "outcomes",
        }
    }

    pub(crate) fn with_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|overlay| overlay.key() == key)
    }
}
