//! The player's own games, as stored lines. See `docs/formats.md`.

use super::own_games::{Aside, OwnGames, SavedGames};
use super::saved_round::{read_round, write_round};
use crate::app::storage::{Reader, Writer, escaped, unescaped};
use crate::engine::Advice;
use crate::formats::{advice, link};
use crate::rules::{ByMark, Game, Mark};
use crate::series::{ArchiveStatus, History, Overlay, Player, Round, Snapshot};

const NAME_KEYS: ByMark<&str> = ByMark::new("name-x", "name-o");
const COMPUTER_NAME_KEYS: ByMark<&str> = ByMark::new("computer-x", "computer-o");

pub fn write(games: &OwnGames<impl AsRef<Snapshot>>, writer: &mut Writer) {
    write_series(games.series.as_ref(), writer);
    writer.line("offered-four", games.was_offered_four);
    writer.line("two-players", games.is_for_two);
    writer.line("even-openings", games.has_even_openings);
    if let Some((game, hint)) = &games.hint {
        let position = link::write_position(game);
        writer.line("hint", format!("{position} {}", advice::write(game.shape(), hint)));
    }
    write_rounds("shelf", &games.shelf, writer);
    if let Some(Aside { round, later }) = &games.aside {
        writer.line("aside", write_round(round));
        write_rounds("after-aside", later, writer);
    }
}

fn write_series(series: &Snapshot, writer: &mut Writer) {
    for (keys, names) in [(NAME_KEYS, &series.names), (COMPUTER_NAME_KEYS, &series.computer_names)]
    {
        for mark in Mark::BOTH {
            writer.line(keys[mark], escaped(&names[mark]));
        }
    }
    writer.line("auto-next", series.auto_next);
    writer.line("show", series.overlay.key());
    writer.line("held", series.is_held);
    let History { earlier, current, later } = &series.history;
    write_rounds("earlier", earlier, writer);
    writer.line("current", write_round(current));
    write_rounds("later", later, writer);
}

fn write_rounds(key: &str, rounds: &[Round], writer: &mut Writer) {
    rounds.iter().for_each(|round| writer.line(key, write_round(round)));
}

/// Reads the player's own games. `None` if no round can be read.
pub fn read(reader: &mut Reader) -> Option<SavedGames> {
    let later = reader.all("after-aside", read_round);
    Some(OwnGames {
        series: read_series(reader)?,
        shelf: reader.all("shelf", read_round),
        aside: reader.all("aside", read_round).pop().map(|round| Aside { round, later }),
        is_for_two: reader.flag("two-players"),
        has_even_openings: reader.flag("even-openings"),
        hint: reader.all("hint", read_hint).pop(),
        was_offered_four: reader.flag("offered-four"),
    })
}

fn read_hint(line: &str) -> Option<(Game, Advice)> {
    let (position, hint) = line.split_once(' ')?;
    let game = link::read(position).ok()??.game;
    let hint = advice::read(&game, hint)?;
    Some((game, hint))
}

fn read_series(reader: &mut Reader) -> Option<Snapshot> {
    let (mut series, name) = (Snapshot::default(), |name| Some(unescaped(name)));
    for mark in Mark::BOTH {
        series.names[mark] = reader.one(NAME_KEYS[mark], name).unwrap_or_default();
        series.computer_names[mark] = reader.all(COMPUTER_NAME_KEYS[mark], name).concat();
    }
    series.auto_next = reader.one("auto-next", |flag| flag.parse().ok()).unwrap_or(true);
    series.overlay = reader.one("show", Overlay::with_key).unwrap_or_default();
    series.is_held = reader.flag("held");
    let mut earlier = reader.all("earlier", read_round);
    // Each round holds the scores so far, so the previous round can replace a damaged one.
    let current = reader.one("current", read_round).or_else(|| earlier.pop())?;
    series.history = History { earlier, current, later: reader.all("later", read_round) };
    if reader.version == 1 {
        migrate_from_version_1(&mut series);
    }
    Some(series)
}

/// Fills in what version 1 did not store, so that the page shows what it showed then.
fn migrate_from_version_1(series: &mut Snapshot) {
    series.is_held = series.history.can_redo();
    for mark in Mark::BOTH {
        if series.history.current.players[mark] != Player::Human {
            series.computer_names[mark].clone_from(&series.names[mark]);
        }
    }
    for round in series.history.rounds_mut() {
        // The name matters only for a win, and a winner is whoever makes the final move.
        let plies = round.game.moves().len() + round.undone.len();
        round.winner_name.clone_from(&series.names[round.game.mover(plies + 1)]);
    }
}

/// Fills in what version 2 did not store. Ids are derived from `seed`, so that migrating the same
/// save twice adds no game twice.
pub fn migrate_from_version_2(games: &mut SavedGames, seed: u32) {
    let mut id = u64::from(seed) << 32;
    games.edit_rounds(|round| {
        id += 1;
        round.id = id;
        let (game, players) = (round.redone().game, round.credited);
        let is_a_persons =
            |index| players.is_some_and(|players| players[game.mover(index)] == Player::Human);
        if (round.given..game.moves().len()).any(is_a_persons) {
            round.archive_status = ArchiveStatus::Pending;
        }
    });
    let History { earlier, current, .. } = games.series.history.clone();
    for round in earlier {
        games.shelve(&round, current.game.shape());
    }
}
