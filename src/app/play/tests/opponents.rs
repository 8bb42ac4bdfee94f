//! Auto's creatures: on the card, in a result, and chosen from `Opponents`.

use crate::app::tests::page::*;
use crate::engine::Rank;
use crate::rules::{Mark, Shape};
use crate::series::{Event, Origin};

fn choose(page: &mut Page, number: usize) {
    page.send(Event::RankChosen(Rank::new(number).unwrap()));
}

fn rank(page: &Page) -> usize {
    page.model.card(Mark::O).unwrap().side.rank.unwrap()
}

fn beaten(page: &mut Page, shape: Shape) -> Vec<usize> {
    page.send(Navigation::OpenSheet(Sheet::Player(Mark::O)));
    let ranks = page.model.my_games_view().beaten_on(shape);
    page.send(Navigation::CloseSheet);
    ranks.into_iter().map(Rank::number).collect()
}

#[test]
fn each_rank_is_a_creature_that_says_it_is_the_computer() {
    let mut page = Page::open("");
    let cards = (1..=15).map(|number| {
        choose(&mut page, number);
        let side = page.model.card(Mark::O).unwrap().side;
        assert_eq!((side.role, side.rank), (Some("name.computer"), Some(number)));
        format!("{}{}", side.face.unwrap(), side.name)
    });
    assert_eq!(
        cards.collect::<String>(),
        "🐣Chick🐭Mouse🐰Rabbit🐸Frog🐱Cat🐶Puppy🐧Penguin🐼Panda🦊Fox🐺Wolf🐻Bear🦉Owl🐯Tiger🦁Lion🐲Dragon"
    );
}

#[test]
fn beating_a_chosen_creature_marks_it_and_brings_the_next() {
    let mut page = Page::open("");
    choose(&mut page, 2);
    page.play_both(X_WINS);
    assert_eq!(page.model.status().consequence, "Next: 🐰\u{a0}Rabbit.");
    assert_eq!((page.name(Mark::O), rank(&page)), ("Mouse".into(), 3));
    let mut page = page.reloaded();
    assert_eq!(
        (beaten(&mut page, Shape::TIC_TAC_TOE), beaten(&mut page, Shape::GOMOKU)),
        (vec![2], vec![])
    );
    page.send(Event::NewGame);
    assert_eq!(page.name(Mark::O), "Rabbit");
}

#[test]
fn choosing_another_in_mid_game_makes_it_practice() {
    let mut page = Page::open("");
    page.play_both("a1 b1");
    choose(&mut page, 1);
    let mut page = page.reloaded();
    assert_eq!((page.moves(), page.name(Mark::O)), ("a1b1".into(), "Chick".into()));
    page.play_both("a2 b2 a3");
    assert_eq!(page.series().snapshot().current().origin, Origin::Practice);
    assert_eq!(
        (page.score(), rank(&page), beaten(&mut page, Shape::TIC_TAC_TOE)),
        ([1, 0], 1, vec![])
    );
}

#[test]
fn choosing_back_or_before_ones_first_move_takes_nothing_over() {
    let mut page = Page::open("");
    page.send(Event::NewGame);
    page.play_both("c3");
    choose(&mut page, 4);
    page.play_both("a1 b1");
    choose(&mut page, 1);
    choose(&mut page, 4);
    page.play_both("a2 b2 a3");
    assert_eq!((rank(&page), beaten(&mut page, Shape::TIC_TAC_TOE)), (5, vec![4]));
}

#[test]
fn a_choice_outlasts_undo_and_rewrites_no_finished_game() {
    let mut page = Page::open("");
    page.play_both(X_WINS);
    page.send(Event::Undo);
    choose(&mut page, 15);
    page.send(Event::Redo);
    assert_eq!((page.name(Mark::O), rank(&page)), ("Puppy".into(), 15));
    page.send(Event::NewGame);
    choose(&mut page, 1);
    page.send(Event::Undo);
    assert_eq!((rank(&page), beaten(&mut page, Shape::TIC_TAC_TOE)), (1, vec![6]));
}
