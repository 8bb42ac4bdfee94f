//! Whether another engine agrees with the page's review, and how soon the first moment is on screen.
//! `scripts/bench --part review` runs it, and gives it the browser's speed and a fresh seed.

use std::sync::OnceLock;

use tictactoe::app::review::{
    self,
    moments::{Moment, MomentKind},
};
use tictactoe::app::{Message, play};
use tictactoe::engine::budget::NODES_BETWEEN_CLOCK_READINGS;
use tictactoe::engine::{Engine, Limit, Rank, Strength};
use tictactoe::formats::link::{self, Link};
use tictactoe::rules::{Cell, Game, Outcome};

use crate::checker::Checker;
use crate::headless::{Headless, reply_to};
use crate::parallel::for_each_seed;

const GAMES: u64 = 100;
const MILLIS_FOR_CHANCES: u32 = 500;
const MILLIS_TO_SEE_A_LOSS: u32 = 5_000;

static POSITIONS_A_SECOND: OnceLock<f64> = OnceLock::new();

/// A clock that keeps the browser's pace on any machine. A search reads its clock after a fixed
/// number of positions, so each reading adds the time that the browser takes for those.
fn browsers_clock() -> f64 {
    let tick = NODES_BETWEEN_CLOCK_READINGS as f64 * 1_000.0 / POSITIONS_A_SECOND.wait();
    thread_local!(static NOW: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
    NOW.replace(NOW.get() + tick)
}

/// An even seed plays ranks 3 to 9 from an empty board, an odd one ranks 7 to 12 from an opening.
fn lost_game(seed: u64) -> Game {
    let (mut rng, openings) =
        (fastrand::Rng::with_seed(seed), include_str!("../../tests/data/openings.txt"));
    loop {
        let (opening, ranks) = match seed % 2 {
            0 => ("", 3..=9),
            _ => (rng.choice(openings.lines().collect::<Vec<_>>()).unwrap(), 7..=12),
        };
        let mut game = link::read(&format!("moves={opening}&board=15x15")).unwrap().unwrap().game;
        let ranks = [(); 2].map(|()| Rank::new(rng.usize(ranks.clone())).unwrap());
        let mut engine = Engine::new(rng.u64(..), || 0.0);
        while game.outcome().is_none() {
            let rank = Strength::Rank(ranks[game.turn() as usize]);
            let cell = engine.choose(rank, game.board(), game.turn(), Limit::Nodes(0));
            game.play(cell.unwrap()).unwrap();
        }
        if game.outcome() != Some(Outcome::Draw) {
            return game;
        }
    }
}

/// What a player sees of one review.
struct Seen {
    seconds_to_the_first_moment: f64,
    /// Whether the longer pass ended with another turning point than the first.
    has_moved: bool,
    turning_point: Moment,
    better_move: Option<Cell>,
}

fn watch_review(game: &Game, engine: &mut Engine) -> Seen {
    let mut page = Headless::open(&link::write(&Link::new(game.clone())));
    let turning_point = |page: &Headless| page.model.review_view()?.moments.first().copied();
    page.send(play::Message::Review);
    let started = browsers_clock();
    while turning_point(&page).is_none() {
        let (ticket, job) = page.jobs[0].clone();
        page.send(Message::Replied(ticket, reply_to(&job, engine)));
    }
    let (seconds, first) = ((browsers_clock() - started) / 1_000.0, turning_point(&page).unwrap());
    page.send_and_wait(review::Message::GoTo(first.at), engine);
    let last = turning_point(&page).unwrap();
    for message in [
        review::Message::GoTo(last.at),
        review::Message::FindBetter,
        review::Message::ShowTheAnswer,
    ] {
        page.send_and_wait(message, engine);
    }
    Seen {
        seconds_to_the_first_moment: seconds,
        has_moved: last.at != first.at,
        turning_point: last,
        better_move: page.model.game().moves().get(last.at).copied(),
    }
}

/// Each position gets a checker that has seen no other, so that nothing leads it.
fn checked_claims(checker: &str, game: &Game, seen: &Seen) -> Vec<(&'static str, bool)> {
    let (moment, mut game_with_better) =
        (seen.turning_point, game.rewound_to(seen.turning_point.at));
    let chances =
        |marks| Checker::start(checker).chances(&game.rewound_to(marks), MILLIS_FOR_CHANCES);
    let (before, after) = (chances(moment.at), 100.0 - chances(moment.at + 1));
    let blames_no_one_move = matches!(moment.kind, MomentKind::Gradual | MomentKind::Uphill);
    let is_seen_to_lose = seen.better_move.is_some_and(|cell| {
        game_with_better.play(cell).unwrap();
        game_with_better.outcome().is_none()
            && Checker::start(checker).plies(&game_with_better, MILLIS_TO_SEE_A_LOSS) > Some(0)
    });
    vec![
        (
            "blame a move that was played with under 20% left, and do not say so (target: at most 5)",
            before < 20.0 && !moment.says_it_was_hard(),
        ),
        (
            "blame a move that cost 10 points or more, or no one move (target: 92)",
            before - after >= 10.0 || blames_no_one_move,
        ),
        ("advise a move that is seen to lose (target: at most 3)", is_seen_to_lose),
    ]
}

fn trial(seed: u64, checker: Option<&str>) -> Vec<(&'static str, bool)> {
    let game = lost_game(seed);
    let seen = watch_review(&game, &mut Engine::new(seed, browsers_clock));
    let mut claims = vec![
        ("show a moment within 1.5 s (target: 95)", seen.seconds_to_the_first_moment <= 1.5),
        ("end with another turning point than the first", seen.has_moved),
        ("blame no one move", seen.turning_point.kind != MomentKind::Turned),
        ("advise a better move", seen.better_move.is_some()),
    ];
    claims.extend(checker.into_iter().flat_map(|checker| checked_claims(checker, &game, &seen)));
    claims
}

pub fn measure(seed: u64, positions_a_second: f64, checker: Option<&str>) {
    POSITIONS_A_SECOND.get_or_init(|| positions_a_second);
    let trials = for_each_seed(seed * GAMES..(seed + 1) * GAMES, |seed| trial(seed, checker));
    println!("Review: {GAMES} lost games, from the seed {seed}");
    for (index, (claim, _)) in trials[0].iter().enumerate() {
        println!("Review: {} {claim}", trials.iter().filter(|claims| claims[index].1).count());
    }
}
