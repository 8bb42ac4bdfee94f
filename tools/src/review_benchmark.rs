//! Whether another engine agrees with the page's review, and how soon that names its move.
//! `scripts/bench --part review` runs it, and gives it the browser's speed and a fresh seed.

use std::cell::Cell;
use std::sync::OnceLock;

use tictactoe::app::jobs::{Job, Reply};
use tictactoe::app::{Message, play};
use tictactoe::engine::budget::NODES_BETWEEN_CLOCK_READINGS;
use tictactoe::engine::{Engine, Limit, Rank, Strength};
use tictactoe::formats::link::{self, Link};
use tictactoe::formats::worker::{Answer, Question};
use tictactoe::rules::{self, Game, Outcome};

use self::Opinion::*;
use crate::checker::Checker;
use crate::headless::{Headless, reply_to};

const GAMES: usize = 100;
const CHECKERS_MILLIS: u32 = 5_000;

static POSITIONS_A_SECOND: OnceLock<f64> = OnceLock::new();

/// A clock that keeps the browser's pace on any machine. A search reads its clock after a fixed
/// number of positions, so each reading adds the time that the browser takes for those.
fn browsers_clock() -> f64 {
    let tick = NODES_BETWEEN_CLOCK_READINGS as f64 * 1_000.0 / POSITIONS_A_SECOND.wait();
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + tick)
}

/// Between two of the ranks 7 to 12. A draw is played again.
fn lost_game(opening: &str, rng: &mut fastrand::Rng) -> Game {
    let mut game = link::read(&format!("moves={opening}&board=15x15")).unwrap().unwrap().game;
    let mut ranks = [rng.usize(7..=9), rng.usize(9..=12)].map(|number| Rank::new(number).unwrap());
    rng.shuffle(&mut ranks);
    let mut engine = Engine::new(rng.u64(..), || 0.0);
    while game.outcome().is_none() {
        let rank = Strength::Rank(ranks[game.turn() as usize]);
        let cell = engine.choose(rank, game.board(), game.turn(), Limit::Nodes(0));
        game.play(cell.unwrap()).unwrap();
    }
    if game.outcome() == Some(Outcome::Draw) { lost_game(opening, rng) } else { game }
}

/// The index of the move that the review opens on, and the better move that it names.
fn deciding_move(game: &Game, engine: &mut Engine) -> Option<(usize, rules::Cell)> {
    let mut page = Headless::open(&link::write(&Link::new(game.clone())));
    page.send(play::Message::Review);
    loop {
        let (ticket, job, index) = page.jobs.iter().find_map(|(ticket, job)| match job {
            Job::Ask(Question::Judge(_), so_far) => Some((*ticket, job, so_far.moves().len() - 1)),
            _ => None,
        })?;
        let reply = reply_to(job, engine);
        if let Reply::Engine(Answer::Judge(judgement)) = &reply
            && let Some(better) = &judgement.better
        {
            return Some((index, better.cell));
        }
        page.send(Message::Replied(ticket, reply));
    }
}

/// Each position gets a checker that has seen no other, so that nothing leads it.
fn is_seen_to_lose(checker: &str, before: &Game, cell: rules::Cell) -> bool {
    let mut after = before.clone();
    after.play(cell).unwrap();
    after.outcome().is_none() && Checker::start(checker).plies(&after, CHECKERS_MILLIS) > Some(0)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Opinion {
    NoMoveNamed,
    /// With no checker, a review is only timed.
    Unchecked,
    /// The blamed move is the loser's, and is seen to lose. The better one is not.
    Confirmed,
    /// The better move is seen to lose.
    Refuted,
    Unconfirmed,
}

/// What the checker makes of one game's review, and the seconds that the review took.
fn trial(opening: &str, seed: u64, checker: Option<&str>) -> (Opinion, f64) {
    let (game, started) =
        (lost_game(opening, &mut fastrand::Rng::with_seed(seed)), browsers_clock());
    let Some((index, better)) = deciding_move(&game, &mut Engine::new(seed, browsers_clock)) else {
        return (NoMoveNamed, f64::INFINITY);
    };
    let (seconds, before) = ((browsers_clock() - started) / 1_000.0, game.rewound_to(index));
    let Some(checker) = checker else { return (Unchecked, seconds) };
    if is_seen_to_lose(checker, &before, better) {
        (Refuted, seconds)
    } else if before.turn() == game.turn() && is_seen_to_lose(checker, &before, game.moves()[index])
    {
        (Confirmed, seconds)
    } else {
        (Unconfirmed, seconds)
    }
}

pub fn measure(seed: u64, positions_a_second: f64, checker: Option<&str>) {
    POSITIONS_A_SECOND.get_or_init(|| positions_a_second);
    let openings = include_str!("../../tests/data/openings.txt").lines().take(GAMES);
    let games: Vec<_> = openings.zip(seed * GAMES as u64..).collect();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let (opinions, mut seconds): (Vec<_>, Vec<_>) = std::thread::scope(|scope| {
        let run = |share: &[_]| {
            share.iter().map(|&(opening, seed)| trial(opening, seed, checker)).collect::<Vec<_>>()
        };
        let shares = games.chunks(GAMES.div_ceil(cores));
        let threads: Vec<_> = shares.map(|share| scope.spawn(move || run(share))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).unzip()
    });
    println!("Review: {GAMES} lost games, from the seed {seed}");
    for opinion in [Confirmed, Refuted, Unconfirmed, Unchecked, NoMoveNamed] {
        println!(
            "Review: {opinion:?} {}",
            opinions.iter().filter(|&&given| given == opinion).count()
        );
    }
    seconds.sort_by(f64::total_cmp);
    println!(
        "Review: {} name their move within 3 s",
        seconds.partition_point(|&taken| taken <= 3.0)
    );
    let [median, most, all] = [GAMES / 2, GAMES * 9 / 10, GAMES].map(|count| seconds[count - 1]);
    println!("Review: half take up to {median:.1} s, nine in ten {most:.1} s, and all {all:.1} s");
}
