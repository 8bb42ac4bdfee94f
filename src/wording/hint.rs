//! Words for hints on large boards, in gomoku's own terms, and for a win that is being shown.

use super::advice::{deed_and_result, hint};
use crate::engine::{Advice, Deed, Hint, Motif, Reason, Run};
use crate::rules::{Game, Shape};

pub const ONLY_SHOWING: &str = "Against the longest defence known.";

/// The line length whose threats have names.
const GOMOKU_LINE: usize = 5;

pub fn advice(game: &Game, &Advice { cell, verdict, .. }: &Advice) -> String {
    let shape = game.shape();
    let Some(Motif { deed, runs }) = Motif::of(game, cell) else {
        return hint(shape, Hint { cell, reason: Reason::of(game, cell), verdict });
    };
    let named = runs.iter().map(|each| run(shape, each)).collect::<Vec<_>>().join(" and ");
    let deed = match (deed, runs.len()) {
        (Deed::Blocks, _) => format!("blocks {named}"),
        (Deed::Makes, 1) => format!("makes {named}"),
        (Deed::Makes, _) => format!("makes a double threat ({named})"),
        (Deed::Prevents, _) => format!("stops a double threat ({named})"),
    };
    deed_and_result(shape, cell, &deed, verdict)
}

/// Such as "the open three from f7 to h9".
fn run(shape: Shape, run: &Run) -> String {
    let kind = match (shape.line(), run.cells.len()) {
        (GOMOKU_LINE, 3) => "three".into(),
        (GOMOKU_LINE, _) => "four".into(),
        (_, marks) => format!("run of {marks}"),
    };
    let mut ends = <[_; 2]>::from(run.ends());
    // From left to right, and up a column, as the names count.
    if shape.locate(ends[0]).0 >= shape.locate(ends[1]).0 {
        ends.reverse();
    }
    let [first, last] = ends.map(|cell| shape.name(cell));
    format!("the {}{kind} from {first} to {last}", if run.is_open { "open " } else { "" })
}

/// The move that has just been shown, which is the last in `game`.
pub fn demonstration(game: &Game, step: usize, steps: usize) -> String {
    let cell = game.moves().last().map_or(String::new(), |&cell| game.shape().name(cell));
    match step == steps {
        true => format!("{} would win at {cell}", game.turn().other()),
        false => format!("{step} of {steps}: {} plays {cell}", game.turn().other()),
    }
}
