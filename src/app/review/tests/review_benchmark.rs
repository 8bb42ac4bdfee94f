//! Whether another engine agrees with the page's review, and how soon that names its move.
//! `scripts/bench --part review` runs it, and gives it the browser's speed and a fresh seed.

use std::cell::Cell;
use std::str::FromStr;
use std::sync::LazyLock;

use self::Opinion::*;
use crate::app::tests::checker::Checker;
use crate::app::tests::page::*;
use crate::engine::{Engine, Limit, NODES_BETWEEN_CLOCK_READINGS, Rank, Strength};
use crate::formats::{link, worker};
use crate::rules::{self, ByMark, Game, Outcome};
use crate::series::Player;

const GAMES: usize = 100;
const CHECKERS_MILLIS: u32 = 5_000;

fn setting<T: FromStr>(name: &str) -> T {
    let value = std::env::var(name).ok().and_then(|text| text.parse().ok());
    value.unwrap_or_else(|| panic!("{name} is not a number"))
}

/// A search reads its clock at regular counts of positions. So this one keeps the browser's pace on any machine.
fn browsers_clock() -> f64 {
    static TICK: LazyLock<f64> = LazyLock::new(|| {
        NODES_BETWEEN_CLOCK_READINGS as f64 * 1_000.0 / setting::<f64>("POSITIONS_A_SECOND")
    });
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + *TICK)
}

/// Between two of the ranks 7 to 12. A draw is played again.
fn lost_game(opening: &str, rng: &mut fastrand::Rng) -> Game {
    let mut game = link::read(&format!("moves={opening}&board=15x15")).unwrap().unwrap().game;
    let mut ranks = [rng.usize(7..=9), rng.usize(9..=12)].map(|it| Rank::new(it).unwrap());
    rng.shuffle(&mut ranks);
    let mut engine = Engine::new(rng.u64(..), || 0.0);
    while game.outcome().is_none() {
        let rank = Strength::Rank(ranks[game.turn() as usize]);
        let cell = engine.choose_as(rank, game.board(), game.turn(), Limit::Nodes(0));
        game.play(cell.unwrap()).unwrap();
    }
    if game.outcome() == Some(Outcome::Draw) { lost_game(opening, rng) } else { game }
}

/// The index of the move that the review opens on, and the better move that it names.
fn deciding_move(game: &Game, engine: &mut Engine) -> Option<(usize, rules::Cell)> {
    let mut page = Page::open(&link::write(game, ByMark::new(Player::Human, Player::Human)));
    page.send(play::Message::Review);
    loop {
        let review = &page.review().findings;
        if let Some(index) = review.last_mistake() {
            return Some((index, review.of_move(index)?.mistake()?.better));
        }
        let (ticket, Job::Ask(request, game)) =
            page.job_for(|it| *it == Purpose::Review(review::Purpose::Judge))?
        else {
            unreachable!()
        };
        let reply = worker::reply(engine, &request.write(&game)).unwrap();
        let report = request.read_report(&game, &reply).unwrap();
        page.send(Message::Replied(ticket, Reply::Engine(report)));
    }
}

/// Each position gets a checker that has seen no other, so that nothing leads it.
fn is_seen_to_lose(before: &Game, cell: rules::Cell) -> bool {
    let mut after = before.clone();
    after.play(cell).unwrap();
    after.outcome().is_none() && Checker::start().plies(&after, CHECKERS_MILLIS) > Some(0)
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
fn trial(opening: &str, seed: u64) -> (Opinion, f64) {
    let (game, started) =
        (lost_game(opening, &mut fastrand::Rng::with_seed(seed)), browsers_clock());
    let Some((index, better)) = deciding_move(&game, &mut Engine::new(seed, browsers_clock)) else {
        return (NoMoveNamed, f64::INFINITY);
    };
    let (seconds, before) = ((browsers_clock() - started) / 1_000.0, game.rewound_to(index));
    if std::env::var("CHECKER").unwrap_or_default().is_empty() {
        (Unchecked, seconds)
    } else if is_seen_to_lose(&before, better) {
        (Refuted, seconds)
    } else if before.turn() == game.turn() && is_seen_to_lose(&before, game.moves()[index]) {
        (Confirmed, seconds)
    } else {
        (Unconfirmed, seconds)
    }
}

#[test]
#[ignore = "a benchmark"]
fn measure() {
    let seed: u64 = setting("SEED");
    let openings = include_str!("../../../../tests/data/openings.txt").lines().take(GAMES);
    let games: Vec<_> = openings.zip(seed * GAMES as u64..).collect();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let (opinions, mut seconds): (Vec<_>, Vec<_>) = std::thread::scope(|scope| {
        let run = |share: &[_]| share.iter().map(|&(it, seed)| trial(it, seed)).collect::<Vec<_>>();
        let shares = games.chunks(GAMES.div_ceil(cores));
        let threads: Vec<_> = shares.map(|share| scope.spawn(move || run(share))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).unzip()
    });
    println!("Review: {GAMES} lost games, from the seed {seed}");
    for opinion in [Confirmed, Refuted, Unconfirmed, Unchecked, NoMoveNamed] {
        println!("Review: {opinion:?} {}", opinions.iter().filter(|&&it| it == opinion).count());
    }
    seconds.sort_by(f64::total_cmp);
    println!("Review: {} name their move within 3 s", seconds.partition_point(|&it| it <= 3.0));
    let [median, most, all] = [GAMES / 2, GAMES * 9 / 10, GAMES].map(|count| seconds[count - 1]);
    println!("Review: half take up to {median:.1} s, nine in ten {most:.1} s, and all {all:.1} s");
}
