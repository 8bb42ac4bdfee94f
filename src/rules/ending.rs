//! The ways in which a game ends.

use super::{Game, Mark, Outcome};

/// 3×3 is never called a draw: playing its last cells is quicker than reading the offer.
const CELLS_OF_THE_CLASSIC_BOARD: usize = 9;

/// How a game ended. The first two follow from the moves; the others are declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This mark made a line.
    Line(Mark),
    /// The board filled up with no line.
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
            Self::Resigned(loser) => Outcome::Won(loser.other()),
            Self::Stated(outcome) => outcome,
        }
    }

    /// Whether someone's word ended the game, and not a move.
    pub const fn is_declared(self) -> bool {
        !matches!(self, Self::Line(_) | Self::FullBoard)
    }
}

impl Game {
    /// The ending that the board itself shows, if any.
    pub fn ending(&self) -> Option<Ending> {
        Some(self.outcome()?.winner().map_or(Ending::FullBoard, Ending::Line))
    }

    /// Whether the game is unfinished, but neither side has a line that its remaining moves could
    /// fill.
    pub(crate) fn can_be_called_a_draw(&self) -> bool {
        let (shape, board) = (self.shape(), self.board());
        let free = shape.area() - self.moves().len();
        let could_win = |mark: Mark| {
            let moves_left = (free + usize::from(mark == self.turn())) / 2;
            shape.lines().any(|line| {
                board.is_live(line, mark) && board.count(line, mark) + moves_left >= shape.line()
            })
        };
        shape.area() > CELLS_OF_THE_CLASSIC_BOARD
            && free > 0
            && !Mark::BOTH.into_iter().any(could_win)
    }
}
