//! How much work a proof looks like. These are a proof-number search's proof numbers.

use crate::engine::search::Score;

/// A win looks twice as easy for each of these in the network's value, up to the greatest.
const VALUE_TO_HALVE: f32 = 0.57;
const GREATEST_VALUE: f32 = 6.0;
/// It looks twice as hard for each of these in a move's gap, up to the greatest.
const GAP_TO_DOUBLE: f32 = 170.0;
const GREATEST_GAP: i32 = 2_000;
/// Once the move has been tried its gap counts for less, but still counts.
const GAP_TO_DOUBLE_FOR_GOOD: f32 = 380.0;

/// The work still needed to prove that the side to move wins, and that it loses.
#[derive(Clone, Copy)]
pub struct Effort {
    pub to_win: f32,
    pub to_lose: f32,
}

impl Effort {
    pub const ANY: Self = Self { to_win: f32::INFINITY, to_lose: f32::INFINITY };
    /// On a full board there is neither to prove.
    pub const IN_VAIN: Self = Self { to_win: 1e9, to_lose: 1e9 };

    /// For a move that has not been tried, in a position of this `value`.
    pub fn guess(value: f32, gap: i32) -> Self {
        let promise = value.clamp(-GREATEST_VALUE, GREATEST_VALUE) / VALUE_TO_HALVE
            - gap.min(GREATEST_GAP) as f32 / GAP_TO_DOUBLE;
        Self { to_win: exp2(-promise), to_lose: exp2(promise) }
    }

    /// How many times harder than it seems a win by such a move is taken to be.
    pub fn handicap(gap: i32) -> f32 {
        exp2(gap.min(GREATEST_GAP) as f32 / GAP_TO_DOUBLE_FOR_GOOD)
    }

    /// From the opponent's side.
    pub const fn flipped(self) -> Self {
        Self { to_win: self.to_lose, to_lose: self.to_win }
    }

    pub fn exceeds(self, most: Self) -> bool {
        self.to_win > most.to_win || self.to_lose > most.to_lose
    }
}

/// How far the hunt has come with a position.
#[derive(Clone, Copy)]
pub enum Progress {
    /// Counted from that position, so that it holds at any ply.
    Proved(Score),
    Open(Effort),
}

impl Progress {
    /// The same for the move that led there.
    pub fn before(self) -> Self {
        match self {
            Self::Proved(score) => Self::Proved(-score.nearer_by(-1)),
            Self::Open(effort) => Self::Open(effort.flipped()),
        }
    }
}

/// Two to this power, near enough: a float's bits, read as a whole number, are nearly its
/// logarithm. That is quick, and the same on every device.
fn exp2(power: f32) -> f32 {
    f32::from_bits(((power + 127.0) * (1 << 23) as f32) as u32)
}
