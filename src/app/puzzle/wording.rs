//! Words for the puzzles.

use super::attempt::Attempt;
use super::position::Puzzle;
use crate::app::board::Pieces;
use crate::app::board::wording::size;
use crate::language::{say, text};
use crate::rules::Cell;

pub fn encouragement(attempt: &Attempt, pieces: Pieces) -> String {
    if attempt.game == attempt.puzzle.game {
        say("puzzle.side", &[("mark", &pieces[attempt.solver()])])
    } else {
        text("puzzle.right").into()
    }
}

/// Why the move to `wrong` fails.
pub fn refutation(attempt: &Attempt, wrong: Cell, pieces: Pieces) -> String {
    let (game, mark, count) =
        (&attempt.game, pieces[attempt.solver().other()], attempt.puzzle.moves());
    let last = game.moves().last().copied().unwrap_or(wrong);
    let key = match game.winning_lines().next() {
        _ if last == wrong => "puzzle.fills",
        Some(_) => "puzzle.loses",
        None => "puzzle.too-slow",
    };
    let [cell, reply] = [wrong, last].map(|cell| game.shape().name(cell));
    say(key, &[("mark", &mark), ("cell", &cell), ("reply", &reply), ("count", &count)])
}

/// Its entry in the list, such as "12. 5×5, 2 moves ✓".
pub fn title(index: usize, puzzle: &Puzzle, is_solved: bool) -> String {
    let (number, size) = (index + 1, size(puzzle.game.shape()));
    let entry =
        say("puzzle.entry", &[("number", &number), ("size", &size), ("count", &puzzle.moves())]);
    entry + if is_solved { " ✓" } else { "" }
}
