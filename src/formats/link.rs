//! Links: a game in the fragment of the page's address. See `docs/formats.md`.

use super::{ReadError, fragment, moves, rule, size, typos};
use crate::rules::{ByMark, Ending, Game, IllegalMove, Mark, Outcome, Shape};
use crate::series::{Overlay, Player};

/// The keys that make a fragment a game's link. A match has a `rule` too, so that one does not.
const KEYS: [&str; 10] =
    ["rule", "moves", "first", "x", "o", "line", "show", "set-x", "set-o", "board"];
/// Keys that mean something only beside those.
const DETAILS: [&str; 5] = ["turn", "opening", "draw", "resigned", "result"];
const SET_UP_KEYS: ByMark<&str> = ByMark::new("set-x", "set-o");

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The game so far.
    pub game: Game,
    /// How the game ended, if it has.
    pub ending: Option<Ending>,
    /// Who plays each side. A link names the nearest level in place of Auto.
    pub players: ByMark<Player>,
    /// The numbers to lay over the board, if the link chooses any.
    pub overlay: Option<Overlay>,
}

impl Link {
    /// A link to a game between two people.
    pub fn new(game: Game) -> Self {
        Self { ending: game.ending(), game, players: Player::TWO_PEOPLE, overlay: None }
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
pub fn write(Link { game, ending, players, overlay }: &Link) -> String {
    let shape = game.shape();
    let [x, o] = Mark::BOTH.map(|mark| players[mark].name().to_ascii_lowercase());
    let (moves, first) = (write_moves(game), game.black());
    let mut text = format!("{moves}&first={first}&x={x}&o={o}&line={}", shape.line());
    text += rule::write(shape);
    if game.is_by_turns() && !game.set_up().is_empty() {
        text += &format!("&opening={}", game.set_up().len());
    }
    match ending {
        Some(Ending::CalledDraw) => text += "&draw=called",
        Some(Ending::Resigned(loser)) => text += &format!("&resigned={loser}"),
        Some(Ending::Stated(outcome)) => text += &format!("&result={}", write_outcome(*outcome)),
        Some(Ending::Line(_) | Ending::Foul(_) | Ending::FullBoard) | None => {}
    }
    if let Some(overlay) = overlay {
        text += &format!("&show={}", overlay.key());
    }
    // The only required key goes last, so that a link cut short is noticed.
    text + &format!("&board={}x{}", shape.columns(), shape.rows())
}

/// The start of a link: any free set-up, and the moves. A game that has gone on starts the same.
pub(crate) fn write_moves(game: &Game) -> String {
    let shape = game.shape();
    if game.is_by_turns() {
        return format!("moves={}", moves::write(shape, game.moves()));
    }
    let [x, o] = Mark::BOTH.map(|mark| moves::write(shape, game.set_up_of(mark)));
    let (turn, moves) = (game.mover(game.set_up().len()), moves::write(shape, game.moves_made()));
    format!("set-x={x}&set-o={o}&turn={turn}&moves={moves}")
}

/// The value of `result`: the winner's mark, or `draw`.
pub(crate) fn write_outcome(outcome: Outcome) -> String {
    outcome.winner().map_or("draw".into(), |winner| winner.to_string())
}

pub(crate) fn read_outcome(text: &str) -> Option<Outcome> {
    if text == "draw" { Some(Outcome::Draw) } else { Mark::named(text).map(Outcome::Won) }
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
    let [moves, first, x, o, line, show, set_x, set_o, board] = values;
    let details = fragment::values(&text, &DETAILS)?;
    let [turn, opening, draw, resigned, result] =
        details.map(|value| value.filter(|text| !text.is_empty()));
    let shape = rule::read(size::recorded(board.ok_or(ReadError::NoBoard)?, line)?, rule)?;
    typos::check(&text, &[&KEYS[..], &DETAILS].concat())?;
    let mut game = start(shape, first_mark(first)?, ByMark::new(set_x, set_o), turn)?;
    moves::play(&mut game, moves.unwrap_or(""))?;
    Ok(Some(Link {
        players: ByMark::new(player("x", x)?, player("o", o)?),
        overlay: show.filter(|key| !key.is_empty()).map(overlay).transpose()?,
        ending: ending(&game, draw, resigned, result)?,
        game: with_opening(game, opening)?,
    }))
}

/// The position before the link's moves.
fn start(
    shape: Shape,
    black: Mark,
    set_up: ByMark<Option<&str>>,
    turn: Option<&str>,
) -> Result<Game, ReadError> {
    let cells = |mark| {
        let cells = moves::cells(shape, set_up[mark].unwrap_or(""));
        cells.map_err(|name| bad_value(SET_UP_KEYS[mark], name))
    };
    let stones = ByMark::new(cells(Mark::X)?, cells(Mark::O)?);
    let turn = turn.map_or(Ok(black), |text| mark("turn", text))?;
    if turn == black && stones.both().iter().all(Vec::is_empty) {
        return Ok(Game::new(shape, black));
    }
    Game::from_position(shape, black, &stones, turn).map_err(|why| match why {
        IllegalMove::GameOver => ReadError::SetUpIsOver,
        _ => ReadError::SetUpTwice,
    })
}

/// Marks the game's opening. The count must leave a game to play, and fit in the moves.
fn with_opening(game: Game, value: Option<&str>) -> Result<Game, ReadError> {
    let Some(text) = value else { return Ok(game) };
    let marked = text.parse().ok().map(|count| (game.with_opening(count), count));
    match marked {
        Some((game, count)) if game.is_by_turns() && game.set_up().len() == count => Ok(game),
        _ => Err(bad_value("opening", text)),
    }
}

/// The game's ending. Whatever the link declares must agree with the board, and with the other keys.
fn ending(
    game: &Game,
    draw: Option<&str>,
    resigned: Option<&str>,
    result: Option<&str>,
) -> Result<Option<Ending>, ReadError> {
    let mut ending = game.ending();
    match draw {
        None => {}
        Some("called") if ending == Some(Ending::FullBoard) => {}
        Some("called") if game.can_be_called_a_draw() => ending = Some(Ending::CalledDraw),
        Some("called") => return Err(ReadError::FalseDraw),
        Some(other) => return Err(bad_value("draw", other)),
    }
    if let Some(text) = resigned
        && ending.replace(Ending::Resigned(mark("resigned", text)?)).is_some()
    {
        return Err(bad_value("resigned", text));
    }
    if let Some(text) = result {
        let outcome = read_outcome(text).ok_or_else(|| bad_value("result", text))?;
        if ending.get_or_insert(Ending::Stated(outcome)).outcome() != outcome {
            return Err(bad_value("result", text));
        }
    }
    Ok(ending)
}

fn bad_value(key: &'static str, text: &str) -> ReadError {
    ReadError::BadValue { key, text: text.into() }
}

fn mark(key: &'static str, text: &str) -> Result<Mark, ReadError> {
    first_mark(Some(text)).map_err(|_| bad_value(key, text))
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
