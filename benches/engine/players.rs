//! Whoever can take a side in a match.

use std::sync::LazyLock;
use std::time::Instant;

use tictactoe::engine::{Engine, Level, Limit, Rank};

use crate::Fallible;
use crate::opponent::{Opponent, Settings};
use crate::referee::Player;

pub const TOP_RANK: usize = 15;
/// About what Expert gets through in its 950 ms in a browser. Unlike a time, it is repeatable.
const TOP_RANK_LIMIT: Limit = Limit::Nodes(760_000);

pub fn clock() -> f64 {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    STARTED.elapsed().as_secs_f64() * 1000.0
}

pub fn computer(level: Level, limit: Limit, seed: u64) -> Player {
    let mut engine = Engine::new(seed, clock);
    Box::new(move |game| {
        Ok(engine.choose(level, game.board(), game.turn(), limit).ok_or("no move")?)
    })
}

pub fn expert(limit: Limit, seed: u64) -> Player {
    computer(Level::Expert, limit, seed)
}

pub fn outsider(command: &str, settings: Settings) -> Fallible<Player> {
    let mut opponent = Opponent::start(command, settings)?;
    Ok(Box::new(move |game| opponent.choose(game)))
}

pub fn ranked(rank: usize, seed: u64) -> Fallible<Player> {
    if rank == TOP_RANK {
        return Ok(expert(TOP_RANK_LIMIT, seed));
    }
    let rank = Rank::new(rank).ok_or("there is no such rank")?;
    let mut engine = Engine::new(seed, clock);
    Ok(Box::new(move |game| {
        Ok(engine.choose(rank, game.board(), game.turn(), TOP_RANK_LIMIT).ok_or("no move")?)
    }))
}
