//! The player's own games, as stored lines. See `docs/formats.md`.

use super::state::{Notes, SavedGames};
use crate::app::storage::{
    Reader, Writer, escaped, game_line, read_names, unescaped, value_of, write_names,
};
use crate::engine::{Advice, Rank};
use crate::formats::{advice, link, pairing, size};
use crate::rules::{ByMark, Game, Mark, Shape};
use crate::series::{
    Credit, Dated, GameRecord, Overlay, Player, Rating, Round, Scores, Snapshot, Table, Tally,
};

pub const NAME_KEYS: [(&str, Mark, Player); 4] = [
    ("name-x", Mark::X, Player::Human),
    ("name-o", Mark::O, Player::Human),
    ("computer-x", Mark::X, Player::Auto),
    ("computer-o", Mark::O, Player::Auto),
];
const CREDITS: [(&str, Credit); 3] =
    [("unplayed", Credit::Unplayed), ("due", Credit::Due), ("settled", Credit::Settled)];

pub fn write(SavedGames { mut series, notes }: SavedGames, writer: &mut Writer) {
    for (key, mark, player) in NAME_KEYS {
        let Dated { at, value } = series.usual_name(mark, player);
        writer.line(key, format_args!("{at}:{}", escaped(value)));
    }
    writer.line("auto-next", series.auto_next);
    writer.line("show", series.overlay.key());
    writer.line("held", series.is_held);
    writer.line("even-openings", series.has_even_openings);
    writer.line("offered-four", notes.was_offered_four);
    writer.line("newcomer", notes.is_a_newcomer);
    writer.line("opponents", pairing::write(notes.opponents));
    if let Some((game, hint)) = &notes.hint {
        let position = link::write_position(game);
        writer.line("hint", format!("{position} {}", advice::write(game.shape(), hint)));
    }
    series.games.iter().for_each(|game| writer.line("game", game_line::write(game)));
    let Snapshot { now, before, after, aside, shelf, .. } = series;
    for (key, table) in [("now", Some(now)), ("before", before), ("after", after), ("aside", aside)]
    {
        table.inspect(|table| writer.line(key, write_table(table)));
    }
    shelf.iter().for_each(|round| writer.line("shelf", write_round(round)));
}

fn write_round(
    Round { id, undone, abandoned, given, players, names, chosen_rank, is_kept, credit, rating }: &Round,
) -> String {
    let (players, names) = (pairing::write(*players), write_names(names));
    let credit = CREDITS.iter().find(|(_, each)| each == credit).map_or("", |(word, _)| word);
    let rating = rating.map(write_rating).unwrap_or_default();
    let chosen = chosen_rank.map(|rank| format!("&chosen={}", rank.number())).unwrap_or_default();
    format!(
        "id={id:x}&undone={undone}&abandoned={abandoned}&given={given}&players={players}&{names}&kept={is_kept}&credit={credit}&rank={rating}{chosen}"
    )
}

fn write_table(Table { round, banked, rematch }: &Table) -> String {
    let mut text = format!("{} draws={}", write_round(round), banked.draws_running);
    let board = |shape: Shape| format!("{}x{}:{}", shape.columns(), shape.rows(), shape.line());
    for &(shape, rating) in &banked.ratings {
        text += &format!(" rank={}:{}", board(shape), write_rating(rating));
    }
    for &((shape, players), Tally { wins, draws }) in &banked.tallies {
        let [x, o] = wins.both();
        text += &format!(" score={}:{}:{x}:{o}:{draws}", board(shape), pairing::write(players));
    }
    text.extend(banked.counted.iter().map(|game| format!(" counted={game}")));
    text.extend(rematch.as_ref().map(|game| format!(" rematch={}", link::write_position(game))));
    text
}

fn write_rating(Dated { at, value: Rating { rank, results } }: Dated<Rating>) -> String {
    format!("{}:{results}:{at}", rank.number())
}

