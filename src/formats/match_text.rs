//! A match as text: the same for a relay's message, a link and the save. See `docs/matches.md`.
//!
//! It shares no key with a game's link as release 1.0 knew it. So a release that knows no matches leaves
//! the link in the address bar, for the update to open.

use super::text::cause;
use super::{fragment, moves, rule, size, typos};
use crate::friend::{Match, MatchGame};
use crate::language::say;
use crate::rules::{ByMark, Mark, Outcome, Shape};
use crate::series::Tally;

const VERSION: usize = 1;
const KEYS: [&str; 10] =
    ["match", "you", "size", "game", "score", "joined", "before", "now", "id", "rule"];
pub const ID_DIGITS: usize = 32;
const CALLED: &str = "-draw";
const MOST_GAMES: usize = 1_000_000;
/// ntfy takes no more than this.
pub const MOST_MESSAGE_BYTES: usize = 4_096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A later release wrote it.
    Newer,
    /// The cause, in words for the player.
    Illegal(String),
}

impl From<String> for Fault {
    fn from(cause: String) -> Self {
        Self::Illegal(cause)
    }
}

/// A link names the side that its reader plays. A message does not.
pub fn write(state: &Match, reader: Option<Mark>) -> String {
    let (shape, Tally { wins, draws }) = (state.shape(), state.banked);
    // The id goes last and has a fixed length, so that a link cut short is noticed.
    format!(
        "match={VERSION}{}&size={}x{}x{}{}&game={}&score={}-{}-{draws}&joined={}&before={}&now={}&id={}",
        reader.map_or(String::new(), |side| format!("&you={side}")),
        shape.columns(),
        shape.rows(),
        shape.line(),
        rule::write(shape),
        state.number,
        wins[Mark::X],
        wins[Mark::O],
        u32::from(state.is_joined),
        state.previous.as_ref().map_or(String::new(), write_game),
        write_game(&state.current),
        state.id,
    )
}

fn write_game(MatchGame { game, resigned, is_called_a_draw }: &MatchGame) -> String {
    let resignation = resigned.map_or(String::new(), |loser| format!("-{loser}"));
    let call = if *is_called_a_draw { CALLED } else { "" };
    moves::write(game.shape(), game.moves()) + &resignation + call
}

/// Reads a link's fragment. One that is not a match's gives `None`.
pub fn read_link(text: &str) -> Result<Option<(Match, Mark)>, Fault> {
    let Some((state, side)) = read(text)? else { return Ok(None) };
    Ok(Some((state, side.ok_or_else(|| missing("you"))?)))
}

/// Reads what a relay passed on, which may be anything at all.
pub fn read_message(text: &str) -> Result<Option<Match>, Fault> {
    if text.len() > MOST_MESSAGE_BYTES {
        return Ok(None);
    }
    Ok(read(text)?.map(|(state, _)| state))
}

fn read(text: &str) -> Result<Option<(Match, Option<Mark>)>, Fault> {
    let text = fragment::tidied(text)?;
    let values = fragment::values(&text, &KEYS)?;
    let value = |index: usize| values[index].ok_or_else(|| missing(KEYS[index]));
    // A stray `id` or `game` in some other address is no match.
    if values[0].is_none() && (values[2].is_none() || values[7].is_none()) {
        if !text.is_empty() && KEYS[0].starts_with(&text) {
            return Err(missing("id").into());
        }
        return Ok(None);
    }
    match size::number(value(0)?) {
        VERSION => {}
        0 => return Err(wrong("match", value(0)?).into()),
        _ => return Err(Fault::Newer),
    }
    typos::check(&text, &["rule"])?;
    let id = read_id(value(8)?)?;
    let side =
        values[1].map(|text| read_mark(text).ok_or_else(|| wrong("you", text))).transpose()?;
    let [columns, rows, line] =
        numbers(value(2)?, 'x').ok_or_else(|| wrong("size", values[2].unwrap_or("")))?;
    let shape = Shape::new(columns, rows, line)
        .map_err(|error| size::fault(error, values[2].unwrap_or(""), &line.to_string()))?;
    let shape = rule::read(shape, values[9])?;
    let number = size::number(value(3)?);
    if !(1..=MOST_GAMES).contains(&number) {
        return Err(wrong("game", value(3)?).into());
    }
    let previous = read_previous(shape, number as u32, value(6)?)?;
    let banked = read_score(value(4)?, number, previous.as_ref().and_then(MatchGame::outcome))?;
    let is_joined = match value(5)? {
        "0" => false,
        "1" => true,
        other => return Err(wrong("joined", other).into()),
    };
    let current = read_game(shape, number as u32, value(7)?)?;
    Ok(Some((Match { id, number: number as u32, banked, current, previous, is_joined }, side)))
}

