//! Setting up a position, and going on from it.

use super::Message::*;
use crate::app::tests::page::*;
use crate::language::text;
use crate::rules::{Mark, Rule, Shape};
use crate::series::Origin;

fn editor(link: &str) -> Page {
    let mut page = Page::open(link);
    page.send(Navigation::Chosen(Choice::SetUp));
    page
}

#[test]
fn taps_place_and_remove_marks_and_undo_goes_back_through_them() {
    let mut page = editor("moves=b2&board=3x3");
    let own = page.series().clone();
    page.play("a1 b2 c1");
    page.send(BrushChosen(Mark::O));
    page.send(board::Message::Touched(page.cell("c3")));
    assert!(page.link().starts_with("set-x=a1c1&set-o=c3&turn=O&"), "{}", page.link());
    assert_eq!(
        page.reloaded().model.set_up_view().map(|editor| (&editor.game, editor.brush)),
        Some((&page.game(), Mark::O))
    );
    page.send(Clear);
    assert_eq!(page.count(), 0);
    page.send(Undo);
    assert_eq!(page.count(), 3);
    page.send(Navigation::Leave);
    assert_eq!(page.series(), &own);
}

#[test]
fn a_position_that_is_already_won_is_refused_until_a_mark_is_removed() {
    let mut page = editor("");
    page.play("a1 a2 a3 c1");
    assert_eq!(
        (page.tools().as_str(), page.help().as_str()),
        ("Back to my game, Undo", text("set-up.over"))
    );
    assert!(page.reloaded().drawings().winning_lines.is_some());
    page.play("a2");
    assert_eq!(page.tools(), "Back to my game, Undo, Analyse*, Play from here");
}

#[test]
fn analyse_shows_the_best_moves_and_closes_to_the_editor() {
    let mut page = editor("");
    page.send(ShapeChosen(Shape::GOMOKU));
    page.play("f8 g8 h10 h9");
    page.send(Message::RuleChosen(Rule::Renju));
    assert!(page.drawings().forbidden.is_some());
    let position = page.game();
    page.send(Analyse);
    page.wait_until_idle();
    let best: Vec<_> = page.review().best_moves().into_iter().map(|best| best.name).collect();
    assert!(best.len() == 3 && !best.contains(&"h8".into()), "{best:?}");
    page.send(Navigation::Back);
    assert_eq!((page.place(), page.game()), (PlaceKind::SetUp, position));
}

#[test]
fn playing_from_there_is_practice_on_the_side_to_move() {
    let mut page = editor("");
    page.play("a1 c3");
    page.press("Change side");
    page.send(Play);
    page.play("b2");
    let record = page.series().snapshot().current();
    assert_eq!(
        (&record.origin, page.name(Mark::O), page.kept().len()),
        (&Origin::Practice, "You".into(), 1)
    );
}