/// Reads the player's own games. A damaged game takes only its own rounds with it.
pub fn read(reader: &mut Reader) -> SavedGames {
    let mut saved = read_settings(reader);
    let series = &mut saved.series;
    for (key, mark, player) in NAME_KEYS {
        let name = reader.one(key, |text| {
            let (at, name) = text.split_once(':')?;
            Some(Dated { at: at.parse().ok()?, value: unescaped(name) })
        });
        *series.usual_name(mark, player) = name.unwrap_or_default();
    }
    let games = reader.all("game", game_line::read);
    let [now, before, after, aside] =
        ["now", "before", "after", "aside"].map(|key| reader.all(key, read_table).pop());
    (series.before, series.after, series.aside) = (before, after, aside);
    series.shelf = reader.all("shelf", read_round);
    let is_whole = |round: &Round| games.iter().any(|game| fits(round, game));
    series.drop_rounds(|round| !is_whole(round));
    match now.or_else(|| series.before.take().inspect(|_| reader.note_damage())) {
        Some(table) if is_whole(&table.round) => (series.now, series.games) = (table, games),
        table => {
            reader.note_damage();
            series.now.banked = table.map(|table| table.banked).unwrap_or_default();
            series.drop_rounds(|_| true);
        }
    }
    saved
}

/// Reads the lines that every version of the save has in the same form, over a first visit.
pub fn read_settings(reader: &mut Reader) -> SavedGames {
    let series = Snapshot {
        auto_next: reader.one("auto-next", |flag| flag.parse().ok()).unwrap_or(true),
        overlay: reader.one("show", Overlay::with_key).unwrap_or_default(),
        is_held: reader.flag("held"),
        has_even_openings: reader.flag("even-openings"),
        ..Snapshot::new(reader.checksum().into())
    };
    let notes = Notes {
        opponents: reader.all("opponents", pairing::read).pop().unwrap_or(Player::AGAINST_AUTO),
        hint: reader.all("hint", read_hint).pop(),
        was_offered_four: reader.flag("offered-four"),
        is_a_newcomer: reader.flag("newcomer"),
    };
    SavedGames { series, notes }
}

fn fits(round: &Round, record: &GameRecord) -> bool {
    let most = record.steps() - record.game.set_up().len();
    round.id == record.id && round.abandoned <= round.undone && round.undone <= most
}

fn read_hint(line: &str) -> Option<(Game, Advice)> {
    let (position, hint) = line.split_once(' ')?;
    let game = link::read(position).ok()??.game;
    let hint = advice::read(&game, hint)?;
    Some((game, hint))
}

fn read_round(text: &str) -> Option<Round> {
    let value = |key| value_of(text, key);
    Some(Round {
        id: u64::from_str_radix(value("id")?, 16).ok()?,
        undone: value("undone")?.parse().ok()?,
        abandoned: value("abandoned")?.parse().ok()?,
        given: value("given")?.parse().ok()?,
        players: pairing::read(value("players")?)?,
        names: read_names(text)?,
        chosen_rank: value("chosen").and_then(|number| Rank::new(number.parse().ok()?)),
        is_kept: value("kept")?.parse().ok()?,
        credit: CREDITS.iter().find(|(word, _)| Some(*word) == value("credit"))?.1,
        rating: read_rating(value("rank")?.split(':')),
    })
}

fn read_table(text: &str) -> Option<Table> {
    let mut words = text.split(' ');
    let mut table =
        Table { round: read_round(words.next()?)?, banked: Scores::default(), rematch: None };
    for word in words {
        let (key, value) = word.split_once('=')?;
        let mut parts = value.split(':');
        let mut board = || size::recorded(parts.next()?, parts.next()).ok();
        match key {
            "draws" => table.banked.draws_running = value.parse().ok()?,
            "counted" => table.banked.counted.push(value.parse().ok()?),
            "rematch" => table.rematch = Some(link::read(value).ok()??.game),
            "rank" => table.banked.ratings.push((board()?, read_rating(parts)?)),
            "score" => {
                let (board, (players, tally)) = (board()?, read_tally(parts)?);
                table.banked.tallies.push(((board, players), tally));
            }
            _ => return None,
        }
    }
    Some(table)
}

/// Reads a rank, its count of results and its time. Version 3 had no time.
pub fn read_rating<'a>(mut parts: impl Iterator<Item = &'a str>) -> Option<Dated<Rating>> {
    let (rank, results) = (Rank::new(parts.next()?.parse().ok()?)?, parts.next()?.parse().ok()?);
    Some(Dated {
        at: parts.next().map_or(Ok(0), str::parse).ok()?,
        value: Rating { rank, results },
    })
}

/// Reads a pairing, X's wins, O's wins and the draws.
pub fn read_tally<'a>(mut parts: impl Iterator<Item = &'a str>) -> Option<(ByMark<Player>, Tally)> {
    let players = pairing::read(parts.next()?)?;
    let mut count = || parts.next()?.parse().ok();
    Some((players, Tally { wins: ByMark::new(count()?, count()?), draws: count()? }))
}
