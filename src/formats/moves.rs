//! A list of moves as text: cell names run together, as in `b2a1c3`.

use super::ReadError;
use crate::rules::{Cell, Game, IllegalMove, Shape};

/// The names of these cells, run together.
pub fn write<'a>(shape: Shape, moves: impl IntoIterator<Item = &'a Cell>) -> String {
    let mut text = String::new();
    for &cell in moves {
        let (column, row) = shape.locate(cell);
        text.push(shape.column_letter(column));
        // Written digit by digit for speed: every tap saves each game that is in hand.
        let number = shape.row_number(row) as u8;
        text.extend((number >= 10).then_some(char::from(b'0' + number / 10)));
        text.push(char::from(b'0' + number % 10));
    }
    text
}

/// The cells that `text` names, with no check that they could be played. The error is the first
/// name that is no cell of the board.
pub fn cells(shape: Shape, text: &str) -> Result<Vec<Cell>, &str> {
    names(text).map(|name| shape.named(name).ok_or(name)).collect()
}

/// Plays the lower-case moves in `text`, which may be separated by spaces, commas, dashes or the
/// like. Only the last may be a forbidden move.
pub fn play(game: &mut Game, text: &str) -> Result<(), ReadError> {
    for name in names(text) {
        let number = game.move_number(game.moves().len() + 1);
        if !name.starts_with(|letter: char| letter.is_ascii_lowercase()) || name.len() == 1 {
            return Err(ReadError::NotACell { number, text: name.into() });
        }
        if let Some(foul) = game.foul() {
            let (cell, why) = (
                game.shape().name(game.moves()[game.moves().len() - 1]),
                IllegalMove::Forbidden(foul),
            );
            return Err(ReadError::IllegalMove { number: number - 1, cell, why });
        }
        let played = game
            .shape()
            .named(name)
            .ok_or(IllegalMove::OffBoard)
            .and_then(|cell| game.replay(cell));
        played.map_err(|why| ReadError::IllegalMove { number, cell: name.into(), why })?;
    }
    Ok(())
}

/// Splits a text into what should be cell names: each is one character and the digits after it.
fn names(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let from_letter = rest.trim_start_matches(is_separator);
        let letter = from_letter.chars().next()?;
        rest = from_letter[letter.len_utf8()..].trim_start_matches(|c: char| c.is_ascii_digit());
        Some(&from_letter[..from_letter.len() - rest.len()])
    })
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '+' | '_' | '-' | '、' | '\u{2010}'..='\u{2015}')
}
