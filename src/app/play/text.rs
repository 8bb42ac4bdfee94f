//! The player's own games, as lines of the save. See `docs/formats.md`.

use super::saved_round::{read_round, write_round};
use super::state::OwnGames;
use crate::app::storage::{Reader, Writer, escaped, unescaped};
use crate::rules::{ByMark, Mark};
use crate::series::{History, Overlay, Seat, Series};

const NAME_KEYS: [&str; 2] = ["name-x", "name-o"];
const COMPUTER_NAME_KEYS: [&str; 2] = ["computer-x", "computer-o"];

pub fn write_options(OwnGames { series, .. }: &OwnGames, writer: &mut Writer) {
    for (keys, names) in [(NAME_KEYS, &series.names), (COMPUTER_NAME_KEYS, &series.computer_names)]
    {
        for (key, name) in keys.into_iter().zip(names.both()) {
            writer.line(key, escaped(name));
        }
    }
    writer.line("auto-next", series.auto_next());
    writer.line("show", series.overlay().key());
    writer.line("held", series.is_held);
}

pub fn write_rounds(games: &OwnGames, writer: &mut Writer) {
    let History { earlier, current, later } = &games.series.history;
    writer.line("offered-four", games.was_offered_four);
    earlier.iter().for_each(|round| writer.line("earlier", write_round(round)));
    writer.line("current", write_round(current));
    later.iter().for_each(|round| writer.line("later", write_round(round)));
}

/// Whether two would be saved alike.
pub fn is_same(first: &OwnGames, second: &OwnGames) -> bool {
    let text = |games| {
        let mut writer = Writer::new(0);
        write_options(games, &mut writer);
        write_rounds(games, &mut writer);
        writer.finish()
    };
    text(first) == text(second)
}

/// A series that has yet to be given its rounds.
pub fn read_options(reader: &mut Reader) -> Option<Series> {
    let mut series = Series::default();
    let [x, o] = NAME_KEYS.map(|key| reader.take(key).map(unescaped));
    series.names = ByMark::new(x?, o?);
    let [x, o] = COMPUTER_NAME_KEYS.map(|key| unescaped(reader.take(key).unwrap_or("")));
    series.computer_names = ByMark::new(x, o);
    series.auto_next = reader.take("auto-next")?.parse().ok()?;
    series.overlay = Overlay::with_key(reader.take("show")?)?;
    series.is_held = reader.take_flag("held")?;
    Some(series)
}

pub fn read_rounds(mut series: Series, reader: &mut Reader) -> Option<OwnGames> {
    let was_offered_four = reader.take_flag("offered-four")?;
    series.history = History {
        earlier: reader.take_all("earlier", read_round)?,
        current: read_round(reader.take("current")?)?,
        later: reader.take_all("later", read_round)?,
    };
    if reader.version == 1 {
        migrate_from_version_1(&mut series);
    }
    Some(OwnGames { series, was_offered_four })
}

/// Fills in what version 1 did not store, so that the page shows what it showed then.
fn migrate_from_version_1(series: &mut Series) {
    series.is_held = series.can_redo();
    for mark in Mark::BOTH {
        if series.seats()[mark] != Seat::HUMAN {
            series.computer_names[mark].clone_from(&series.names[mark]);
        }
    }
    let History { earlier, current, later } = &mut series.history;
    for round in earlier.iter_mut().chain([current]).chain(later) {
        // Only a win shows the name, and the last move of all is the one that wins.
        let plies = round.game.moves().len() + round.undone.len();
        round.winner_name.clone_from(&series.names[round.game.mover(plies + 1)]);
    }
}