/// Whatever a chat program has stuck on the end is passed over.
fn read_id(text: &str) -> Result<String, String> {
    let id = text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or("");
    match id.len() {
        ID_DIGITS if id.bytes().all(|digit| digit.is_ascii_hexdigit()) => Ok(id.into()),
        ..ID_DIGITS => Err(say("cause.short-id", &[])),
        _ => Err(wrong("id", text)),
    }
}

fn read_game(shape: Shape, number: u32, text: &str) -> Result<MatchGame, String> {
    let mut game = MatchGame::new(shape, number);
    if let Some(moves) = text.strip_suffix(CALLED) {
        moves::play(&mut game.game, moves)?;
        game.is_called_a_draw = true;
        let is_dead = game.game.can_be_called_a_draw();
        return is_dead.then_some(game).ok_or_else(|| say("cause.false-draw", &[]));
    }
    let (before_dash, after_dash) = text.rsplit_once('-').unwrap_or((text, ""));
    game.resigned = read_mark(after_dash);
    moves::play(&mut game.game, if game.resigned.is_some() { before_dash } else { text })?;
    if game.resigned.is_some() && game.game.outcome().is_some() {
        return Err(say("cause.late-resignation", &[]));
    }
    Ok(game)
}

fn read_previous(shape: Shape, number: u32, text: &str) -> Result<Option<MatchGame>, String> {
    let game = read_game(shape, number - 1, text)
        .map_err(|cause| say("cause.game-before", &[("cause", &cause)]))?;
    match number {
        1 if text.is_empty() => Ok(None),
        2.. if game.outcome().is_some() => Ok(Some(game)),
        _ => Err(say("cause.game-number", &[])),
    }
}

/// It must count each earlier game once, the `last` one among them.
fn read_score(text: &str, number: usize, last: Option<Outcome>) -> Result<Tally, String> {
    let fits = |&[x, o, draws]: &[usize; 3]| {
        let like_the_last = match last {
            Some(Outcome::Won(mark)) => ByMark::new(x, o)[mark],
            Some(Outcome::Draw) => draws,
            None => 1,
        };
        x.saturating_add(o).saturating_add(draws) == number - 1 && like_the_last > 0
    };
    let counts = numbers(text, '-').filter(fits);
    let [x, o, draws] = counts.ok_or_else(|| cause("cause.score", text, &[]))?;
    Ok(Tally { wins: ByMark::new(x as u32, o as u32), draws: draws as u32 })
}

fn numbers(text: &str, separator: char) -> Option<[usize; 3]> {
    let mut parts =
        text.split([separator, '×']).map(|part| part.trim_matches([' ', '+']).parse().ok());
    let numbers = [parts.next()??, parts.next()??, parts.next()??];
    parts.next().is_none().then_some(numbers)
}

fn read_mark(text: &str) -> Option<Mark> {
    match text {
        "x" => Some(Mark::X),
        "o" => Some(Mark::O),
        _ => None,
    }
}

fn missing(key: &str) -> String {
    say("cause.missing", &[("key", &key)])
}

fn wrong(key: &str, value: &str) -> String {
    cause("cause.wrong", value, &[("key", &key)])
}
