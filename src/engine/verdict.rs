//! What a move leads to.

use std::cmp::Ordering;

/// What a move leads to with best play, for the player who makes it.
///
/// Distances count the winner's moves. They are exact on boards of up to 25
/// cells, and upper bounds on larger ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Proved: a win in this many moves, the move itself included.
    Win(u16),
    /// Proved: a draw.
    Draw,
    /// Proved: the opponent wins in this many moves.
    Loss(u16),
    /// Not proved: it looks better than even, about even, or worse.
    Estimate(Ordering),
}

impl Verdict {
    pub(super) const fn is_proved(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }

    /// The verdict on a move, given the verdict on the best reply to it.
    pub(super) const fn before(reply: Self) -> Self {
        match reply {
            Self::Win(moves) => Self::Loss(moves),
            Self::Draw => Self::Draw,
            Self::Loss(moves) => Self::Win(moves + 1),
            Self::Estimate(lean) => Self::Estimate(lean.reverse()),
        }
    }
}
