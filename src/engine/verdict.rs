//! What a move leads to.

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
    /// Not proved: the mover's chances, from 1 to 99.
    Estimate(u8),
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

    /// The score that the mover can expect between strong players, in percent. Only a proof gives 0
    /// or 100.
    pub const fn chances(self) -> u8 {
        match self {
            Self::Win(_) => 100,
            Self::Draw => 50,
            Self::Loss(_) => 0,
            Self::Estimate(chances) => chances,
        }
    }

    /// A key that sorts verdicts from the quickest loss up to the quickest win.
    pub(crate) const fn sort_key(self) -> (u8, i32) {
        let among_equals = match self {
            Self::Win(moves) => -(moves as i32),
            Self::Loss(moves) => moves as i32,
            Self::Draw => 1,
            Self::Estimate(_) => 0,
        };
        (self.chances(), among_equals)
    }

    /// The verdict on a move, given the verdict on the best reply to it.
    pub(crate) const fn before(reply: Self) -> Self {
        match reply {
            Self::Win(moves) => Self::Loss(moves),
            Self::Draw => Self::Draw,
            Self::Loss(moves) => Self::Win(moves.saturating_add(1)),
            Self::Estimate(chances) => Self::Estimate(100 - chances),
        }
    }

    /// The verdict on the best reply to a move, given the verdict on that move.
    pub(crate) const fn after(played: Self) -> Self {
        match played {
            Self::Win(moves) => Self::Loss(moves.saturating_sub(1)),
            Self::Loss(moves) => Self::Win(moves),
            Self::Draw | Self::Estimate(_) => Self::before(played),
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

/// How a search came to its move.
pub struct Thinking {
    /// The depth of the last iteration that was begun.
    pub plies: i32,
    pub verdict: Verdict,
    pub points: i32,
    /// The principal variation: the move, and those that the search expects after it.
    pub line: Vec<Cell>,
}
