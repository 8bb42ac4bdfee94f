//! One round of the save, as a line of words. See `docs/formats.md`.

use crate::app::storage::{escaped, unescaped};
use crate::engine::Rank;
use crate::formats::link::{self, Link};
use crate::formats::{moves, pairing};
use crate::rules::{ByMark, Mark, Shape};
use crate::series::{ArchiveStatus, DrawCall, Handover, Player, Rating, Round, Scores, Tally};

/// Written in place of a word that would be empty.
const NONE: &str = "-";

pub fn write_round(round: &Round) -> String {
    let game =
        link::write(&Link { players: round.players_for_a_link(), ..Link::new(round.game.clone()) });
    let undone = moves::write(round.game.shape(), round.undone.iter().rev());
    let undone = if undone.is_empty() { NONE } else { &undone };
    let credited = round.credited.map_or(NONE.into(), pairing::write);
    let mut text = format!("{game} {} {undone} {credited}", round.given);
    if round.players.both().contains(&Player::Auto) {
        text += &format!(" seats={}", pairing::write(round.players));
    }
    if !round.winner_name.is_empty() {
        text += &format!(" winner={}", escaped(&round.winner_name));
    }
    if round.id != 0 {
        text += &format!(" id={:x}", round.id);
    }
    text += match round.archive_status {
        ArchiveStatus::NoHumanMove => "",
        ArchiveStatus::Pending => " keeping=due",
        ArchiveStatus::Archived => " keeping=done",
    };
    for &Handover { moves, players } in &round.handovers {
        text += &format!(" until={moves}:{}", pairing::write(players));
    }
    text += match round.draw_call {
        DrawCall::NotMade => "",
        DrawCall::Made => " draw=called",
        DrawCall::Undone => " draw=undone",
    };
    for &(shape, Rating { rank, results }) in &round.banked.ratings {
        let (columns, rows, line) = (shape.columns(), shape.rows(), shape.line());
        text += &format!(" rank={columns}:{rows}:{line}:{}:{results}", rank.number());
    }
    for &(players, Tally { wins, draws }) in &round.banked.tallies {
        text +=
            &format!(" {}:{}:{}:{draws}", pairing::write(players), wins[Mark::X], wins[Mark::O]);
    }
    text
}

pub fn read_round(text: &str) -> Option<Round> {
    let mut words = text.split(' ');
    let Link { game, players, .. } = link::read(words.next()?).ok()??;
    let given = words.next()?.parse().ok().filter(|&given| given <= game.moves().len())?;
    let mut redone = game.clone();
    moves::play(&mut redone, words.next()?).ok()?;
    let undone: Vec<_> = redone.moves()[game.moves().len()..].iter().rev().copied().collect();
    let credited = match words.next()? {
        NONE => None,
        players => Some(pairing::read(players)?),
    };
    let mut round =
        Round { credited, given, undone, ..Round::new(game, players, Scores::default()) };
    let mut banked = Scores::default();
    for word in words {
        match word.split_once('=') {
            Some(("seats", players)) => round.players = pairing::read(players)?,
            Some(("winner", name)) => round.winner_name = unescaped(name),
            Some(("id", id)) => round.id = u64::from_str_radix(id, 16).ok()?,
            Some(("keeping", "due")) => round.archive_status = ArchiveStatus::Pending,
            Some(("keeping", "done")) => round.archive_status = ArchiveStatus::Archived,
            Some(("until", handover)) => round.handovers.push(read_handover(handover)?),
            Some(("draw", "called")) if round.undone.is_empty() => round.draw_call = DrawCall::Made,
            Some(("draw", "undone")) => round.draw_call = DrawCall::Undone,
            Some(("rank", rating)) => banked.ratings.push(read_rating(rating)?),
            _ => banked.tallies.push(read_tally(word)?),
        }
    }
    round.add_to_banked(&banked);
    (round.draw_call == DrawCall::NotMade || redone.can_be_called_a_draw()).then_some(round)
}

fn read_handover(text: &str) -> Option<Handover> {
    let (moves, players) = text.split_once(':')?;
    Some(Handover { moves: moves.parse().ok()?, players: pairing::read(players)? })
}

fn read_rating(text: &str) -> Option<(Shape, Rating)> {
    let mut parts = text.split(':');
    let mut number = || parts.next()?.parse().ok();
    let shape = Shape::recorded(number()?, number()?, number()).ok()?;
    Some((shape, Rating { rank: Rank::new(number()?)?, results: number()? }))
}

fn read_tally(text: &str) -> Option<(ByMark<Player>, Tally)> {
    let mut parts = text.split(':');
    let players = pairing::read(parts.next()?)?;
    let mut count = || parts.next()?.parse().ok();
    Some((players, Tally { wins: ByMark::new(count()?, count()?), draws: count()? }))
}
