//! A game as other gomoku sites write it: a list of cell names, with no board.

use super::{ReadError, fragment, moves};
use crate::rules::{Game, Mark, Shape};

/// Where a list is played if it does not fit the board on screen.
const GOMOKU: Shape = Shape::GOMOKU;

/// Whether a fragment that has no key of a link begins as a list of moves would.
pub fn begins_with_a_move(text: &str) -> bool {
    let text = fragment::tidied(text).unwrap_or_default();
    let mut rest = text.bytes().skip_while(|byte| !byte.is_ascii_lowercase());
    rest.nth(1).is_some_and(|second| second.is_ascii_digit())
}

/// Plays the list on the `current` board if it fits, and otherwise on 15×15. One that
/// plays on past six in a row was played under exactly five.
pub fn read(text: &str, current: Shape) -> Result<Game, ReadError> {
    let names = cell_names(text)?;
    let attempt = |shape| {
        let mut game = Game::new(shape, Mark::X);
        let played = moves::play(&mut game, &names);
        (game, played)
    };
    let others = [current.exact(), Some(GOMOKU), GOMOKU.exact()].into_iter().flatten();
    // If it fits none, the board on which it got furthest has the truest complaint.
    let (game, played) = others.map(attempt).fold(attempt(current), |best, next| {
        if next.0.moves().len() > best.0.moves().len() { next } else { best }
    });
    played.map(|()| game)
}

/// Only the moves, run together.
fn cell_names(text: &str) -> Result<String, ReadError> {
    let text = fragment::decoded(text)?;
    let mut rest = text.trim_start();
    if rest.starts_with("(;") || rest.starts_with("piskvorky") {
        return Err(ReadError::UnknownFile);
    }
    let (mut names, mut count) = (String::new(), 0);
    // Anything but a letter, a digit or an opening bracket only parts the moves.
    while let Some(start) = rest
        .find(|c: char| c.is_ascii_alphanumeric() || is_foreign_letter(c) || c == '<' || c == '[')
    {
        let (token, after) = next_token(&rest[start..]);
        match token.as_bytes() {
            [b'a'..=b'z', b'0'..=b'9', ..] => (names, count) = (names + token, count + 1),
            // A tag or a header, a move's number or the result, or a choice of colour.
            [b'<' | b'[' | b'0'..=b'9', ..] | b"white" | b"black" => {}
            _ => return Err(ReadError::NotACell { number: count + 1, text: token.into() }),
        }
        rest = after;
    }
    if names.is_empty() { Err(ReadError::NoMoves) } else { Ok(names) }
}

/// Latin, Greek or Cyrillic, which can pass for a cell's letter and must not be skipped in silence.
const fn is_foreign_letter(c: char) -> bool {
    matches!(c, 'À'..='ӿ') && !matches!(c, '×')
}

fn next_token(text: &str) -> (&str, &str) {
    let up_to = |close| text.find(close).map_or(1, |end| end + 1);
    let length = match text.as_bytes() {
        [b'<', ..] => up_to('>'),
        // A header has a quoted value. Other brackets may hold the moves themselves.
        [b'[', ..] if text[..up_to(']')].contains('"') => up_to(']'),
        [b'[', ..] => 1,
        _ => {
            let digits =
                text.trim_start_matches(|c: char| c.is_ascii_lowercase() || is_foreign_letter(c));
            text.len() - digits.trim_start_matches(|c: char| c.is_ascii_digit()).len()
        }
    };
    text.split_at(length)
}
