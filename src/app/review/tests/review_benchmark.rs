//! Whether the page's review stands up to a search with ten times Hint's work.
//! It takes a quarter of an hour, so only `scripts/bench --part review` runs it.

use std::cell::Cell;

use crate::app::tests::page::*;
use crate::engine::{Engine, Judgement, Limit, Rank, Strength, Verdict};
use crate::formats::{link, worker};
use crate::rules::{self, ByMark, Game, Outcome};
use crate::series::Player;

const GAMES: usize = 100;
/// A hint has 600 ms, at a thousand positions a millisecond.
const HINT: Limit = Limit::Nodes(600_000);
const TEN_HINTS: Limit = Limit::Nodes(6_000_000);

/// A search reads its clock once in 256 positions. So this one keeps that pace on any machine.
fn steady_clock() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 0.256)
}

fn lost_games() -> impl Iterator<Item = (u64, Game)> {
    let play = |(seed, opening): (u64, &str)| {
        let mut game = link::read(&format!("moves={opening}&board=15x15")).unwrap().unwrap().game;
        let (ranks, mut engine) = ([7 + seed % 3, 9 + seed % 4], Engine::new(seed, || 0.0));
        while game.outcome().is_none() {
            let rank = Strength::Rank(Rank::new(ranks[game.moves().len() % 2] as usize).unwrap());
            game.play(engine.choose_as(rank, game.board(), game.turn(), HINT).unwrap()).unwrap();
        }
        (seed, game)
    };
    let openings = include_str!("../../../../tests/data/openings.txt").lines().cycle();
    (0..).zip(openings).map(play).filter(|(_, game)| game.outcome() != Some(Outcome::Draw))
}

/// The index of the move that the review opens on, and what it says of it.
fn deciding_move(game: &Game, engine: &mut Engine) -> Option<(usize, Judgement)> {
    let mut page = Page::open(&link::write(game, ByMark::new(Player::Human, Player::Human)));
    page.send(play::Message::Review);
    loop {
        let review = &page.review().findings;
        if let Some(index) = review.last_mistake() {
            return Some((index, review.of_move(index)?.clone()));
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

fn loses(checker: &mut Engine, before: &Game, cell: rules::Cell) -> bool {
    matches!(checker.rate(before.board(), before.turn(), cell, TEN_HINTS).verdict, Verdict::Loss(_))
}

/// The same for one of a game's moves, working back to it from the end.
fn move_loses(checker: &mut Engine, game: &Game, index: usize) -> bool {
    let from_the_end = (index..game.moves().len()).rev();
    from_the_end.fold(false, |_, at| loses(checker, &game.rewound_to(at), game.moves()[at]))
}

/// A long review can prove more than that. Hints with the same work are then led back along its line.
fn line_wins(checker: &mut Engine, before: &Game, line: &[rules::Cell]) -> bool {
    let mut shown = before.clone();
    line.iter().for_each(|&cell| shown.play(cell).unwrap());
    (before.moves().len() + 1..shown.moves().len()).rev().fold(false, |_, at| {
        matches!(checker.hint(&shown.rewound_to(at), TEN_HINTS).unwrap().verdict, Verdict::Win(_))
    })
}

#[test]
#[ignore = "a benchmark"]
fn measure() {
    let [mut named, mut unaided, mut led, mut refuted, mut repeated] = [0; 5];
    let mut seconds = Vec::new();
    for (seed, game) in lost_games().take(GAMES) {
        let started = steady_clock();
        let found = deciding_move(&game, &mut Engine::new(seed, steady_clock));
        seconds.push((steady_clock() - started) / 1_000.0);
        let Some((index, Judgement { played, better: Some(better), .. })) = found else { continue };
        let (before, checker) = (game.rewound_to(index), &mut Engine::new(!seed, || 0.0));
        let is_losing = move_loses(checker, &game, index);
        let is_refuted = loses(checker, &before, better.cell);
        if is_refuted {
            refuted += 1;
        } else if is_losing && before.turn() == game.turn() {
            unaided += 1;
        } else if before.turn() == game.turn() {
            led += usize::from(line_wins(&mut Engine::new(!seed, || 0.0), &before, &played.line));
        }
        let hint = Engine::new(!seed, || 0.0).hint(&before, HINT).unwrap();
        named += 1;
        repeated += usize::from(hint.cell == played.cell);
    }
    seconds.sort_by(f64::total_cmp);
    let in_time = seconds.iter().filter(|&&seconds| seconds <= 5.0).count();
    println!("Review: of {GAMES} lost games, it names a deciding move in {named}");
    println!("Review: the check confirms {unaided}, and {led} more when led along Show me's line");
    println!("Review: the check refutes the better move in {refuted}");
    println!("Review: a hint with no review behind it is the blamed move in {repeated}");
    println!("Review: it is named within 5 s in {in_time}");
    let [median, most, all] = [GAMES / 2, GAMES * 9 / 10, GAMES - 1].map(|at| seconds[at]);
    println!("Review: half take up to {median:.1} s, nine in ten {most:.1} s, and all {all:.1} s");
}
