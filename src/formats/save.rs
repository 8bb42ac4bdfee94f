//! The save: a series as lines of text. See `docs/formats.md`.
//!
//! Every later release must read what this writes. To change the format, raise
//! the version and keep a reader for the old one. It is not JSON because a JSON
//! library would add a tenth to the download.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::{link, moves};
use crate::rules::{ByMark, Mark};
use crate::series::{History, Overlay, Player, Round, Scores, Series, Tally};

const VERSION: u32 = 1;
/// What must not appear in a name as it is written.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%');
/// Stands for a part of a round that is empty.
const NONE: &str = "-";

/// Why a save cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not a whole, legal save.
    Damaged,
    /// A later release wrote it.
    Newer,
}

/// The text to store.
pub fn write(series: &Series) -> String {
    let History { earlier, current, later } = &series.history;
    let mut text = format!("version {VERSION}\n");
    let mut line = |key, value: &str| text += &format!("{key} {value}\n");
    for (key, mark) in [("name-x", Mark::X), ("name-o", Mark::O)] {
        line(key, &utf8_percent_encode(series.name(mark), ESCAPED).collect::<String>());
    }
    line("auto-next", if series.auto_next() { "true" } else { "false" });
    line("show", overlay_key(series.overlay()));
    for (key, rounds) in
        [("earlier", &earlier[..]), ("current", std::slice::from_ref(current)), ("later", later)]
    {
        for round in rounds {
            line(key, &write_round(round));
        }
    }
    text + "end"
}

/// Opens stored text.
///
/// # Errors
/// If any part of it cannot be read: a save opens whole or not at all.
pub fn read(text: &str) -> Result<Series, Unreadable> {
    let mut lines = Lines(text);
    match lines.take("version").and_then(|version| version.parse().ok()) {
        Some(VERSION) => read_series(lines).ok_or(Unreadable::Damaged),
        Some(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// The text that is still to be read.
struct Lines<'a>(&'a str);

impl<'a> Lines<'a> {
    /// The value on the next line, if that line has this key.
    fn take(&mut self, key: &str) -> Option<&'a str> {
        let (value, rest) = self.0.strip_prefix(key)?.strip_prefix(' ')?.split_once('\n')?;
        self.0 = rest;
        Some(value)
    }

    fn take_name(&mut self, key: &str) -> Option<String> {
        Some(percent_decode_str(self.take(key)?).decode_utf8_lossy().into())
    }

    fn take_rounds(&mut self, key: &str) -> Option<Vec<Round>> {
        let mut rounds = Vec::new();
        while let Some(round) = self.take(key) {
            rounds.push(read_round(round)?);
        }
        Some(rounds)
    }
}

fn read_series(mut lines: Lines) -> Option<Series> {
    let names = ByMark::new(lines.take_name("name-x")?, lines.take_name("name-o")?);
    let auto_next = lines.take("auto-next")?.parse().ok()?;
    let show = lines.take("show")?;
    let overlay = Overlay::ALL.into_iter().find(|&overlay| overlay_key(overlay) == show)?;
    let history = History {
        earlier: lines.take_rounds("earlier")?,
        current: read_round(lines.take("current")?)?,
        later: lines.take_rounds("later")?,
    };
    (lines.0.trim_end() == "end").then(|| Series::new(history, names, auto_next, overlay))
}

fn write_round(round: &Round) -> String {
    let game = link::write(&round.game, round.players);
    let undone = moves::write(round.game.shape(), round.undone.iter().rev());
    let undone = if undone.is_empty() { NONE } else { &undone };
    let credited = round.credited.map_or(NONE.into(), write_pairing);
    let mut text = format!("{game} {} {undone} {credited}", round.given);
    for &(pairing, Tally { wins, draws }) in &round.banked.0 {
        text += &format!(" {}:{}:{}:{draws}", write_pairing(pairing), wins[Mark::X], wins[Mark::O]);
    }
    text
}

fn read_round(text: &str) -> Option<Round> {
    let mut words = text.split(' ');
    let link::Link { game, players } = link::read(words.next()?).ok()??;
    let given = words.next()?.parse().ok().filter(|&given| given <= game.moves().len())?;
    let mut redone = game.clone();
    moves::play(&mut redone, words.next()?).ok()?;
    let undone = redone.moves()[game.moves().len()..].iter().rev().copied().collect();
    let credited = match words.next()? {
        NONE => None,
        pairing => Some(read_pairing(pairing)?),
    };
    let mut banked = Scores::default();
    for tally in words {
        banked.0.push(read_tally(tally)?);
    }
    Some(Round { game, players, banked, credited, given, undone })
}

fn read_tally(text: &str) -> Option<(ByMark<Player>, Tally)> {
    let mut parts = text.split(':');
    let pairing = read_pairing(parts.next()?)?;
    let mut count = || parts.next()?.parse().ok();
    Some((pairing, Tally { wins: ByMark::new(count()?, count()?), draws: count()? }))
}

fn write_pairing(players: ByMark<Player>) -> String {
    format!("{}-{}", players[Mark::X].name(), players[Mark::O].name()).to_ascii_lowercase()
}

fn read_pairing(text: &str) -> Option<ByMark<Player>> {
    let (x, o) = text.split_once('-')?;
    Some(ByMark::new(Player::named(x)?, Player::named(o)?))
}

const fn overlay_key(overlay: Overlay) -> &'static str {
    match overlay {
        Overlay::Nothing => "nothing",
        Overlay::LineSums => "sums",
        Overlay::Priorities => "priorities",
        Overlay::Outcomes => "outcomes",
    }
}
