//! What a move leads to.

use std::cmp::Ordering;

use crate::rules::Cell;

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
    pub(crate) const fn is_proved(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }

    /// 1 for a win, −1 for a loss, and 0 for a draw or an estimate.
    pub(crate) const fn sign(self) -> i8 {
        match self {
            Self::Win(_) => 1,
            Self::Draw | Self::Estimate(_) => 0,
            Self::Loss(_) => -1,
        }
    }

    /// A key that sorts verdicts from the quickest loss up to the quickest win.
    pub(crate) const fn sort_key(self) -> (i8, i32) {
        match self {
            Self::Win(moves) => (1, -(moves as i32)),
            Self::Draw | Self::Estimate(_) => (0, 0),
            Self::Loss(moves) => (-1, moves as i32),
        }
    }

    /// The verdict on a move, given the verdict on the best reply to it.
    const fn before(reply: Self) -> Self {
        match reply {
            Self::Win(moves) => Self::Loss(moves),
            Self::Draw => Self::Draw,
            Self::Loss(moves) => Self::Win(moves + 1),
            Self::Estimate(lean) => Self::Estimate(lean.reverse()),
        }
    }
}

/// A move with its verdict, and with the search's score in points if the verdict is an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated {
    pub cell: Cell,
    pub verdict: Verdict,
    pub points: i32,
}

impl Rated {
    /// A rated move. The `points` matter only if nothing is proved.
    pub const fn new(cell: Cell, verdict: Verdict, points: i32) -> Self {
        Self { cell, verdict, points }
    }

    /// The move to `cell`, given the best `reply` to it.
    pub const fn answered_by(cell: Cell, reply: Self) -> Self {
        Self::new(cell, Verdict::before(reply.verdict), -reply.points)
    }
}
