//! Matches between two players: each opening with both colours, one game to a core.

use std::fmt;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use tictactoe::rules::{Cell, Game, Mark, Outcome};

use crate::{Fallible, sprt};

/// Whoever plays one side of one game.
pub type Player = Box<dyn FnMut(&Game) -> Fallible<Cell>>;

/// Makes a player from a seed.
pub type Entrant<'a> = &'a (dyn Fn(u64) -> Fallible<Player> + Sync);

#[derive(Clone, Copy)]
pub struct Terms {
    pub games: usize,
    /// Whether to stop as soon as the sequential test has its answer.
    pub is_sequential: bool,
    /// For each side. A move that takes longer forfeits.
    pub deadlines: [Duration; 2],
}

/// The time that each side took over each of its moves.
type Times = [Vec<Duration>; 2];

/// From the side of the first entrant.
#[derive(Default)]
pub struct Record {
    /// Games won, drawn and lost.
    games: [u32; 3],
    /// The score from each opening.
    results: Vec<f64>,
    times: Times,
    is_stronger: Option<bool>,
    /// A forfeit would flatter the other side, so it voids the match.
    forfeit: Option<String>,
}

pub fn play_match(
    entrants: [Entrant; 2],
    openings: impl Iterator<Item = Game> + Send,
    terms: Terms,
) -> Fallible<Record> {
    let waiting = Mutex::new((0..).zip(openings).take(terms.games.div_ceil(2)));
    let record = Mutex::new(Record::default());
    let next = || waiting.lock().unwrap().next().filter(|_| !record.lock().unwrap().is_over());
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((number, opening)) = next() {
                    let pair = play_pair(entrants, &opening, number, terms.deadlines);
                    record.lock().unwrap().add(pair, terms.is_sequential);
                }
            });
        }
    });
    let record = record.into_inner()?;
    match &record.forfeit {
        Some(cause) => Err(format!("the match is void: {cause}").into()),
        None => Ok(record),
    }
}

fn play_pair(
    [ours, theirs]: [Entrant; 2],
    opening: &Game,
    number: u64,
    deadlines: [Duration; 2],
) -> Fallible<Record> {
    let mut record = Record::default();
    for (seed, mark) in (2 * number..).zip(Mark::BOTH) {
        let (mut game, players) = (opening.clone(), [ours(seed)?, theirs(!seed)?]);
        match play_out(&mut game, players, mark, &mut record.times)? {
            Outcome::Won(winner) if winner == mark => record.games[0] += 1,
            Outcome::Draw => record.games[1] += 1,
            Outcome::Won(_) => record.games[2] += 1,
        }
    }
    let late = |side: usize| record.times[side].iter().find(|&&time| time > deadlines[side]);
    match late(0).or(late(1)) {
        Some(late) => Err(format!("a move took {} ms", late.as_millis()).into()),
        None => Ok(record),
    }
}

/// Plays to the end. The first of the `players` has `mark`.
pub fn play_out(
    game: &mut Game,
    mut players: [Player; 2],
    mark: Mark,
    times: &mut Times,
) -> Fallible<Outcome> {
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(outcome);
        }
        let (side, started) = (usize::from(game.turn() != mark), Instant::now());
        let cell = players[side](game)?;
        times[side].push(started.elapsed());
        game.play(cell).map_err(|why| format!("a move {why}"))?;
    }
}

impl Record {
    const fn is_over(&self) -> bool {
        self.forfeit.is_some() || self.is_stronger.is_some()
    }

    fn score(&self) -> f64 {
        let [won, drawn, lost] = self.games.map(f64::from);
        (won + drawn / 2.0) / (won + drawn + lost)
    }

    fn add(&mut self, pair: Fallible<Self>, is_sequential: bool) {
        let pair = match pair {
            Ok(pair) => pair,
            Err(cause) => return self.forfeit = Some(cause.to_string()),
        };
        self.results.push(pair.score());
        self.games = std::array::from_fn(|at| self.games[at] + pair.games[at]);
        self.times.iter_mut().zip(pair.times).for_each(|(times, more)| times.extend(more));
        if is_sequential {
            self.is_stronger = self.is_stronger.or_else(|| sprt::verdict(&self.results));
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [won, drawn, lost] = self.games;
        let (score, margin) = (100.0 * self.score(), 100.0 * sprt::margin(&self.results));
        write!(f, "{score:.1}% ±{margin:.0} ({won} won, {drawn} drawn, {lost} lost)")?;
        let [ours, theirs] = self.times.each_ref().map(|times| {
            let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
            let longest = times.iter().max().copied().unwrap_or_default();
            format!("{} (at most {})", mean.as_millis(), longest.as_millis())
        });
        write!(f, "; ms a move {ours} against {theirs}")?;
        match self.is_stronger {
            Some(true) => write!(f, "; SPRT: stronger"),
            Some(false) => write!(f, "; SPRT: not {} Elo stronger", sprt::ELO_WORTH_HAVING),
            None => Ok(()),
        }
    }
}
