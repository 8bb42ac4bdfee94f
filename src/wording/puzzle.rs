//! Words for the puzzles.

use super::play;
use crate::puzzle::{Attempt, Puzzle};
use crate::rules::Cell;

pub const LOADING: &str = "Loading the puzzles…";
pub const NOT_LOADED: &str =
    "The puzzles could not be loaded. Check the connection, and try again.";
pub const DEFENDING: &str = "Computer is thinking…";
pub const UNCHECKED: &str = "Not checked";
pub const WRONG: &str = "Not that way";
pub const SOLVED: &str = "Solved!";

fn moves(count: u16) -> String {
    if count == 1 { "1 move".into() } else { format!("{count} moves") }
}

pub fn task(left: u16) -> String {
    format!("Win in {}", moves(left))
}

pub fn encouragement(attempt: &Attempt) -> String {
    match attempt.game == attempt.puzzle.game {
        true => format!("You play {}.", attempt.solver()),
        false => "Right so far.".into(),
    }
}

/// Why the move to `wrong` fails.
pub fn refutation(attempt: &Attempt, wrong: Cell) -> String {
    let (game, defender) = (&attempt.game, attempt.solver().other());
    let (name, allowed) = (|cell| game.shape().name(cell), moves(attempt.puzzle.moves()));
    match game.moves().last().filter(|&&last| last != wrong) {
        None => format!("{} fills the board, with no line.", name(wrong)),
        Some(&reply) if game.winning_lines().next().is_some() => {
            format!("{defender} answers {} with {}, and wins.", name(wrong), name(reply))
        }
        Some(&reply) => {
            format!(
                "{defender} answers {} with {}, and there is no win in {allowed}.",
                name(wrong),
                name(reply)
            )
        }
    }
}

/// Its entry in the list, such as "12. 5×5, 2 moves ✓".
pub fn title(index: usize, puzzle: &Puzzle, is_solved: bool) -> String {
    let (size, tick) = (play::size(puzzle.game.shape()), if is_solved { " ✓" } else { "" });
    format!("{}. {size}, {}{tick}", index + 1, moves(puzzle.moves()))
}

pub fn progress(solved: usize, all: usize) -> String {
    format!("{solved} of {all} solved")
}
