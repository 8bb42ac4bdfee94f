//! Links: a game in the fragment of the page's address. See `docs/formats.md`.

use super::{ReadError, fragment, moves, rule, size, typos};
use crate::rules::{ByMark, Game, Mark, Shape};
use crate::series::{Overlay, Player};

const KEYS: [&str; 8] = ["rule", "moves", "first", "x", "o", "line", "show", "board"];

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The game so far.
    pub game: Game,
    /// Who plays each side.
    pub players: ByMark<Player>,
}

/// The fragment for a game, without its `#`.
///
/// ```
/// use tictactoe::formats::link;
///
/// let opened = link::read("Board=3×3&moves=B2, a1.").unwrap().unwrap();
/// let tidy = link::write(&opened.game, opened.players);
/// assert_eq!(tidy, "moves=b2a1&first=X&x=human&o=human&line=3&board=3x3");
/// ```
pub fn write(game: &Game, players: ByMark<Player>) -> String {
    let shape = game.shape();
    let [x, o] = Mark::BOTH.map(|mark| players[mark].name().to_ascii_lowercase());
    let (moves, first) = (moves::write(shape, game.moves()), game.mover(0));
    // The one required key goes last, so that a link cut short is noticed.
    let (line, columns, rows) = (shape.line(), shape.columns(), shape.rows());
    let rule = rule::write(shape);
    format!("moves={moves}&first={first}&x={x}&o={o}&line={line}{rule}&board={columns}x{rows}")
}

/// Reads a fragment, with or without its `#`. One that has none of a link's
/// keys is no link at all, and gives `None`.
///
/// # Errors
/// The cause, in words for the player, if it is a link but not a legal game.
pub fn read(fragment: &str) -> Result<Option<Link>, String> {
    let read = read_with_overlay(fragment).map_err(|error| error.cause())?;
    Ok(read.map(|(link, _)| link))
}

/// The same, and the overlay that the link asks for, if any.
pub(crate) fn read_with_overlay(
    fragment: &str,
) -> Result<Option<(Link, Option<Overlay>)>, ReadError> {
    let text = fragment::tidied(fragment)?;
    // A match has a rule too, so that alone makes no link.
    let [rule, values @ ..] = fragment::values(&text, &KEYS)?;
    if !text.contains("match=") {
        typos::check(&text, &KEYS)?;
    }
    if values.iter().all(Option::is_none) {
        return Ok(None);
    }
    let [moves, first, x, o, line, show, board] = values;
    let board = board.ok_or(ReadError::NoBoard)?;
    let mut game = Game::new(rule::read(shape(board, line)?, rule)?, first_mark(first)?);
    moves::play(&mut game, moves.unwrap_or(""))?;
    let players = ByMark::new(player("x", x)?, player("o", o)?);
    Ok(Some((Link { game, players }, show.filter(|key| !key.is_empty()).map(overlay).transpose()?)))
}

fn shape(board: &str, line: Option<&str>) -> Result<Shape, ReadError> {
    let [columns, rows] = size::sides(board).ok_or_else(|| ReadError::NotASize(board.into()))?;
    let line = line.filter(|line| !line.is_empty());
    Shape::with_optional_line(columns, rows, line.map(size::number))
        .map_err(|error| size::blame(error, board, line.unwrap_or("")))
}

fn overlay(key: &str) -> Result<Overlay, ReadError> {
    Overlay::with_key(key).ok_or_else(|| ReadError::BadOverlay(key.into()))
}

fn first_mark(value: Option<&str>) -> Result<Mark, ReadError> {
    match value.unwrap_or("") {
        "" | "x" | "×" => Ok(Mark::X),
        "o" => Ok(Mark::O),
        other => Err(ReadError::BadFirstMark(other.into())),
    }
}

fn player(key: &'static str, value: Option<&str>) -> Result<Player, ReadError> {
    let name = value.filter(|name| !name.is_empty()).unwrap_or("human");
    Player::named(name).ok_or_else(|| ReadError::BadPlayer { key, text: name.into() })
}
