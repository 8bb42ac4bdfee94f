use crate::app::tests::page::*;
use crate::rules::ShapeError;
use crate::series::Event;

#[test]
fn the_custom_fields_show_the_present_size() {
    let mut page = Page::with_sheet(Sheet::Custom, "board=7x6");
    page.send(SizeMessage::Typed(0, "12".into()));
    page.follow("line=4&board=8x5");
    assert_eq!([0, 1, 2].map(|field| page.model.size_form().typed(field)), ["8", "5", "4"]);
    page.send(Event::Undo);
    assert_eq!([0, 1, 2].map(|field| page.model.size_form().typed(field)), ["7", "6", "5"]);
    page.send(Navigation::Chosen(Choice::Custom));
    page.send(SizeMessage::Typed(0, "12".into()));
    page.send(Navigation::CloseSheet);
    assert_eq!([0, 1, 2].map(|field| page.model.size_form().typed(field)), ["7", "6", "5"]);
}

#[test]
fn a_bad_size_is_named_once_it_is_finished_and_changes_nothing() {
    let mut page = Page::with_sheet(Sheet::Custom, "moves=b2&board=3x3");
    for (field, finish) in
        [(0, SizeMessage::Apply), (1, SizeMessage::FieldLeft), (2, SizeMessage::Apply)]
    {
        let mut page = page.clone();
        page.send(SizeMessage::Typed(field, "1".into()));
        assert_eq!(page.model.play.size_form.fault(), None::<ShapeError>);
        page.send(finish);
        assert_eq!((page.model.play.size_form.field_at_fault(), page.count()), (Some(field), 1));
    }
    page.send(SizeMessage::Typed(1, "15".into()));
    page.send(SizeMessage::Apply);
    assert_eq!(page.heading(), "3×15 · 3 or more in a row");
}
