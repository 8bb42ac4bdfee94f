//! A match as text: the same for a relay's message, a link and the save. See `docs/matches.md`.
//!
//! A match's link has none of the keys that make a link a game's, so neither is taken for the
//! other.

use super::error::MatchError;
use super::match_game::MatchGame;
use super::state::{MAX_COUNT, Match};
use super::terms::Terms;
use crate::formats::text::{LONGEST_NAME, clip};
use crate::formats::{ReadError, fragment, moves, rule, size, typos};
use crate::rules::{ByMark, Ending, Game, Mark, Outcome, Rule, Shape};
use crate::series::Tally;

/// The version that is written. Every earlier one is still read.
const VERSION: usize = 3;
/// The keys that every version has, and those that version 3 added.
const KEYS: [&str; 12] = [
    "match", "g", "you", "size", "game", "score", "joined", "before", "now", "undone", "id", "rule",
];
const LATER_KEYS: [&str; 5] = ["k", "by", "terms", "nx", "no"];
/// What the short invitation calls each game.
const SHORT_NAMES: [(&str, Shape); 3] =
    [("3", Shape::TIC_TAC_TOE), ("5", Shape::FOUR_IN_A_ROW), ("15", Shape::GOMOKU)];
/// Separates a game's opening from its moves.
const AFTER_OPENING: char = '.';
pub const ID_DIGITS: usize = 32;
/// Two names of this length fit a sealed message beside two full games of 19×19.
pub const MAX_NAME_BYTES: usize = 160;
const CALLED: &str = "-draw";
/// The longest message that ntfy accepts.
pub const MAX_MESSAGE_BYTES: usize = 4_096;

/// The link for the player of the side `reader`. Before the first move of a named game, O gets the
/// short invitation.
pub fn write_link(state: &Match, reader: Mark) -> String {
    let named = short_names().find(|(_, terms)| *terms == state.terms());
    match named.filter(|_| reader == Mark::O && !state.has_begun()) {
        Some((name, _)) => format!("match={VERSION}&g={name}&{}", write_id(state)),
        None => write(state, Some(reader)),
    }
}

/// Every value of the short invitation's `g`. Gomoku's adds `e` for exactly five or `r` for renju,
/// and `o` for even openings.
fn short_names() -> impl Iterator<Item = (String, Terms)> {
    let plain = SHORT_NAMES.map(|(name, shape)| (name.into(), Terms::plain(shape)));
    let rules = [
        ("15o", Rule::Freestyle),
        ("15e", Rule::ExactlyFive),
        ("15eo", Rule::ExactlyFive),
        ("15r", Rule::Renju),
        ("15ro", Rule::Renju),
    ];
    let of_gomoku = rules.map(|(name, rule)| {
        let shape = Shape::GOMOKU.preferring(rule);
        (name.into(), Terms { shape, has_even_openings: name.contains('o') })
    });
    plain.into_iter().chain(of_gomoku)
}

/// Writes the whole match. A link names the side that its `reader` plays; a relay message does not.
pub fn write(state: &Match, reader: Option<Mark>) -> String {
    let (shape, Tally { wins, draws }) = (state.shape(), state.score_before);
    let mut more = String::new();
    for (key, count) in [("undone", state.take_backs), ("terms", state.changes_of_terms)] {
        more.extend((count > 0).then(|| format!("&{key}={count}")));
    }
    more.extend(state.taker.map(|taker| format!("&by={taker}")));
    for (key, (changes, name)) in
        ["nx", "no"].into_iter().zip(state.names.clone().both()).filter(|(_, name)| name.0 > 0)
    {
        // In hexadecimal, because reading a link changes the case and the escapes of its text.
        more += &format!("&{key}={changes}n");
        more.extend(name.bytes().map(|byte| format!("{byte:02x}")));
    }
    // The id goes last and has a fixed length, so that a link cut short is noticed.
    format!(
        "match={VERSION}{}&size={}x{}x{}{}&game={}&score={}-{}-{draws}&joined={}&before={}&now={}{more}&{}",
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
        write_id(state),
    )
}

fn write_id(state: &Match) -> String {
    format!("{}={}", if state.is_sealed { "k" } else { "id" }, state.id)
}

