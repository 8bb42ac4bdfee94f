//! The ways in which a game ends.

use super::Mark;

/// Who won a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This mark won.
    Won(Mark),
    /// Neither side won.
    Draw,
}

impl Outcome {
    /// The mark that won, if one did.
    pub const fn winner(self) -> Option<Mark> {
        if let Self::Won(mark) = self { Some(mark) } else { None }
    }
}

/// How a game ended. The first three follow from the moves; the others are declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This mark made a line.
    Line(Mark),
    /// This mark, which is Black, played a forbidden point.
    Foul(Mark),
    /// The side to move has nowhere to play, and nobody has a line.
    FullBoard,
    /// A player ended a game that neither side could still win.
    CalledDraw,
    /// This mark gave up.
    Resigned(Mark),
    /// A record from elsewhere gives this result, and no reason.
    Stated(Outcome),
}

impl Ending {
    /// Who won, if anyone did.
    pub const fn outcome(self) -> Outcome {
        match self {
            Self::Line(winner) => Outcome::Won(winner),
            Self::FullBoard | Self::CalledDraw => Outcome::Draw,
            Self::Foul(loser) | Self::Resigned(loser) => Outcome::Won(loser.other()),
            Self::Stated(outcome) => outcome,
        }
    }

    /// Whether someone's word ended the game, and not a move.
    pub const fn is_declared(self) -> bool {
        !matches!(self, Self::Line(_) | Self::Foul(_) | Self::FullBoard)
    }
}
