//! No two things on screen contradict each other, whatever moves are tried.

use fastrand::Rng;

use super::{analysing, seeded_game};
use crate::app::review::Graph;
use crate::app::tests::page::*;
use crate::engine::{Advice, Verdict};
use crate::formats::worker::Answer;
use crate::rules::Shape;

/// Games in which release 3 disagreed with itself.
const CASES: [&str; 4] = [
    "i9j9j8h10i7i8h6g5h7g7j6k9h8g9h5h9h4",
    "h7i8h6h8g8i6g7i7i5i10i9f8h5h4g5g6f5j5e5",
    "h8i7i8g8h7h9g6f5j9k10f7h5g5j10i10k8g4g3k9l9j7m8j11l10m10l8l11n8j8o8",
    "h9i10i8g10h8h11",
];

fn check_the_screen(page: &Page) {
    let (review, game) = (page.review(), page.game());
    let (reading, best) = (&review.reading, &review.reading.best_moves);
    assert!(best.is_sorted_by_key(|(known, _)| 100 - known.verdict.chances()), "{best:?}");
    if let Some((first, _)) = best.first() {
        assert_eq!(reading.here.map(Verdict::chances), Some(first.verdict.chances()), "{game:?}");
    }
    let is_decided = game.outcome().is_none() && reading.here.is_some_and(|here| here.sign() != 0);
    assert_eq!(page.offers().contains(&"Show me"), is_decided);
    if !review.trial.is_on() && review.at > 0 && game.outcome().is_none() {
        assert_eq!(Graph::of(review, board::MARKS).here.contains("forced win"), is_decided);
        let played = review.played.game.moves().get(review.at);
        let listed = best.iter().find(|(known, _)| Some(&known.cell) == played);
        assert!(listed.is_none_or(|(known, _)| known.verdict == reading.steps[review.at].played));
    }
    for moment in &review.moments {
        assert_eq!(moment.step, reading.steps[moment.at]);
        assert_eq!(Some(moment.step.before), reading.verdicts[moment.at]);
        assert!(moment.step.played.chances() <= moment.step.before.chances());
    }
}

fn wander(page: &mut Page, rng: &mut Rng) {
    for _ in 0..25 {
        let (best, length) = (page.review().best_moves(), page.review().length());
        let free: Vec<_> = page.game().board().free_cells().collect();
        page.send(match rng.usize(..7) {
            0 => review::Message::GoTo(rng.usize(..=length)),
            1 => review::Message::NextMoment,
            2 => review::Message::Previous,
            3 => review::Message::BackToTheGame,
            4 if !free.is_empty() => review::Message::Tried(rng.choice(free).unwrap()),
            _ => rng
                .choice(best)
                .map_or(review::Message::Next, |best| review::Message::Tried(best.cell)),
        });
        check_the_screen(page);
        for _ in 0..rng.usize(..30) {
            page.wait();
            check_the_screen(page);
        }
    }
}

#[test]
fn the_graph_the_moments_and_the_best_moves_agree_while_moves_are_tried() {
    let shapes = [Shape::TIC_TAC_TOE, Shape::new(7, 7, 4).unwrap(), Shape::GOMOKU];
    let seeded = (0..18).map(|seed| seeded_game(shapes[seed as usize % 3], seed));
    let cases = CASES.map(|moves| format!("moves={moves}&board=15x15"));
    for (seed, link) in (0..).zip(seeded.chain(cases)) {
        wander(&mut analysing(&link), &mut Rng::with_seed(seed));
    }
}

#[test]
fn a_move_that_is_proved_lost_by_trying_it_is_no_longer_advised_anywhere() {
    let mut page = analysing("moves=h8i9h9&board=15x15");
    page.send(review::Message::GoTo(2));
    page.wait_until_idle();
    let advised = page.review().best_moves()[0].clone();
    page.send(review::Message::Tried(advised.cell));
    page.wait_until_idle();
    page.send(review::Message::ThinkLonger);
    let (cell, line) = (page.review().best_moves()[2].cell, Vec::new());
    let proof = Advice { cell, verdict: Verdict::Win(9), line };
    let look = Reply::Engine(Answer::Look(proof));
    page.reply(|job| matches!(job, Job::Ask(..)), look);
    page.send(review::Message::BackToTheGame);
    page.wait_until_idle();
    assert!(page.review().best_moves().iter().all(|best| best.cell != advised.cell));

    page.send(review::Message::PlayFromHere);
    let mut page = page.reloaded();
    page.send(play::Message::Hint);
    page.wait_until_idle();
    assert!(
        page.drawings().suggested.is_some()
            && !page.help().starts_with(&format!("{} ", advised.name))
    );
}

#[test]
fn a_drawn_position_has_no_win_to_show() {
    let mut page = analysing("moves=b2a1c3&board=3x3");
    page.play("a3");
    page.wait_until_idle();
    assert_eq!((page.offers(), page.help()), (vec![], "With best play it is a draw.".into()));
}
