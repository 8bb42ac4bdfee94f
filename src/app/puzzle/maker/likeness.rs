//! Telling that two positions are the same but for turning, mirroring, shifting or swapping sides.

use crate::rules::Game;

/// The board's width, and each mark's place with whether it belongs to the side to move.
pub type Outline = (usize, Vec<(isize, isize, bool)>);

/// The same for all positions that are alike.
pub fn outline(game: &Game) -> Outline {
    let least = (0..8).map(|symmetry| marks(game, symmetry)).min();
    (game.shape().columns(), least.unwrap_or_default())
}

/// Places are counted from the first mark's.
fn marks(game: &Game, symmetry: u8) -> Vec<(isize, isize, bool)> {
    let place = |&cell| {
        let (x, y) = game.shape().locate(cell);
        let (x, y) = if symmetry & 1 == 0 { (x, y) } else { (y, x) };
        let flipped =
            |bit, at: usize| if symmetry & bit == 0 { at as isize } else { -(at as isize) };
        (flipped(2, x), flipped(4, y), game.board().mark(cell) == Some(game.turn()))
    };
    let mut marks: Vec<_> = game.moves().iter().map(place).collect();
    marks.sort_unstable();
    let (left, top, _) = marks[0];
    marks.into_iter().map(|(x, y, is_own)| (x - left, y - top, is_own)).collect()
}
