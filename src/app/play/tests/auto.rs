//! Auto's rank. Whether it makes an even game is measured in `tools/`.

use crate::app::tests::page::*;
use crate::engine::{Rank, Strength};
use crate::rules::{Mark, Shape};
use crate::series::{Event, Player};

fn rank(page: &Page) -> Option<usize> {
    page.model.card(Mark::O).unwrap().side.rank
}

/// Plays out a short game on 3×3, making the computer's moves for it.
fn end_with(page: &mut Page, winner: Mark) {
    let moves = if page.game().turn() == winner { X_WINS } else { "a1 b1 a2 b2 c3 b3" };
    page.play_both(moves);
}

#[test]
fn the_rank_starts_at_mediums_and_moves_by_more_at_first() {
    let mut page = Page::open("");
    assert_eq!((rank(&page), page.model.card(Mark::X).unwrap().side.rank), (Some(6), None));
    assert!(page.link().contains("o=medium"));
    let ranks =
        [Mark::X, Mark::X, Mark::O, Mark::X, Mark::X, Mark::X, Mark::X, Mark::O].map(|winner| {
            end_with(&mut page, winner);
            page.send(Event::NewGame);
            rank(&page).unwrap()
        });
    assert_eq!(ranks, [10, 13, 11, 13, 14, 15, 15, 14]);
    assert!(page.link().contains("o=expert"));
}

#[test]
fn undo_takes_back_the_rank_with_the_point() {
    let mut page = Page::open("");
    end_with(&mut page, Mark::O);
    assert_eq!((rank(&page), page.score()), (Some(2), [0, 1]));
    assert_eq!(page.model.status().consequence, "Next: 🐭\u{a0}Mouse.");
    page.send(Event::Undo);
    assert_eq!((rank(&page), page.score()), (Some(6), [0, 0]));
    assert_eq!(page.model.status().consequence, "");
    page.send(Event::Redo);
    assert_eq!(rank(&page), Some(2));
}

#[test]
fn the_rank_is_kept_for_each_board_and_only_a_persons_games_against_auto_move_it() {
    let mut page = Page::open("");
    end_with(&mut page, Mark::X);
    page.send(Event::Restart);
    page.send(Navigation::Chosen(Choice::Board(Shape::GOMOKU)));
    assert_eq!(rank(&page), Some(6));
    page.send(Navigation::Chosen(Choice::Board(Shape::TIC_TAC_TOE)));
    for (x, o) in [(Player::named("easy").unwrap(), Player::Auto), (Player::Human, Player::Human)] {
        page.send(Event::PlayerChosen(Mark::X, x));
        page.send(Event::PlayerChosen(Mark::O, o));
        end_with(&mut page, Mark::X);
        page.send(Event::NewGame);
    }
    page.send(Event::PlayerChosen(Mark::O, Player::Auto));
    for message in [
        Message::from(play::Message::Review),
        review::Message::First.into(),
        review::Message::PlayFromHere.into(),
        Event::PlayerChosen(Mark::O, Player::Auto).into(),
    ] {
        page.send(message);
    }
    assert_eq!(rank(&page), Some(10));
}

#[test]
fn a_reload_keeps_the_rank_and_two_tabs_change_it_once() {
    let disk = Disk::default();
    let mut tabs = [Page::tab(&disk), Page::tab(&disk)];
    end_with(&mut tabs[0], Mark::X);
    for turn in [1, 0, 1, 0] {
        tabs[turn].catch_up();
        tabs[turn].wait();
    }
    for page in [&tabs[0], &tabs[1], &Page::tab(&disk)] {
        assert_eq!((rank(page), page.score()), (Some(10), [1, 0]));
    }
}

#[test]
fn a_low_rank_plays_near_the_marks_and_misses_more_blocks_the_lower_it_is() {
    let game = Page::open("moves=d8c8e8d9f8e10g8&board=15x15").game();
    let misses = [1, 3, 5, 6].map(|number| {
        let strength = Strength::Rank(Rank::new(number).unwrap());
        let moves =
            (0..300).map(|seed| strength.quick_move(game.board(), game.turn(), seed).unwrap());
        let is_near = |&cell: &_| matches!(game.shape().locate(cell), (0..=8, 3..=9));
        moves
            .inspect(|cell| assert!(is_near(cell)))
            .filter(|&cell| game.shape().name(cell) != "h8")
            .count()
    });
    assert!(misses.is_sorted_by(|more, fewer| more > fewer) && misses[3] == 0, "{misses:?}");
}

#[test]
fn a_game_that_is_taken_over_from_a_record_scores_but_moves_no_rank() {
    let mut page = Page::open("");
    for wins in 1..=3 {
        page.send(share::Message::FileRead(Ok("a1 b1 a2 b2 a3".into())));
        page.send(review::Message::Previous);
        page.send(review::Message::PlayFromHere);
        page.play("a3");
        assert_eq!((rank(&page), page.score()), (Some(6), [wins, 0]));
    }
    page.send(Navigation::Chosen(Choice::MyGames));
    assert_eq!((page.listed().len(), page.model.statistics()), (4, vec![]));
}

#[test]
fn another_computer_makes_a_game_practice_only_once_a_person_has_moved() {
    for (moves_before, rank_after) in [("b1", 10), ("b1 a1 b2", 6)] {
        let mut page = Page::open("first=o&o=easy&board=3x3");
        page.play_both(moves_before);
        page.send(Event::PlayerChosen(Mark::O, Player::Auto));
        page.play_both("b1 a1 b2 a2 c3 a3".strip_prefix(moves_before).unwrap().trim());
        assert_eq!(rank(&page), Some(rank_after));
    }
}
