//! Even openings in the player's own games.

use crate::app::tests::page::*;
use crate::rules::{Mark, Shape};
use crate::series::Event;

fn with_openings() -> Page {
    let mut page = Page::open("board=15x15");
    page.send(Event::EvenOpeningsSet(true));
    page
}

/// Plays the first free cells.
fn play_some(page: &mut Page, count: usize) {
    for cell in page.game().board().free_cells().take(count) {
        page.send(board::Message::Chosen(cell));
    }
}

#[test]
fn each_opening_is_played_twice_with_the_sides_changed_also_over_a_reload() {
    let (mut page, mut starts) = (with_openings(), Vec::new());
    for _ in 0..6 {
        assert!(page.count() >= 3);
        starts.push((page.moves(), page.game().black()));
        play_some(&mut page, 1);
        page = page.reloaded();
        page.send(Event::NewGame);
    }
    for pair in starts.chunks(2) {
        assert_eq!(pair, [(pair[0].0.clone(), Mark::X), (pair[0].0.clone(), Mark::O)]);
    }
    assert!(starts.iter().any(|start| start.0 != starts[0].0));
}

#[test]
fn the_stones_are_not_undone_kept_or_reviewed_as_anyones_moves() {
    let mut page = with_openings();
    let start = page.game();
    assert!(!page.allows(play::Message::Review) && page.drawings().last_stone.is_none());
    play_some(&mut page, 2);
    assert_eq!(Page::open(&page.link()).game(), page.game());

    let mut review = page.clone();
    review.send(play::Message::Review);
    assert_eq!(review.review().progress(), "Checked 0 of 2 moves…");
    review.wait_until_idle();
    review.send(review::Message::First);
    assert_eq!((review.game(), review.review().moves_played().len()), (start.clone(), 2));

    page.send(Event::Undo);
    page.send(Event::Undo);
    assert_eq!(page.game(), start);
    page.send(Event::Undo);
    assert_eq!(page.count(), 0);
}

#[test]
fn another_board_starts_empty_and_so_does_gomoku_once_the_switch_is_off() {
    let mut page = with_openings();
    page.send(Navigation::Chosen(Choice::Board(Shape::TIC_TAC_TOE)));
    assert_eq!(page.count(), 0);
    page.send(Navigation::Chosen(Choice::Board(Shape::GOMOKU)));
    assert!(page.count() > 0);
    page.send(Event::EvenOpeningsSet(false));
    assert_eq!((page.count(), page.kept().len()), (0, 0));
}

#[test]
fn the_second_game_of_an_opening_comes_whatever_is_played_in_between() {
    let visit: fn(&mut Page) = |page| {
        for shape in [Shape::TIC_TAC_TOE, Shape::GOMOKU] {
            page.send(Navigation::Chosen(Choice::Board(shape)));
            page.send(Event::NewGame);
        }
    };
    let play_from_here: fn(&mut Page) = |page| {
        page.send(play::Message::Review);
        page.send(review::Message::PlayFromHere);
        play_some(page, 1);
        page.send(Event::NewGame);
    };
    for (interlude, has_second_begun) in
        [(visit, false), (play_from_here, false), (play_from_here, true)]
    {
        let mut page = with_openings();
        let (stones, black) = (page.moves(), page.game().black());
        play_some(&mut page, 2);
        has_second_begun.then(|| page.send(Event::NewGame));
        interlude(&mut page);
        assert_eq!((page.moves(), page.game().black()), (stones, black.other()));
    }
}
