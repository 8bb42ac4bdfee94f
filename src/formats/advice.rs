//! The engine's advice as text, for the worker's replies and for the save.
//!
//! A move, its verdict and its line are one word, such as `b2:W2:b2a1c3`.

use super::moves;
use crate::engine::{Advice, Verdict};
use crate::rules::{Cell, Game, Shape};

pub fn write(shape: Shape, Advice { cell, verdict, line }: &Advice) -> String {
    format!("{}:{}:{}", shape.name(*cell), write_verdict(*verdict), moves::write(shape, line))
}

/// Reads one word of advice. `None` unless its move and its line can be played in `game`.
pub fn read(game: &Game, word: &str) -> Option<Advice> {
    let mut parts = word.splitn(3, ':').skip(1);
    let (cell, verdict) = (read_cell(game, word)?, read_verdict(parts.next()?)?);
    Some(Advice { cell, verdict, line: read_line(game, parts.next().unwrap_or(""))? })
}

/// Reads moves. `None` unless they can be played, one after another, in `game`.
pub fn read_line(game: &Game, text: &str) -> Option<Vec<Cell>> {
    let mut end = game.clone();
    moves::play(&mut end, text).ok()?;
    end.foul().is_none().then(|| end.moves()[game.moves().len()..].to_vec())
}

/// Reads the move that a word begins with. `None` unless it can be played in `game`.
pub fn read_cell(game: &Game, word: &str) -> Option<Cell> {
    let cell = game.shape().named(word.split(':').next()?)?;
    game.clone().play(cell).ok().map(|()| cell)
}

pub fn write_verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(moves) => format!("W{moves}"),
        Verdict::Draw => "D0".into(),
        Verdict::Loss(moves) => format!("L{moves}"),
        Verdict::Estimate(chances) => format!("C{chances}"),
    }
}

pub fn read_verdict(text: &str) -> Option<Verdict> {
    let (letter, number) = text.split_at_checked(1)?;
    match (letter, number.parse().ok()?) {
        ("W", moves) => Some(Verdict::Win(moves)),
        ("D", _) => Some(Verdict::Draw),
        ("L", moves) => Some(Verdict::Loss(moves)),
        ("C", chances @ 1..100) => Some(Verdict::Estimate(chances as u8)),
        // A hint in a save of version 3 looked poor, even or good.
        ("E", lean @ 0..3) => Some(Verdict::Estimate(25 + 25 * lean as u8)),
        _ => None,
    }
}
