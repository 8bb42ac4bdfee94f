//! Telling that two positions are the same but for turning, mirroring, shifting or swapping sides.

use tictactoe::rules::{Game, Symmetry};

/// The board's width, and each mark's place with whether it belongs to the side to move.
pub type Outline = (usize, Vec<(isize, isize, bool)>);

/// A value that is equal for all positions that are alike.
pub fn outline(game: &Game) -> Outline {
    let least = game.shape().symmetries().map(|symmetry| marks(game, symmetry)).min();
    (game.shape().columns(), least.unwrap_or_default())
}

/// The marks of one mirror image, with each place counted from the first mark's.
fn marks(game: &Game, symmetry: Symmetry) -> Vec<(isize, isize, bool)> {
    let place = |&cell| {
        let (x, y) = game.shape().locate(game.shape().image(symmetry, cell));
        (x as isize, y as isize, game.board().mark(cell) == Some(game.turn()))
    };
    let mut marks: Vec<_> = game.moves().iter().map(place).collect();
    marks.sort_unstable();
    let (left, top, _) = marks[0];
    marks.into_iter().map(|(x, y, is_own)| (x - left, y - top, is_own)).collect()
}
