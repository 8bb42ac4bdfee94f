//! The save: a series as JSON. See `docs/formats.md`.
//!
//! These types are the format, and every later release must read what they
//! write. To change one, raise [`VERSION`] and migrate.

use serde::{Deserialize, Serialize};

use super::{link, moves};
use crate::rules::{ByMark, Mark};
use crate::series::{History, Overlay, Player, Round, Scores, Series, Tally};

const VERSION: u64 = 1;

/// Why a save cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not a whole, legal save.
    Damaged,
    /// A later release wrote it.
    Newer,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Save {
    version: u64,
    names: Vec<String>,
    auto_next: bool,
    show: String,
    current: usize,
    rounds: Vec<SavedRound>,
}

#[derive(Serialize, Deserialize)]
struct SavedRound {
    game: String,
    undone: String,
    given: usize,
    credited: String,
    scores: Vec<SavedTally>,
}

/// The pairing, X's wins, O's wins, and draws.
type SavedTally = (String, u32, u32, u32);

/// The text to store.
pub fn write(series: &Series) -> String {
    let History { earlier, current, later } = &series.history;
    let rounds = earlier.iter().chain([current]).chain(later.iter().rev());
    let save = Save {
        version: VERSION,
        names: Mark::BOTH.map(|mark| series.name(mark).into()).into(),
        auto_next: series.auto_next(),
        show: overlay_key(series.overlay()).into(),
        current: earlier.len(),
        rounds: rounds.map(write_round).collect(),
    };
    serde_json::to_string(&save).unwrap_or_default()
}

/// Opens stored text.
///
/// # Errors
/// If any part of it cannot be read: a save opens whole or not at all.
pub fn read(text: &str) -> Result<Series, Unreadable> {
    match serde_json::from_str(text) {
        Ok(Header { version: VERSION }) => read_current_version(text).ok_or(Unreadable::Damaged),
        Ok(Header { version }) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

fn read_current_version(text: &str) -> Option<Series> {
    let save: Save = serde_json::from_str(text).ok()?;
    let mut earlier = save.rounds.iter().map(read_round).collect::<Option<Vec<_>>>()?;
    let mut later = Vec::new();
    while earlier.len() > save.current {
        later.extend(earlier.pop());
    }
    let history = History { current: later.pop()?, earlier, later };
    let [x, o] = save.names.try_into().ok()?;
    let overlay = Overlay::ALL.into_iter().find(|&overlay| overlay_key(overlay) == save.show)?;
    Some(Series::new(history, ByMark::new(x, o), save.auto_next, overlay))
}

fn write_round(round: &Round) -> SavedRound {
    let write_tally = |&(pairing, Tally { wins, draws }): &_| {
        (write_pairing(pairing), wins[Mark::X], wins[Mark::O], draws)
    };
    SavedRound {
        game: link::write(&round.game, round.players),
        undone: moves::write(round.game.shape(), round.undone.iter().rev()),
        given: round.given,
        credited: round.credited.map(write_pairing).unwrap_or_default(),
        scores: round.banked.0.iter().map(write_tally).collect(),
    }
}

fn read_round(saved: &SavedRound) -> Option<Round> {
    let link::Link { game, players } = link::read(&saved.game).ok()??;
    let mut redone = game.clone();
    moves::play(&mut redone, &saved.undone).ok()?;
    let read_tally = |(pairing, x, o, draws): &SavedTally| {
        Some((read_pairing(pairing)?, Tally { wins: ByMark::new(*x, *o), draws: *draws }))
    };
    Some(Round {
        banked: Scores(saved.scores.iter().map(read_tally).collect::<Option<_>>()?),
        credited: if saved.credited.is_empty() {
            None
        } else {
            Some(read_pairing(&saved.credited)?)
        },
        given: Some(saved.given).filter(|&given| given <= game.moves().len())?,
        undone: redone.moves()[game.moves().len()..].iter().rev().copied().collect(),
        game,
        players,
    })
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
