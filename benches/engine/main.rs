//! The engine's speed and strength, natively. `scripts/bench --help` has the flags.

mod opponent;

use std::error::Error;
use std::sync::LazyLock;
use std::time::Instant;

use lexopt::prelude::*;
use opponent::Opponent;
use tictactoe::engine::{Engine, Level, Limit};
use tictactoe::formats::gomocup::{Response, Session};
use tictactoe::formats::link;
use tictactoe::rules::{Cell, Game, Mark, Outcome};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Whoever plays one side of one game.
type Player<'a> = Box<dyn FnMut(&Game) -> Fallible<Cell> + 'a>;

fn main() -> Fallible<()> {
    let (mut parts, mut command, mut millis, mut nodes) = (Vec::new(), None, 100, None);
    let mut flags = lexopt::Parser::from_env();
    while let Some(flag) = flags.next()? {
        match flag {
            Long("part") => parts.push(flags.value()?.string()?),
            Long("millis") => millis = flags.value()?.parse()?,
            Long("nodes") => nodes = Some(flags.value()?.parse()?),
            Long("bench") => {}
            Value(value) => command = Some(value.string()?),
            _ => return Err(flag.unexpected().into()),
        }
    }
    if let Some(command) = command {
        return play_match(
            &format!("Expert at {millis} ms against {command}"),
            |seed| computer(Level::Expert, Limit::Millis(millis), seed),
            |_| {
                let mut opponent = Opponent::start(&command, millis, nodes)?;
                Ok(Box::new(move |game| opponent.choose(game)))
            },
        );
    }
    for part in parts {
        match part.as_str() {
            "speed" => speed(),
            "wins" => forced_wins()?,
            "levels" => levels(millis)?,
            "ranks" => (2..=TOP_RANK).try_for_each(rank_step)?,
            other => match other.strip_prefix("rank-") {
                Some(rank) => rank_step(rank.parse()?)?,
                None => return Err(format!("there is no part called {part}").into()),
            },
        }
    }
    Ok(())
}

fn clock() -> f64 {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    STARTED.elapsed().as_secs_f64() * 1000.0
}

fn gomoku(moves: &str) -> Game {
    link::read(&format!("moves={moves}&board=15x15"))
        .ok()
        .flatten()
        .expect("the data is legal")
        .game
}

fn openings() -> impl Iterator<Item = Game> + Clone {
    include_str!("../../tests/data/openings.txt").lines().map(gomoku)
}

fn computer(level: Level, limit: Limit, seed: u64) -> Player<'static> {
    let mut engine = Engine::new(seed, clock);
    Box::new(move |game| {
        Ok(engine.choose(level, game.board(), game.turn(), limit).ok_or("no move")?)
    })
}

/// Plays to the end. `players` begins with the side to move.
fn play_out(game: &mut Game, mut players: [Player; 2]) -> Fallible<Outcome> {
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome);
        }
        game.play(players[0](game)?).map_err(|why| format!("a move {why}"))?;
        players.reverse();
    }
}

/// The moves chosen are a fingerprint: a change that is only meant to be faster must keep them.
fn speed() {
    let (mut engine, started) = (Engine::new(1, clock), clock());
    let mut choose = |game: Game| {
        engine
            .choose(Level::Expert, game.board(), game.turn(), Limit::Nodes(2_000_000))
            .map(|cell| game.shape().name(cell))
    };
    let fingerprint: String = openings().take(5).filter_map(&mut choose).collect();
    let per_second = engine.nodes() as f64 / (clock() - started) * 1000.0;
    println!("Native search: {per_second:.0} positions a second (fingerprint {fingerprint})");
}

fn forced_wins() -> Fallible<()> {
    let (mut converted, mut total) = (0, 0);
    for row in include_str!("../../tests/data/forced-wins.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let mut game = gomoku(fields[0]);
        let (winner, latest) = (game.turn(), game.moves().len() + fields[1].parse::<usize>()? + 6);
        let outcome = play_out(
            &mut game,
            [1, 2].map(|seed| computer(Level::Expert, Limit::Millis(300), seed)),
        )?;
        converted += u32::from(outcome == Outcome::Won(winner) && game.moves().len() <= latest);
        total += 1;
    }
    println!("Forced wins converted at 300 ms, within six plies: {converted} of {total}");
    Ok(())
}

fn levels(millis: u32) -> Fallible<()> {
    for [weaker, stronger] in
        [[Level::Easy, Level::Medium], [Level::Medium, Level::Hard], [Level::Hard, Level::Expert]]
    {
        let title = format!("{} against {}", stronger.name(), weaker.name());
        let at = |level, seed| computer(level, Limit::Millis(millis), seed);
        play_match(&title, |seed| at(stronger, seed), |seed| Ok(at(weaker, !seed)))?;
    }
    Ok(())
}

const TOP_RANK: usize = 15;
/// About what Expert gets through in its 950 ms in a browser. Unlike a time, it is repeatable.
const TOP_RANK_LIMIT: Limit = Limit::Nodes(950_000);

/// A rank, as `pbrain-tictactoe --rank` plays it.
fn ranked(rank: usize, seed: u64) -> Player<'static> {
    if rank == TOP_RANK {
        return computer(Level::Expert, TOP_RANK_LIMIT, seed);
    }
    let mut session = Session::new(Engine::new(seed, clock), Level::Expert, None).at_rank(rank);
    Box::new(move |game| {
        let session = session.as_mut().ok_or("there is no such rank")?;
        let script = format!("START 15\n{}", opponent::listing(game));
        match script.lines().map(|line| session.respond(line)).last() {
            Some(Response::Say(reply)) => Ok(opponent::cell_in(game.shape(), &reply).ok_or(reply)?),
            _ => Err("no move".into()),
        }
    })
}

fn rank_step(rank: usize) -> Fallible<()> {
    let below = rank.saturating_sub(1);
    play_match(
        &format!("Rank {rank} against {below}"),
        |seed| ranked(rank, seed),
        |seed| Ok(ranked(below, !seed)),
    )
}

/// Every opening with both colours. A fault by either side stops the match, as a forfeit would flatter the other.
fn play_match<'a>(
    title: &str,
    player: impl Fn(u64) -> Player<'a>,
    rival: impl Fn(u64) -> Fallible<Player<'a>>,
) -> Fallible<()> {
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    let games = openings().flat_map(|opening| Mark::BOTH.map(|ours| (opening.clone(), ours)));
    for (seed, (mut game, ours)) in (0..).zip(games) {
        let mut players = [player(seed), rival(seed)?];
        players.rotate_left(usize::from(game.turn() != ours));
        match play_out(&mut game, players)? {
            Outcome::Won(mark) if mark == ours => won += 1,
            Outcome::Won(_) => lost += 1,
            Outcome::Draw => drawn += 1,
        }
    }
    let score = (f64::from(won) + f64::from(drawn) / 2.0) / f64::from(won + drawn + lost);
    println!("{title}: {:.1}% ({won} won, {drawn} drawn, {lost} lost)", score * 100.0);
    Ok(())
}
