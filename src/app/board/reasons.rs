//! What a move does, in words: by rows and columns on small boards, and in gomoku's terms on large
//! ones.

use super::scene::Band;
use super::wording::{line, verdict};
use crate::engine::{Advice, Motif, MoveEffect, Reason, Run, Verdict, strongest_line};
use crate::language::{say, text};
use crate::rules::{Cell, Game, Line, Shape};

/// Threats have names, such as "open three", only with this line length.
pub const GOMOKU_LINE: usize = 5;

/// A sentence that names the advised cell, what the move does, and what it leads to.
pub fn advice(game: &Game, &Advice { cell, verdict: leads_to, .. }: &Advice) -> String {
    let (shape, name) = (game.shape(), game.shape().name(cell));
    if let Reason::Completes(made) = Reason::of(game, cell) {
        return say("hint.completes", &[("cell", &name), ("line", &line(shape, made))]);
    }
    if let Some(effect) = move_effect(game, cell) {
        return effect_and_result(shape, &effect, leads_to);
    }
    let key = match leads_to {
        Verdict::Win(_) => "hint.wins",
        Verdict::Draw => "hint.draws",
        Verdict::Loss(_) => "hint.loses",
        Verdict::Estimate(_) => "hint.strongest",
    };
    let sentence = say(key, &[("cell", &name), ("result", &verdict(shape, leads_to))]);
    match quiet_lines(game, cell) {
        _ if leads_to.sign() < 0 => sentence,
        [Some(_), Some(_)] => format!("{sentence} {}", text("hint.builds-and-hinders")),
        [Some(_), None] => format!("{sentence} {}", text("hint.builds")),
        [None, Some(_)] => format!("{sentence} {}", text("hint.hinders")),
        [None, None]
            if game
                .shape()
                .lines_through(cell)
                .any(|line| game.board().is_live(line, game.turn())) =>
        {
            format!("{sentence} {}", text("hint.has-room"))
        }
        [None, None] => sentence,
    }
}

/// The lines that [`advice`] speaks of, for drawing them on the board.
pub fn bands_of_advice(game: &Game, &Advice { cell, verdict, .. }: &Advice) -> Vec<Band> {
    let is_quiet = Reason::of(game, cell) == Reason::Quiet && Motif::of(game, cell).is_none();
    if !is_quiet || verdict.sign() < 0 {
        return bands(game, cell);
    }
    let lines = quiet_lines(game, cell).into_iter().zip([true, false]);
    lines.filter_map(|(line, is_own)| Some(Band { ends: line?.ends(), is_own })).collect()
}

/// The mover's own line that a quiet move adds to, and the other side's that it gets in the way of.
fn quiet_lines(game: &Game, cell: Cell) -> [Option<Line>; 2] {
    [game.turn(), game.turn().other()].map(|mark| strongest_line(game.board(), mark, cell))
}

/// A clause on the threat that playing the free `cell` makes or blocks, if there is one.
pub fn move_effect(game: &Game, cell: Cell) -> Option<String> {
    match Motif::of(game, cell) {
        Some(motif) => Some(motif_in_words(game.shape(), cell, &motif)),
        None => reason_in_words(game.shape(), cell, Reason::of(game, cell)),
    }
}

/// The runs that [`move_effect`] names, for drawing them on the board.
pub fn bands(game: &Game, cell: Cell) -> Vec<Band> {
    let Some(Motif { effect, runs }) = Motif::of(game, cell) else { return Vec::new() };
    runs.iter()
        .map(|run| Band::of(run, matches!(effect, MoveEffect::Makes | MoveEffect::Traps)))
        .collect()
}

fn motif_in_words(shape: Shape, cell: Cell, Motif { effect, runs }: &Motif) -> String {
    let both = |first: String, second: String| {
        say("threat.both", &[("first", &first), ("second", &second)])
    };
    let threat = runs.iter().map(|each| run(shape, each)).reduce(both).unwrap_or_default();
    let key = match (effect, runs.len()) {
        (MoveEffect::Blocks, _) => "deed.blocks-threat",
        (MoveEffect::Traps, _) => "deed.traps",
        (MoveEffect::Makes, 1) => "deed.makes",
        (MoveEffect::Makes, _) => "deed.makes-double",
        (MoveEffect::Prevents, _) => "deed.stops-double",
    };
    say(key, &[("cell", &shape.name(cell)), ("threat", &threat)])
}

fn reason_in_words(shape: Shape, cell: Cell, reason: Reason) -> Option<String> {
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

/// A run in words, such as "the open three from f7 to h9".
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
    // Name the ends from left to right, or upwards in a column, as the coordinates count.
    if shape.locate(ends[0]).0 >= shape.locate(ends[1]).0 {
        ends.reverse();
    }
    let [first, last] = ends.map(|cell| shape.name(cell));
    say(key, &[("count", &run.cells.len()), ("first", &first), ("last", &last)])
}

/// A sentence that joins what a move does to what it leads to.
fn effect_and_result(shape: Shape, effect: &str, leads_to: Verdict) -> String {
    let key = match leads_to {
        Verdict::Win(_) => "hint.deed-wins",
        Verdict::Loss(_) => "hint.deed-loses",
        Verdict::Draw | Verdict::Estimate(_) => "hint.deed",
    };
    say(key, &[("deed", &effect), ("result", &verdict(shape, leads_to))])
}
