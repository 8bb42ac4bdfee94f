//! A game's record as one line: the same in the save, the library and the export. See
//! `docs/formats.md`.

use std::sync::Arc;

use super::lines::{checksum, escaped, read_names, unescaped, value_of, write_names};
use crate::engine::Rank;
use crate::formats::link::{self, Link};
use crate::formats::{moves, pairing, size};
use crate::rules::{ByMark, Mark, Outcome, Shape};
use crate::series::{Detour, GameRecord, Origin, Player, Stated};

/// Tells one row of the list from every other: the game's id, and its line's checksum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameKey(pub u64, pub u32);

/// A stored line, with the few facts that sorting and counting need. They are read with no replay,
/// which keeps a long list quick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLine {
    pub text: Arc<str>,
    pub key: GameKey,
    pub date: Option<u64>,
    /// The board, whatever the rule.
    pub board: Shape,
    pub outcome: Option<Outcome>,
    pub players: ByMark<Player>,
    pub rank: Rank,
    pub origin: Origin,
}

impl GameLine {
    pub fn new(record: &GameRecord) -> Self {
        Self::read(&write(record)).expect("what is written can be read")
    }

    /// `None` if the line is damaged.
    pub fn read(text: &str) -> Option<Self> {
        let (body, sum) = split_checksum(text)?;
        let (about, link) = body.split_once(' ')?;
        let value = |key| value_of(about, key);
        Some(Self {
            key: GameKey(u64::from_str_radix(value("id")?, 16).ok()?, sum),
            date: value("at")?.parse().ok(),
            board: size::recorded(value_of(link, "board")?, value_of(link, "line")).ok()?,
            outcome: link::read_outcome(value("result")?),
            players: pairing::read(value("players")?)?,
            rank: Rank::new(value("rank")?.parse().ok()?)?,
            origin: read_origin(value("origin")?)?,
            text: text.into(),
        })
    }

    /// Replays the game. `None` if the rules refuse it.
    pub fn record(&self) -> Option<GameRecord> {
        let mut words = self.text.split(' ');
        let (about, Link { game, ending, .. }) = (words.next()?, link::read(words.next()?).ok()??);
        let detours = value_of(about, "undone")?.split_terminator(',');
        let stated = |key| value_of(about, key).map(unescaped).unwrap_or_default();
        let record = GameRecord {
            id: self.key.0,
            ending,
            players: self.players,
            names: read_names(about)?,
            rank: self.rank,
            origin: self.origin.clone(),
            date: self.date,
            stated: Stated { date: stated("stated-date"), rule: stated("stated-rule") },
            revision: value_of(about, "revision")?.parse().ok()?,
            detours: detours.map(|text| read_detour(game.shape(), text)).collect::<Option<_>>()?,
            game,
        };
        (record.outcome() == self.outcome).then_some(record)
    }
}

pub fn write(record: &GameRecord) -> String {
    let GameRecord {
        id,
        game,
        ending,
        players,
        names,
        rank,
        origin,
        date,
        stated,
        revision,
        detours,
    } = record;
    let date = date.map(|date| date.to_string()).unwrap_or_default();
    let result = record.outcome().map(link::write_outcome).unwrap_or_default();
    let origin = match origin {
        Origin::Own => "own".into(),
        Origin::Practice => "practice".into(),
        Origin::Elsewhere => "elsewhere".into(),
        Origin::Match(id, side) => format!("match:{id}:{side}"),
    };
    let detours = detours.iter().map(|Detour { kept, moves, was_declared }| {
        format!(
            "{kept}:{}{},",
            moves::write(game.shape(), moves),
            if *was_declared { "." } else { "" }
        )
    });
    let stated = [("date", &stated.date), ("rule", &stated.rule)]
        .into_iter()
        .filter(|(_, text)| !text.is_empty());
    let stated = stated.map(|(key, text)| format!("&stated-{key}={}", escaped(text)));
    let body = format!(
        "id={id:x}&at={date}&result={result}&players={}&rank={}&origin={origin}&{}&revision={revision}&undone={}{} {}",
        pairing::write(*players),
        rank.number(),
        write_names(names),
        detours.collect::<String>(),
        stated.collect::<String>(),
        link::write(&Link {
            game: game.clone(),
            ending: *ending,
            players: ByMark::from_fn(|mark| players[mark].for_a_link(*rank)),
            overlay: None,
        }),
    );
    format!("{body} {:x}", checksum(&body))
}

pub fn read(text: &str) -> Option<GameRecord> {
    GameLine::read(text)?.record()
}

/// A line's body, and the checksum that ends the line. `None` if the two do not agree.
pub fn split_checksum(line: &str) -> Option<(&str, u32)> {
    let (body, sum) = line.rsplit_once(' ')?;
    Some((body, u32::from_str_radix(sum, 16).ok().filter(|&sum| sum == checksum(body))?))
}

fn read_origin(text: &str) -> Option<Origin> {
    Some(match text {
        "own" => Origin::Own,
        "practice" => Origin::Practice,
        "elsewhere" => Origin::Elsewhere,
        _ => {
            let (id, side) = text.strip_prefix("match:")?.split_once(':')?;
            Origin::Match(id.into(), Mark::named(side)?)
        }
    })
}

fn read_detour(shape: Shape, text: &str) -> Option<Detour> {
    let (kept, moves) = text.split_once(':')?;
    Some(Detour {
        kept: kept.parse().ok()?,
        moves: moves::cells(shape, moves.trim_end_matches('.')).ok()?,
        was_declared: moves.ends_with('.'),
    })
}
