//! One line of version 3's list of games.

use crate::app::storage::{GameLine, game_line, unescaped};
use crate::engine::Rank;
use crate::formats::{link, moves, pairing};
use crate::rules::{ByMark, Ending, Game, Mark, Outcome, Rule, Shape};
use crate::series::{GameRecord, Origin, Player};

pub fn read_game(line: &str) -> Option<GameLine> {
    let (body, _) = game_line::split_checksum(line)?;
    let words: Vec<_> = body.split(' ').collect();
    let [date, id, columns, rows, line, rule, first, moves, result, who, detail, x, o] = words[..]
    else {
        return None;
    };
    let shape =
        Shape::recorded(columns.parse().ok()?, rows.parse().ok()?, Some(line.parse().ok()?))
            .ok()?;
    let mut game = Game::new(
        if rule == "exact" { shape.under(Rule::ExactlyFive)? } else { shape },
        Mark::named(first)?,
    );
    let moves = moves.strip_prefix("moves=")?;
    let (moves, opening) = moves.split_once('/').unwrap_or((moves, "0"));
    moves::play(&mut game, moves).ok()?;
    let (origin, players, rank) = match who.strip_prefix("match=") {
        Some(id) => {
            (Origin::Match(id.into(), Mark::named(detail)?), Player::TWO_PEOPLE, Rank::MEDIUM)
        }
        None => (Origin::Own, pairing::read(who)?, Rank::new(detail.parse().ok()?)?),
    };
    // Version 3 kept the result, but not what had ended the game.
    let ending = match (link::read_outcome(result), game.ending()) {
        (outcome, Some(ending)) => {
            Some(outcome.filter(|&each| each == ending.outcome()).map(|_| ending)?)
        }
        (Some(Outcome::Draw), _) if game.can_be_called_a_draw() => Some(Ending::CalledDraw),
        (Some(Outcome::Won(winner)), _) if origin != Origin::Own => {
            Some(Ending::Resigned(winner.other()))
        }
        (outcome, _) => outcome.map(Ending::Stated),
    };
    let (id, game) = (u64::from_str_radix(id, 16).ok()?, game.with_opening(opening.parse().ok()?));
    Some(GameLine::new(&GameRecord {
        ending,
        players,
        names: ByMark::new(unescaped(x.strip_prefix("x=")?), unescaped(o.strip_prefix("o=")?)),
        rank,
        date: date.parse().ok(),
        ..GameRecord::new(id, game, origin)
    }))
}
