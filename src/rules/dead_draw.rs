//! When a game may be called a draw before the board is full.

use super::{Game, Mark};

/// 3×3 is never called a draw: playing its last cells is quicker than reading the offer.
const CELLS_OF_THE_CLASSIC_BOARD: usize = 9;

impl Game {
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
            && !Mark::BOTH.into_iter().any(could_win)
            && self.outcome().is_none()
    }
}