fn write_game(MatchGame { game, declared }: &MatchGame) -> String {
    let ending = match declared {
        Some(Ending::Resigned(loser)) => format!("-{loser}"),
        Some(_) => CALLED.into(),
        None => String::new(),
    };
    let mut opening = moves::write(game.shape(), game.set_up());
    opening.extend((!opening.is_empty()).then_some(AFTER_OPENING));
    opening + &moves::write(game.shape(), game.moves_made()) + &ending
}

/// Reads a link's fragment. `None` if the fragment is not a match's.
pub fn read_link(text: &str) -> Result<Option<(Match, Mark)>, MatchError> {
    let Some((state, side)) = read(text)? else { return Ok(None) };
    Ok(Some((state, side.ok_or(MatchError::Missing("you"))?)))
}

/// Reads a relay message, which anyone may have sent. `None` if it is not a match.
pub fn read_message(text: &str) -> Result<Option<Match>, MatchError> {
    if text.len() > MAX_MESSAGE_BYTES {
        return Ok(None);
    }
    Ok(read(text)?.map(|(state, _)| state))
}

fn read(text: &str) -> Result<Option<(Match, Option<Mark>)>, MatchError> {
    let text = fragment::cleaned(text)?;
    let [version, short, you, size, game, score, joined, before, now, undone, id, rule] =
        fragment::whole_values(&text, &KEYS)?;
    // A stray `id` or `game` in some other address does not make a match.
    if version.is_none() && (size.is_none() || now.is_none()) {
        let is_cut_short = !text.is_empty() && "match".starts_with(&text);
        return if is_cut_short { Err(MatchError::CutShort) } else { Ok(None) };
    }
    let version = read_version(required("match", version)?)?;
    let later = if version >= 3 { fragment::whole_values(&text, &LATER_KEYS)? } else { [None; 5] };
    let [secret, by, terms, x_name, o_name] = later;
    let (id, is_sealed) = (read_id(secret.or(id).ok_or(MatchError::CutShort)?)?, secret.is_some());
    // Version 1 has neither key, and ignores keys that it does not know.
    let (short, undone) = if version == 1 { (None, None) } else { (short, undone) };
    if let Some(name) = short {
        let (_, terms) = short_names().find(|named| named.0 == name).ok_or(MatchError::Newer)?;
        return Ok(Some((Match::new(id, is_sealed, terms), Some(Mark::O))));
    }
    typos::check(&text, &["rule"])?;
    let side = you.map(|you| Mark::named(you).ok_or_else(|| wrong("you", you))).transpose()?;
    let shape = rule::read(read_shape(required("size", size)?)?, rule)?;
    if shape.rule() == Rule::Unknown {
        return Err(wrong("rule", rule.unwrap_or("")));
    }
    let number = read_count("game", required("game", game)?)?;
    let previous = read_previous(shape, number, required("before", before)?)?;
    let last = previous.as_ref().and_then(MatchGame::outcome);
    let score_before = read_score(required("score", score)?, number as usize, last)?;
    let is_joined = read_flag("joined", required("joined", joined)?)?;
    let current = read_game(shape, number, required("now", now)?)?;
    let undone = undone.filter(|_| current.outcome().is_none());
    let take_backs = undone.map_or(Ok(0), |count| read_count("undone", count))?;
    let state = Match {
        changes_of_terms: terms.map_or(Ok(0), |count| read_count("terms", count))?,
        taker: undone.and(by).and_then(Mark::named),
        names: ByMark::new(read_name("nx", x_name)?, read_name("no", o_name)?),
        ..Match::new(id, is_sealed, Terms::plain(shape))
    };
    let state = Match { number, score_before, current, take_backs, previous, is_joined, ..state };
    Ok(Some((state, side)))
}

fn read_name(key: &'static str, text: Option<&str>) -> Result<(u32, String), MatchError> {
    let Some(text) = text else { return Ok(Default::default()) };
    let (changes, digits) = text.split_once('n').ok_or_else(|| wrong(key, text))?;
    let byte = |at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
    let bytes: Option<Vec<_>> = (0..digits.len()).step_by(2).map(byte).collect();
    let name = bytes
        .and_then(|bytes| String::from_utf8(bytes).ok())
        .filter(|name| name.len() <= MAX_NAME_BYTES);
    Ok((
        read_count(key, changes)?,
        clip(&name.ok_or_else(|| wrong(key, text))?, LONGEST_NAME).into(),
    ))
}

