//! Words for hints on large boards, in gomoku's own terms, and for a win that is being shown.

use super::advice::{deed_and_result, hint};
use crate::engine::{Advice, Deed, Hint, Motif, Reason, Run};
use crate::language::say;
use crate::rules::{Game, Shape};

/// The line length whose threats have names.
const GOMOKU_LINE: usize = 5;

pub fn advice(game: &Game, &Advice { cell, verdict, .. }: &Advice) -> String {
    let shape = game.shape();
    let Some(Motif { deed, runs }) = Motif::of(game, cell) else {
        return hint(shape, Hint { cell, reason: Reason::of(game, cell), verdict });
    };
    let both = |first: String, second: String| {
        say("threat.both", &[("first", &first), ("second", &second)])
    };
    let threat = runs.iter().map(|each| run(shape, each)).reduce(both).unwrap_or_default();
    let key = match (deed, runs.len()) {
        (Deed::Blocks, _) => "deed.blocks-threat",
        (Deed::Makes, 1) => "deed.makes",
        (Deed::Makes, _) => "deed.makes-double",
        (Deed::Prevents, _) => "deed.stops-double",
    };
    deed_and_result(shape, &say(key, &[("cell", &shape.name(cell)), ("threat", &threat)]), verdict)
}

/// Such as "the open three from f7 to h9".
fn run(shape: Shape, run: &Run) -> String {
    let key = match (shape.line(), run.cells.len(), run.is_open) {
        (GOMOKU_LINE, 3, false) => "threat.three",
        (GOMOKU_LINE, 3, true) => "threat.open-three",
        (GOMOKU_LINE, _, false) => "threat.four",
        (GOMOKU_LINE, _, true) => "threat.open-four",
        (_, _, false) => "threat.run",
        (_, _, true) => "threat.open-run",
    };
    let mut ends = <[_; 2]>::from(run.ends());
    // From left to right, and up a column, as the names count.
    if shape.locate(ends[0]).0 >= shape.locate(ends[1]).0 {
        ends.reverse();
    }
    let [first, last] = ends.map(|cell| shape.name(cell));
    say(key, &[("count", &run.cells.len()), ("first", &first), ("last", &last)])
}

/// The move that has just been shown, which is the last in `game`.
pub fn demonstration(game: &Game, step: usize, steps: usize) -> String {
    let cell = game.moves().last().map_or(String::new(), |&cell| game.shape().name(cell));
    let (key, mark) =
        (if step == steps { "showing.end" } else { "showing.step" }, game.turn().other());
    say(key, &[("number", &step), ("total", &steps), ("mark", &mark), ("cell", &cell)])
}
