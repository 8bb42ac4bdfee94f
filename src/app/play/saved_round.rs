//! One round of the save, as a line of words. See `docs/formats.md`.

use crate::app::storage::{escaped, unescaped};
use crate::engine::Rank;
use crate::formats::{link, moves};
use crate::rules::{ByMark, Mark, Shape};
use crate::series::{DrawCall, Rating, Round, Scores, Seat, Tally};

/// Stands for a part that is empty.
const NONE: &str = "-";

pub fn write_round(round: &Round) -> String {
    let game = link::write(&round.game, round.players());
    let undone = moves::write(round.game.shape(), round.undone.iter().rev());
    let undone = if undone.is_empty() { NONE } else { &undone };
    let credited = round.credited.map_or(NONE.into(), write_pairing);
    let mut text = format!("{game} {} {undone} {credited}", round.given);
    if round.seats.both().contains(&Seat::Auto) {
        text += &format!(" seats={}", write_pairing(round.seats));
    }
    if !round.winner_name.is_empty() {
        text += &format!(" winner={}", escaped(&round.winner_name));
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
    for &(pairing, Tally { wins, draws }) in &round.banked.tallies {
        text += &format!(" {}:{}:{}:{draws}", write_pairing(pairing), wins[Mark::X], wins[Mark::O]);
    }
    text
}

pub fn read_round(text: &str) -> Option<Round> {
    let mut words = text.split(' ');
    let link::Link { game, players } = link::read(words.next()?).ok()??;
    let given = words.next()?.parse().ok().filter(|&given| given <= game.moves().len())?;
    let mut redone = game.clone();
    moves::play(&mut redone, words.next()?).ok()?;
    let undone: Vec<_> = redone.moves()[game.moves().len()..].iter().rev().copied().collect();
    let credited = match words.next()? {
        NONE => None,
        pairing => Some(read_pairing(pairing)?),
    };
    let mut seats = ByMark::from_fn(|mark| Seat::Player(players[mark]));
    let (mut banked, mut winner_name, mut draw_call) =
        (Scores::default(), String::new(), DrawCall::NotMade);
    for word in words {
        match word.split_once('=') {
            Some(("seats", pairing)) => seats = read_pairing(pairing)?,
            Some(("winner", name)) => winner_name = unescaped(name),
            Some(("draw", "called")) if undone.is_empty() => draw_call = DrawCall::Made,
            Some(("draw", "undone")) => draw_call = DrawCall::Undone,
            Some(("rank", rating)) => banked.ratings.push(read_rating(rating)?),
            _ => banked.tallies.push(read_tally(word)?),
        }
    }
    let is_legal = draw_call == DrawCall::NotMade || redone.can_be_called_a_draw();
    is_legal.then(|| Round {
        credited,
        winner_name,
        given,
        undone,
        draw_call,
        ..Round::new(game, seats, banked)
    })
}

fn read_rating(text: &str) -> Option<(Shape, Rating)> {
    let mut parts = text.split(':');
    let mut number = || parts.next()?.parse().ok();
    let shape = Shape::new(number()?, number()?, number()?).ok()?;
    Some((shape, Rating { rank: Rank::new(number()?)?, results: number()? }))
}

fn read_tally(text: &str) -> Option<(ByMark<Seat>, Tally)> {
    let mut parts = text.split(':');
    let pairing = read_pairing(parts.next()?)?;
    let mut count = || parts.next()?.parse().ok();
    Some((pairing, Tally { wins: ByMark::new(count()?, count()?), draws: count()? }))
}

fn write_pairing(seats: ByMark<Seat>) -> String {
    format!("{}-{}", seats[Mark::X].name(), seats[Mark::O].name()).to_ascii_lowercase()
}

fn read_pairing(text: &str) -> Option<ByMark<Seat>> {
    let (x, o) = text.split_once('-')?;
    Some(ByMark::new(Seat::named(x)?, Seat::named(o)?))
}
