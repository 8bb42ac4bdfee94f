//! The fifteen ranks that Auto plays at, from Easy to Expert.

use fastrand::Rng;

use super::{Level, heuristic, novice};
use crate::rules::{Board, Cell, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u8);

/// How a rank chooses its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// At a glance, overlooking the lines in each direction this often, in percent.
    Overlooks(u32),
    Medium,
    /// As Hard this often, in percent, and otherwise as Medium, which sees no fork coming.
    SometimesHard(u32),
    /// A search of so many positions.
    Searches(u32),
    Expert,
}

/// Spaced by `scripts/bench --part ranks`: on 15×15 each beats the one below about four times in five.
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
    pub const MEDIUM: Self = Self(6);
    pub const HIGHEST: Self = Self(LADDER.len() as u8);

    pub fn new(number: usize) -> Option<Self> {
        (1..=LADDER.len()).contains(&number).then_some(Self(number as u8))
    }

    pub const fn number(self) -> usize {
        self.0 as usize
    }

    /// So many ranks up or down, stopping at either end.
    pub fn moved_by(self, steps: i8) -> Self {
        Self(self.0.saturating_add_signed(steps).clamp(1, Self::HIGHEST.0))
    }

    /// The named level that is most like it.
    pub const fn nearest_level(self) -> Level {
        match self.0 {
            ..=3 => Level::Easy,
            4..=7 => Level::Medium,
            8..=11 => Level::Hard,
            12.. => Level::Expert,
        }
    }

    pub const fn style(self) -> Style {
        LADDER[self.number() - 1]
    }
}

/// Whatever the computer can play as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(Level),
    Rank(Rank),
}

impl Strength {
    /// Whether it may look ahead, and so needs an engine.
    pub fn searches(self) -> bool {
        match self {
            Self::Level(level) => level.searches(),
            Self::Rank(rank) => rank > Rank::MEDIUM,
        }
    }

    /// A move made without looking ahead. For those that search, this is the stand-in.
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
