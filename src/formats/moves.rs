//! A list of moves as text: cell names run together, as in `b2a1c3`.

use super::ReadError;
use crate::rules::{Cell, Game, IllegalMove, Shape};

/// The names of these cells, run together.
pub fn write<'a>(shape: Shape, moves: impl IntoIterator<Item = &'a Cell>) -> String {
    let mut text = String::new();
    for &cell in moves {
        let (column, row) = shape.locate(cell);
        text.push(shape.column_letter(column));
        // Written digit by digit for speed: every tap saves each game that Undo can reach.
        let number = shape.row_number(row) as u8;
        text.extend((number >= 10).then_some(char::from(b'0' + number / 10)));
        text.push(char::from(b'0' + number % 10));
    }
    text
}

/// Reads the cells that [`write()`] wrote, without checking that the moves are legal.
pub fn cells(shape: Shape, text: &str) -> Vec<Cell> {
    let mut rest = text;
    let next = || {
        let end =
            rest.get(1..)?.find(|c: char| !c.is_ascii_digit()).map_or(rest.len(), |at| at + 1);
        let name;
        (name, rest) = rest.split_at(end);
        shape.named(name)
    };
    std::iter::from_fn(next).collect()
}

/// Plays the lower-case moves in `text`, which may be separated by spaces, commas, dashes or the
/// like.
pub fn play(game: &mut Game, text: &str) -> Result<(), ReadError> {
    let mut rest = text.trim_start_matches(is_separator);
    while let Some(letter) = rest.chars().next() {
        let after_number =
            rest[letter.len_utf8()..].trim_start_matches(|c: char| c.is_ascii_digit());
        let name = &rest[..rest.len() - after_number.len()];
        let number = game.moves().len() + 1;
        if !letter.is_ascii_lowercase() || name.len() == 1 {
            return Err(ReadError::NotACell { number, text: name.into() });
        }
        let played =
            game.shape().named(name).ok_or(IllegalMove::OffBoard).and_then(|cell| game.play(cell));
        played.map_err(|why| ReadError::IllegalMove { number, cell: name.into(), why })?;
        rest = after_number.trim_start_matches(is_separator);
    }
    Ok(())
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '+' | '_' | '-' | '、' | '\u{2010}'..='\u{2015}')
}
