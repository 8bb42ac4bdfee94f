//! Links: a game in the fragment of the page's address. See `docs/formats.md`.

use super::{ReadError, fragment, moves, rule, size, typos};
use crate::rules::{ByMark, Game, Mark, Outcome};
use crate::series::{Overlay, Player};

/// The keys that make a fragment a game's link. A match has a `rule` too, so that one does not.
const KEYS: [&str; 8] = ["rule", "moves", "first", "x", "o", "line", "show", "board"];

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The game so far.
    pub game: Game,
    /// Who plays each side. A link names the nearest level in place of Auto.
    pub players: ByMark<Player>,
    /// Whether the game was called a draw, because neither side could still win.
    pub is_called_a_draw: bool,
    /// The numbers to lay over the board, if the link chooses any.
    pub overlay: Option<Overlay>,
}

impl Link {
    /// A link to a game between two people.
    pub const fn new(game: Game) -> Self {
        Self { game, players: Player::TWO_PEOPLE, is_called_a_draw: false, overlay: None }
    }
}

/// The fragment for a link, without its `#`.
///
/// ```
/// use tictactoe::formats::link;
///
/// let opened = link::read("Board=3×3&moves=B2, a1.").unwrap().unwrap();
/// assert_eq!(link::write(&opened), "moves=b2a1&first=X&x=human&o=human&line=3&board=3x3");
/// ```
pub fn write(Link { game, players, is_called_a_draw, overlay }: &Link) -> String {
    let shape = game.shape();
    let [x, o] = Mark::BOTH.map(|mark| players[mark].name().to_ascii_lowercase());
    let (moves, first) = (moves::write(shape, game.moves()), game.mover(0));
    let mut text = format!("moves={moves}&first={first}&x={x}&o={o}&line={}", shape.line());
    text += rule::write(shape);
    if !game.opening().is_empty() {
        text += &format!("&opening={}", game.opening().len());
    }
    if *is_called_a_draw {
        text += "&draw=called";
    }
    if let Some(overlay) = overlay {
        text += &format!("&show={}", overlay.key());
    }
    // The only required key goes last, so that a link cut short is noticed.
    text + &format!("&board={}x{}", shape.columns(), shape.rows())
}

/// The fragment for a game whose players do not matter.
pub(crate) fn write_position(game: &Game) -> String {
    write(&Link::new(game.clone()))
}

/// Reads a fragment, with or without its `#`. `None` if the fragment has none of a link's keys.
///
/// # Errors
/// If the fragment is a link, but not to a legal game.
pub fn read(fragment: &str) -> Result<Option<Link>, ReadError> {
    let text = fragment::cleaned(fragment)?;
    let [rule, values @ ..] = fragment::values(&text, &KEYS)?;
    if !text.contains("match=") {
        typos::check(&text, &KEYS)?;
    }
    if values.iter().all(Option::is_none) {
        return Ok(None);
    }
    let [moves, first, x, o, line, show, board] = values;
    let [opening, draw] = fragment::values(&text, &["opening", "draw"])?;
    let board = board.ok_or(ReadError::NoBoard)?;
    let mut game = Game::new(rule::read(size::recorded(board, line)?, rule)?, first_mark(first)?);
    moves::play(&mut game, moves.unwrap_or(""))?;
    Ok(Some(Link {
        players: ByMark::new(player("x", x)?, player("o", o)?),
        overlay: show.filter(|key| !key.is_empty()).map(overlay).transpose()?,
        is_called_a_draw: is_called_a_draw(&game, draw)?,
        game: with_opening(game, opening)?,
    }))
}

/// Marks the game's opening. The count must leave a game to play, and fit in the moves.
fn with_opening(game: Game, value: Option<&str>) -> Result<Game, ReadError> {
    let Some(text) = value.filter(|text| !text.is_empty()) else { return Ok(game) };
    let marked = text.parse().ok().map(|count| (game.with_opening(count), count));
    match marked {
        Some((game, count)) if game.opening().len() == count => Ok(game),
        _ => Err(ReadError::BadValue { key: "opening", text: text.into() }),
    }
}

fn is_called_a_draw(game: &Game, value: Option<&str>) -> Result<bool, ReadError> {
    match (value.unwrap_or(""), game.outcome()) {
        ("", _) | ("called", Some(Outcome::Draw)) => Ok(false),
        ("called", None) if game.can_be_called_a_draw() => Ok(true),
        ("called", _) => Err(ReadError::FalseDraw),
        (other, _) => Err(ReadError::BadValue { key: "draw", text: other.into() }),
    }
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
    Player::named(name)
        .filter(|&player| player != Player::Auto)
        .ok_or_else(|| ReadError::BadPlayer { key, text: name.into() })
}
