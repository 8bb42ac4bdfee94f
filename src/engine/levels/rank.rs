//! The fifteen ranks that Auto plays at, from Easy to Expert.

use fastrand::Rng;

use super::{Level, heuristic, novice};
use crate::rules::{Board, Cell, Mark};

/// One of Auto's ranks, from 1 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

/// How a rank chooses its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// With no search, overlooking each direction of line this percentage of the time.
    Overlooks(u32),
    Medium,
    /// As Hard this percentage of the time, and otherwise as Medium.
    SometimesHard(u32),
    /// With a search of this many positions.
    Searches(u32),
    Expert,
}

/// Each rank's style. `scripts/bench --part ranks` checks that on 15×15 each beats the rank below
/// about four times in five.
const LADDER: [Style; 15] = [
    Style::Overlooks(80),
    Style::Overlooks(65),
    Style::Overlooks(44),
    Style::Overlooks(23),
    Style::Overlooks(8),
    Style::Medium,
    Style::SometimesHard(39),
    Style::SometimesHard(73),
    Style::SometimesHard(100),
    Style::Searches(1_300),
    Style::Searches(3_400),
    Style::Searches(10_500),
    Style::Searches(37_000),
    Style::Searches(150_000),
    Style::Expert,
];

impl Rank {
    /// The rank that plays as Medium, where Auto starts.
    pub const MEDIUM: Self = Self(6);
    /// The rank that plays as Expert.
    pub const HIGHEST: Self = Self(LADDER.len() as u8);

    /// The rank with this number, if there is one.
    pub fn new(number: usize) -> Option<Self> {
        (1..=LADDER.len()).contains(&number).then_some(Self(number as u8))
    }

    /// Every rank, from the weakest.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::HIGHEST.0).map(Self)
    }

    /// The rank's number, from 1.
    pub const fn number(self) -> usize {
        self.0 as usize
    }

    /// The rank this many steps up or down, stopping at either end.
    pub fn moved_by(self, steps: i8) -> Self {
        Self(self.0.saturating_add_signed(steps).clamp(1, Self::HIGHEST.0))
    }

    /// The named level that plays most like this rank.
    pub const fn nearest_level(self) -> Level {
        match self.0 {
            ..=3 => Level::Easy,
            4..=7 => Level::Medium,
            8..=11 => Level::Hard,
            12.. => Level::Expert,
        }
    }

    pub(crate) const fn style(self) -> Style {
        LADDER[self.number() - 1]
    }
}

/// How strongly the computer plays: at a named level, or at one of Auto's ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum Strength {
    /// A named level.
    Level(Level),
    /// One of Auto's ranks.
    Rank(Rank),
}

impl Strength {
    /// Whether this strength may look ahead, and so needs an engine.
    pub fn searches(self) -> bool {
        match self {
            Self::Level(level) => level.searches(),
            Self::Rank(rank) => rank > Rank::MEDIUM,
        }
    }

    /// A move made without looking ahead. A strength that searches gives Medium's move here.
    pub fn quick_move(self, board: &Board, mark: Mark, seed: u64) -> Option<Cell> {
        let rng = &mut Rng::with_seed(seed);
        match self {
            Self::Level(level) => level.quick_move(board, mark, seed),
            Self::Rank(rank) => match rank.style() {
                Style::Overlooks(percent) => novice::novice_move(board, mark, percent, rng),
                _ => heuristic::medium_move(board, mark, rng),
            },
        }
    }
}
