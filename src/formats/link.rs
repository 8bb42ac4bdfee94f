//! Links: a game in the fragment of the page's address. See `docs/formats.md`.

use super::{ReadError, fragment, moves, rule, size, typos};
use crate::rules::{ByMark, Game, Mark, Outcome};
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

/// What a link may hold besides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extras {
    pub overlay: Option<Overlay>,
    pub is_called_a_draw: bool,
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
    let mut more = String::from(rule::write(shape));
    if !game.opening().is_empty() {
        more += &format!("&opening={}", game.opening().len());
    }
    format!("moves={moves}&first={first}&x={x}&o={o}&line={line}{more}&board={columns}x{rows}")
}

/// The same where it does not matter who plays.
pub(crate) fn write_position(game: &Game) -> String {
    write(game, ByMark::new(Player::Human, Player::Human))
}

/// The same for a dead game that has been called a draw.
pub(crate) fn write_called_a_draw(game: &Game, players: ByMark<Player>) -> String {
    write(game, players).replace("&board=", "&draw=called&board=")
}

/// Reads a fragment, with or without its `#`. One that has none of a link's
/// keys is no link at all, and gives `None`.
///
/// # Errors
/// The cause, in words for the player, if it is a link but not a legal game.
pub fn read(fragment: &str) -> Result<Option<Link>, String> {
    let read = read_with_extras(fragment).map_err(|error| error.cause())?;
    Ok(read.map(|(link, _)| link))
}

/// The same, and what else the link holds.
pub(crate) fn read_with_extras(fragment: &str) -> Result<Option<(Link, Extras)>, ReadError> {
    let text = fragment::cleaned(fragment)?;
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
    let mut game = Game::new(rule::read(size::recorded(board, line)?, rule)?, first_mark(first)?);
    moves::play(&mut game, moves.unwrap_or(""))?;
    let game = game.with_opening(opening(&text));
    let players = ByMark::new(player("x", x)?, player("o", o)?);
    let overlay = show.filter(|key| !key.is_empty()).map(overlay).transpose()?;
    let extras = Extras { overlay, is_called_a_draw: is_called_a_draw(&text, &game)? };
    Ok(Some((Link { game, players }, extras)))
}

/// What is not a number is passed over, as it was before the key had a meaning.
fn opening(text: &str) -> usize {
    let [count] = fragment::values(text, &["opening"]).unwrap_or_default();
    count.map_or(0, size::number)
}

/// Any other value of `draw` is passed over, as it was before the key had a meaning.
fn is_called_a_draw(text: &str, game: &Game) -> Result<bool, ReadError> {
    let [draw] = fragment::values(text, &["draw"]).unwrap_or_default();
    let is_called = draw == Some("called") && game.outcome() != Some(Outcome::Draw);
    if is_called && (game.outcome().is_some() || !game.can_be_called_a_draw()) {
        return Err(ReadError::FalseDraw);
    }
    Ok(is_called)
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
