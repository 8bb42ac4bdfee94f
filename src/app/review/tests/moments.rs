//! Which moments a review has, and which it opens on.

use super::{LOST_AT_A3, reviewing, seeded_game};
use crate::app::review::Graph;
use crate::app::review::moments::{MomentKind, unanswered};
use crate::app::review::reading::Step;
use crate::app::tests::page::*;
use crate::engine::Verdict;
use crate::formats::link;
use crate::rules::{Game, Outcome, Shape};

/// Plain minimax: the chances of the side to move.
fn value(game: &Game) -> u8 {
    let after = |cell| {
        let mut next = game.clone();
        next.play(cell).unwrap();
        100 - value(&next)
    };
    match game.outcome() {
        Some(Outcome::Draw) => 50,
        Some(Outcome::Won(_)) => 0,
        None if game.moves().is_empty() => 50,
        None => game.board().free_cells().map(after).max().unwrap(),
    }
}

#[test]
fn on_three_by_three_every_moment_agrees_with_plain_minimax() {
    let mut kinds = Vec::new();
    for seed in 0..300 {
        let mut page = reviewing(&seeded_game(Shape::TIC_TAC_TOE, seed));
        let (game, moments) = (page.review().played.game.clone(), page.review().moments.clone());
        let values: Vec<_> =
            (0..=game.moves().len()).map(|at| value(&game.rewound_to(at))).collect();
        let fall = |at: usize| values[at] + values[at + 1] - 100;
        assert!(moments.len() <= 3);
        if let Some(Outcome::Won(winner)) = game.outcome() {
            let losers_moves = (0..game.moves().len()).filter(|&at| game.mover(at) != winner);
            assert_eq!(Some(fall(moments[0].at)), losers_moves.map(fall).max(), "{game:?}");
        }
        for moment in moments {
            let chances = [moment.step.before, moment.step.played].map(|verdict| verdict.chances());
            assert_eq!(chances, [values[moment.at], 100 - values[moment.at + 1]], "{game:?}");
            assert_eq!(moment.kind == MomentKind::Good, fall(moment.at) == 0, "{game:?}");
            page.send(review::Message::GoTo(moment.at));
            assert!(!page.help().contains('%'), "{}", page.help());
            kinds.push(moment.kind);
        }
    }
    for kind in [MomentKind::Turned, MomentKind::Slip, MomentKind::Good] {
        assert!(kinds.iter().filter(|it| **it == kind).count() >= 5, "{kind:?}");
    }
}

#[test]
fn a_review_opens_on_the_turning_point_unless_the_player_has_stepped() {
    let mut page = Page::open(LOST_AT_A3);
    page.send(play::Message::Review);
    let mut stepped = page.clone();
    stepped.send(review::Message::Previous);
    stepped.wait_until_idle();
    page.wait_until_idle();
    assert_eq!((page.status(), page.count()), ("The game turned here".into(), 3));
    assert_eq!(page.model.status().consequence, "Move 4 · 2 of 3");
    assert_eq!(page.tools(), "Previous move, Next move, Find a better move*, Next moment");
    assert_eq!(stepped.count(), 6);

    page.send(review::Message::NextMoment);
    assert_eq!((page.status(), page.count()), ("Well played".into(), 4));
    page.send(review::Message::Close);
    page.send(play::Message::Review);
    assert_eq!((page.count(), page.running.len()), (3, 0));
}

#[test]
fn against_the_computer_the_moments_are_the_players_own_and_a_win_opens_on_praise() {
    // O gives away the draw at move 2, X the win at move 3, and O the draw again at move 4.
    for (seat, titles) in
        [("x", &["The game turned here"][..]), ("o", &["Well played", "A simple slip"])]
    {
        let page = reviewing(&format!("moves=b2b1b3a2c3a1a3&{seat}=easy&board=3x3"));
        let moments = &page.review().moments;
        assert!(moments.iter().all(|moment| (moment.at % 2 == 0) == (seat == "o")));
        assert!(
            moments
                .iter()
                .map(|moment| moment.kind.title())
                .take(titles.len())
                .eq(titles.iter().copied())
        );
    }
}

#[test]
fn a_game_that_was_hard_from_the_start_opens_on_the_players_slip() {
    let page = reviewing("moves=h8a1i8a3j8a5k8a7l8&x=easy&board=15x15");
    assert_eq!((page.status(), page.count()), ("A simple slip".into(), 5));
    assert!(page.help().starts_with("It was hard already. It left"), "{}", page.help());
    assert_eq!(page.review().moments[1].kind, MomentKind::Uphill);
}

#[test]
fn in_a_lost_game_only_a_lone_threat_that_hastens_the_end_is_a_slip() {
    let is_a_slip = |moves: &str, before, played| {
        let game = link::read(&format!("moves={moves}&board=15x15")).unwrap().unwrap().game;
        let [before, played] = [before, played].map(Verdict::Loss);
        let step = Step { before, played, best: None, reply: None, is_the_only_move: false };
        unanswered(&game, game.moves().len() - 1, step).is_some()
    };
    let (one_three, two_threes) = ("h8a1i8a3j8a5", "h8a1i8a3j9a5j10a7j8o1");
    assert!(is_a_slip(one_three, 9, 2));
    assert!(!is_a_slip(one_three, 3, 2));
    assert!(!is_a_slip(one_three, 9, 6));
    assert!(!is_a_slip(two_threes, 9, 2));
}

#[test]
fn a_missed_win_in_two_is_called_one() {
    let mut page = reviewing("moves=h8a1i8a3j8o1o15g8&board=15x15");
    page.send(review::Message::GoTo(6));
    assert!(page.help().ends_with("It missed a win in 2."), "{}", page.help());
}

#[test]
fn the_heading_says_how_the_game_ended() {
    for (link, ending) in [
        (LOST_AT_A3, "Player X won"),
        ("moves=a1b2c3a3c1b1c2&o=easy&board=3x3", "You won"),
        ("moves=a1b2&resigned=X&board=3x3", "Player X resigned"),
        ("moves=a1b2&board=3x3", "Unfinished"),
    ] {
        assert!(reviewing(link).heading().ends_with(ending), "{}", reviewing(link).heading());
    }
}

#[test]
fn the_graph_tells_who_stood_better_and_only_a_win_in_it_can_be_shown() {
    let mut page = reviewing("moves=b2b1b3a2c3a1a3&board=3x3");
    let graph = Graph::of(page.review(), board::MARKS);
    assert_eq!(
        graph.story,
        "After move 1: even. After move 2: X has a forced win. After move 3: even. \
         After moves 4 to 7: X has a forced win. "
    );
    assert_eq!([0.0, 24.0, 26.0, 70.0].map(|across| graph.tapped(across, 70.0)), [0, 2, 3, 7]);
    for at in 1..7 {
        page.send(review::Message::GoTo(at));
        let claims = Graph::of(page.review(), board::MARKS).here.contains("forced win");
        assert_eq!(page.allows(review::Message::ShowMe), claims, "{at}");
        page.send(review::Message::ShowMe);
        page.wait_until_idle();
        assert_eq!(matches!(page.game().outcome(), Some(Outcome::Won(_))), claims, "{at}");
    }
}
