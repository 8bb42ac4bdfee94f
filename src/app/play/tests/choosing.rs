//! The chooser: each game keeps its position, and Two players.

use crate::app::tests::page::*;
use crate::rules::{Mark, Shape};
use crate::series::{Event, Player};

fn choose(page: &mut Page, shape: Shape) {
    page.send(Navigation::Chosen(Choice::Board(shape)));
}

#[test]
fn each_game_comes_back_with_its_position_rule_and_players() {
    let mut page = Page::open("o=easy&rule=exact&board=15x15");
    page.play("h8");
    page.wait();
    let gomoku = page.link();
    choose(&mut page, Shape::TIC_TAC_TOE);
    page.send(play::Message::TwoPlayersSet(true));
    for _ in 0..40 {
        page.send(Event::NewGame);
        page.play("b2 a1");
    }
    let (tic_tac_toe, mut page) = (page.link(), page.reloaded());
    for (shape, link) in [(Shape::GOMOKU, &gomoku), (Shape::TIC_TAC_TOE, &tic_tac_toe)].repeat(2) {
        choose(&mut page, shape);
        assert_eq!(page.link(), *link);
    }
}

#[test]
fn a_link_that_was_only_looked_at_does_not_take_a_games_place() {
    let mut page = Page::open("board=15x15");
    page.play("h8 i9");
    page.follow("moves=a1&board=15x15");
    choose(&mut page, Shape::TIC_TAC_TOE);
    choose(&mut page, Shape::GOMOKU);
    assert_eq!((page.moves(), page.offers()), ("h8i9".into(), vec![]));
}

#[test]
fn a_game_that_comes_back_scores_once_and_only_on_its_own_board() {
    let mut page = Page::open(FRIENDS);
    page.play("a1 b1 a2 b2");
    choose(&mut page, Shape::FOUR_IN_A_ROW);
    page.play("a1 b1 a2 b2 a3 b3 a4");
    choose(&mut page, Shape::TIC_TAC_TOE);
    page.play("a3");
    choose(&mut page, Shape::FOUR_IN_A_ROW);
    choose(&mut page, Shape::TIC_TAC_TOE);
    assert_eq!((page.count(), page.score(), page.kept().len()), (0, [1, 0], 2));
}

#[test]
fn two_players_says_what_is_true_of_the_board_and_off_brings_back_the_opponent() {
    let seen = |page: &Page| {
        (page.model.play_view().has_two_players, page.series().players()[Mark::O].name())
    };
    let mut page = Page::open("");
    page.play_both("b2 a1");
    choose(&mut page, Shape::GOMOKU);
    page.send(Event::PlayerChosen(Mark::O, Player::named("expert").unwrap()));
    page.send(play::Message::TwoPlayersSet(true));
    page.send(Event::NewGame);
    choose(&mut page, Shape::FOUR_IN_A_ROW);
    let mut page = page.reloaded();
    assert_eq!(seen(&page), (true, "Human"));
    let mut off = page.clone();
    off.send(play::Message::TwoPlayersSet(false));
    assert_eq!(seen(&off), (false, "Expert"));
    choose(&mut page, Shape::TIC_TAC_TOE);
    assert_eq!((seen(&page), page.moves()), ((false, "Auto"), "b2a1".into()));
}
