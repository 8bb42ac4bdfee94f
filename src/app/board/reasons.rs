//! What a move does, in words: on small boards by their lines, and on large ones in gomoku's own terms.

use super::wording::{line, verdict};
use crate::engine::{Advice, Deed, Hint, Motif, Reason, Run, Verdict};
use crate::language::say;
use crate::rules::{Cell, Game, Shape};

/// The line length whose threats have names.
const GOMOKU_LINE: usize = 5;

/// A sentence: the cell, what it does, and what it leads to.
pub fn advice(game: &Game, &Advice { cell, verdict, .. }: &Advice) -> String {
    let shape = game.shape();
    match Motif::of(game, cell) {
        Some(motif) => deed_and_result(shape, &deed_of_motif(shape, cell, &motif), verdict),
        None => hint(shape, Hint { cell, reason: Reason::of(game, cell), verdict }),
    }
}

/// The same, by lines alone.
pub fn hint(shape: Shape, hint: Hint) -> String {
    let cell = shape.name(hint.cell);
    if let Reason::Completes(made) = hint.reason {
        return say("hint.completes", &[("cell", &cell), ("line", &line(shape, made))]);
    }
    if let Some(deed) = deed_of_reason(shape, hint.cell, hint.reason) {
        return deed_and_result(shape, &deed, hint.verdict);
    }
    let key = match hint.verdict {
        Verdict::Win(_) => "hint.wins",
        Verdict::Draw => "hint.draws",
        Verdict::Loss(_) => "hint.loses",
        Verdict::Estimate(_) => "hint.strongest",
    };
    say(key, &[("cell", &cell), ("result", &verdict(shape, hint.verdict))])
}

/// A clause on the threat that playing the free `cell` makes or meets, if there is one.
pub fn deed(game: &Game, cell: Cell) -> Option<String> {
    match Motif::of(game, cell) {
        Some(motif) => Some(deed_of_motif(game.shape(), cell, &motif)),
        None => deed_of_reason(game.shape(), cell, Reason::of(game, cell)),
    }
}

/// The ends of the runs that such a clause names.
pub fn threats(game: &Game, cell: Cell) -> Vec<(Cell, Cell)> {
    Motif::of(game, cell).map_or(Vec::new(), |motif| motif.runs.iter().map(Run::ends).collect())
}

fn deed_of_motif(shape: Shape, cell: Cell, Motif { deed, runs }: &Motif) -> String {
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
    say(key, &[("cell", &shape.name(cell)), ("threat", &threat)])
}

fn deed_of_reason(shape: Shape, cell: Cell, reason: Reason) -> Option<String> {
    let cell = shape.name(cell);
    let on = |key, which| say(key, &[("cell", &cell), ("line", &line(shape, which))]);
    Some(match reason {
        Reason::Blocks(blocked) => on("deed.blocks", blocked),
        Reason::Threatens(threat) => on("deed.threatens", threat),
        Reason::Forks => say("deed.forks", &[("cell", &cell)]),
        Reason::StopsFork => say("deed.stops-fork", &[("cell", &cell)]),
        Reason::Completes(_) | Reason::Quiet => return None,
    })
}

/// Such as "the open three from f7 to h9".
pub fn run(shape: Shape, run: &Run) -> String {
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

/// What a move does, and what it leads to.
fn deed_and_result(shape: Shape, deed: &str, leads_to: Verdict) -> String {
    let key = match leads_to {
        Verdict::Win(_) => "hint.deed-wins",
        Verdict::Loss(_) => "hint.deed-loses",
        Verdict::Draw | Verdict::Estimate(_) => "hint.deed",
    };
    say(key, &[("deed", &deed), ("result", &verdict(shape, leads_to))])
}
