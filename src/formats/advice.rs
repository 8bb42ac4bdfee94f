//! The engine's advice as text, for the worker's replies and for the save.
//!
//! A move, its verdict and its line are one word, such as `b2:W2:b2a1c3`.

use super::moves;
use crate::engine::{Advice, Judgement, PROVED_LEAD, Verdict};
use crate::rules::{Cell, Game, Shape};

pub fn write(shape: Shape, Advice { cell, verdict, line }: &Advice) -> String {
    format!("{}:{}", write_outcome(shape, *cell, *verdict), moves::write(shape, line))
}

/// Writes only a move and its verdict, such as `b2:W2`.
pub fn write_outcome(shape: Shape, cell: Cell, verdict: Verdict) -> String {
    format!("{}:{}", shape.name(cell), write_verdict(verdict))
}

/// Reads one word of advice. `None` unless its move and its line can be played in `game`.
pub fn read(game: &Game, word: &str) -> Option<Advice> {
    let (cell, verdict) = read_outcome(game, word)?;
    let mut end = game.clone();
    moves::play(&mut end, word.splitn(3, ':').nth(2).unwrap_or("")).ok()?;
    Some(Advice { cell, verdict, line: end.moves()[game.moves().len()..].to_vec() })
}

/// Reads the move and the verdict that a word begins with.
pub fn read_outcome(game: &Game, word: &str) -> Option<(Cell, Verdict)> {
    Some((read_cell(game, word)?, read_verdict(word.split(':').nth(1)?)?))
}

/// Reads the move that a word begins with. `None` unless it can be played in `game`.
pub fn read_cell(game: &Game, word: &str) -> Option<Cell> {
    let cell = game.shape().named(word.split(':').next()?)?;
    game.clone().play(cell).ok().map(|()| cell)
}

/// Writes the lead, the move that was played and any better move, with commas between.
pub fn write_judgement(shape: Shape, Judgement { lead, played, better }: &Judgement) -> String {
    let moves =
        [played].into_iter().chain(better).map(|advice| format!(",{}", write(shape, advice)));
    lead.to_string() + &moves.collect::<String>()
}

/// Reads a judgement of the last move of `game`.
pub fn read_judgement(game: &Game, word: &str) -> Option<Judgement> {
    let (mut before, mut parts) = (game.clone(), word.split(','));
    let cell = before.undo()?;
    let lead =
        parts.next()?.parse().ok().filter(|lead| (-PROVED_LEAD..=PROVED_LEAD).contains(lead))?;
    let played = read(&before, parts.next()?).filter(|played| played.cell == cell)?;
    let better = match parts.next() {
        Some(part) => Some(read(&before, part)?),
        None => None,
    };
    Some(Judgement { lead, played, better })
}

fn write_verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(moves) => format!("W{moves}"),
        Verdict::Draw => "D0".into(),
        Verdict::Loss(moves) => format!("L{moves}"),
        Verdict::Estimate(lean) => format!("E{}", lean as i8 + 1),
    }
}

fn read_verdict(text: &str) -> Option<Verdict> {
    let (letter, number) = text.split_at_checked(1)?;
    let number: u16 = number.parse().ok()?;
    match letter {
        "W" => Some(Verdict::Win(number)),
        "D" => Some(Verdict::Draw),
        "L" => Some(Verdict::Loss(number)),
        "E" => Some(Verdict::Estimate(number.cmp(&1))),
        _ => None,
    }
}