fn read_flag(key: &'static str, text: &str) -> Result<bool, MatchError> {
    if ["0", "1"].contains(&text) { Ok(text == "1") } else { Err(wrong(key, text)) }
}

fn read_version(text: &str) -> Result<usize, MatchError> {
    match size::number(text) {
        0 if text.is_empty() => Err(MatchError::CutShort),
        0 => Err(wrong("match", text)),
        version @ ..=VERSION => Ok(version),
        _ => Err(MatchError::Newer),
    }
}

fn read_shape(text: &str) -> Result<Shape, MatchError> {
    let [columns, rows, line] = numbers(text, 'x').ok_or_else(|| wrong("size", text))?;
    Ok(Shape::new(columns, rows, line)
        .map_err(|why| size::shape_error(why, text, &line.to_string()))?)
}

fn read_count(key: &'static str, text: &str) -> Result<u32, MatchError> {
    let count =
        u32::try_from(size::number(text)).ok().filter(|count| (1..=MAX_COUNT).contains(count));
    count.ok_or_else(|| wrong(key, text))
}

/// Reads the id, ignoring anything that a chat program has appended.
fn read_id(text: &str) -> Result<String, MatchError> {
    let id = text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or("");
    match id.len() {
        ID_DIGITS if id.bytes().all(|digit| digit.is_ascii_hexdigit()) => Ok(id.into()),
        ..ID_DIGITS => Err(MatchError::CutShort),
        _ => Err(wrong("id", text)),
    }
}

fn read_game(shape: Shape, number: u32, text: &str) -> Result<MatchGame, MatchError> {
    let (stones, text) = text.split_once(AFTER_OPENING).unwrap_or(("", text));
    let mut start = Game::new(shape, MatchGame::first(number));
    moves::play(&mut start, stones)?;
    let mut game = MatchGame::new(Game::from_opening(shape, start.black(), start.moves()));
    if let Some(moves) = text.strip_suffix(CALLED) {
        moves::play(&mut game.game, moves)?;
        game.declared = Some(Ending::CalledDraw);
        let is_dead = game.game.can_be_called_a_draw();
        return is_dead.then_some(game).ok_or(ReadError::FalseDraw.into());
    }
    let (before_dash, after_dash) = text.rsplit_once('-').unwrap_or((text, ""));
    game.declared = Mark::named(after_dash).map(Ending::Resigned);
    moves::play(&mut game.game, if game.declared.is_some() { before_dash } else { text })?;
    if game.declared.is_some() && game.game.outcome().is_some() {
        return Err(MatchError::LateResignation);
    }
    Ok(game)
}

fn read_previous(shape: Shape, number: u32, text: &str) -> Result<Option<MatchGame>, MatchError> {
    let game = read_game(shape, number - 1, text)
        .map_err(|error| MatchError::InTheGameBefore(Box::new(error)))?;
    match number {
        1 if text.is_empty() => Ok(None),
        2.. if game.outcome().is_some() => Ok(Some(game)),
        _ => Err(MatchError::WrongGameNumber),
    }
}

/// Reads the score, which must count each earlier game once and include the `last` game's result.
fn read_score(text: &str, number: usize, last: Option<Outcome>) -> Result<Tally, MatchError> {
    let fits = |&[x, o, draws]: &[usize; 3]| {
        let like_the_last = match last {
            Some(Outcome::Won(mark)) => ByMark::new(x, o)[mark],
            Some(Outcome::Draw) => draws,
            None => 1,
        };
        x.saturating_add(o).saturating_add(draws) == number - 1 && like_the_last > 0
    };
    let counts = numbers(text, '-').filter(fits);
    let [x, o, draws] = counts.ok_or_else(|| MatchError::WrongScore(text.into()))?;
    Ok(Tally { wins: ByMark::new(x as u32, o as u32), draws: draws as u32 })
}

fn numbers(text: &str, separator: char) -> Option<[usize; 3]> {
    let mut parts =
        text.split([separator, '×']).map(|part| part.trim_matches([' ', '+']).parse().ok());
    let numbers = [parts.next()??, parts.next()??, parts.next()??];
    parts.next().is_none().then_some(numbers)
}

fn required<'a>(key: &'static str, value: Option<&'a str>) -> Result<&'a str, MatchError> {
    value.ok_or(MatchError::Missing(key))
}

fn wrong(key: &'static str, value: &str) -> MatchError {
    ReadError::BadValue { key, text: value.into() }.into()
}
