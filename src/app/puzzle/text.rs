//! The list of puzzles. Each line is a position as a link, a space, and its solution.

#[cfg(feature = "tuner")]
use super::maker;
use super::position::Puzzle;
use crate::formats::{link, moves};

/// `None` unless it is a list, with every solution legal and played to the end.
pub fn read(text: &str) -> Option<Vec<Puzzle>> {
    let puzzle = |line: &str| {
        let (position, solution) = line.split_once(' ')?;
        let game = link::read(position).ok()??.game;
        let mut end = game.clone();
        moves::play(&mut end, solution).ok()?;
        end.outcome()?;
        Some(Puzzle { solution: end.moves()[game.moves().len()..].to_vec(), game })
    };
    text.lines().map(puzzle).collect::<Option<Vec<_>>>().filter(|list| !list.is_empty())
}

/// Makes the puzzles afresh.
#[cfg(feature = "tuner")]
pub fn make() -> String {
    let line = |Puzzle { game, solution }: Puzzle| {
        let (shape, list) = (game.shape(), |cells| moves::write(game.shape(), cells));
        let (line, columns, rows) = (shape.line(), shape.columns(), shape.rows());
        format!(
            "moves={}&line={line}&board={columns}x{rows} {}\n",
            list(game.moves()),
            list(&solution)
        )
    };
    maker::make(1).into_iter().map(line).collect()
}
