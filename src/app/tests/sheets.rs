use super::page::*;
use crate::app::{Effect, Focus, Job, Message, Reply, Sheet, SizeMessage};
use crate::rules::{Shape, ShapeError};
use crate::series::Event;
use crate::wording::notices;

fn with(sheet: Sheet, link: &str) -> Page {
    let mut page = Page::open(link);
    let effects = page.send(Message::ToggleSheet(sheet));
    assert_eq!(effects, [Effect::CatchBack, Effect::Focus(Focus::Sheet)]);
    page
}

#[test]
fn every_way_out_of_a_sheet_only_closes_it() {
    let page = with(Sheet::Settings, FRIENDS);
    let to_opener = || vec![Effect::Focus(Focus::OpenerOf(Sheet::Settings))];
    for (message, effects) in [
        (Message::CellChosen(page.cell("b2")), vec![]),
        (Message::CellTouched(page.cell("b2")), vec![]),
        (Message::LeaveSheet, vec![]),
        (Message::ToggleSheet(Sheet::Settings), vec![]),
        (Message::Escape, to_opener()),
        (Message::CloseSheet, to_opener()),
    ] {
        let mut page = page.clone();
        assert_eq!(page.send(message), effects);
        assert_eq!((page.model.sheet, page.count(), page.model.selection.aimed), (None, 0, None));
    }
}

#[test]
fn the_custom_fields_show_the_present_size() {
    let mut page = with(Sheet::Settings, "board=7x6");
    page.send(SizeMessage::Typed(0, "12".into()));
    page.follow("line=4&board=8x5");
    assert_eq!(page.model.size_form.texts, ["8", "5", "4"]);
    page.send(Event::Undo);
    assert_eq!(page.model.size_form.texts, ["7", "6", "5"]);
    page.send(SizeMessage::Typed(0, "12".into()));
    page.send(Message::CloseSheet);
    assert_eq!(page.model.size_form.texts, ["7", "6", "5"]);
}

#[test]
fn a_bad_size_is_named_once_it_is_finished_and_changes_nothing() {
    let mut page = with(Sheet::Settings, "moves=b2&board=3x3");
    assert!(!page.model.size_form.is_open);
    page.send(SizeMessage::Open);
    assert!(page.model.size_form.is_open);
    for (field, finish) in
        [(0, SizeMessage::Apply), (1, SizeMessage::FieldLeft), (2, SizeMessage::Apply)]
    {
        let mut page = page.clone();
        page.send(SizeMessage::Typed(field, "1".into()));
        assert_eq!(page.model.size_form.fault(), None::<ShapeError>);
        page.send(finish);
        assert_eq!((page.model.size_form.field_at_fault(), page.count()), (Some(field), 1));
    }
    page.send(SizeMessage::Preset(Shape::PRESETS[0]));
    assert_eq!((page.model.size_form.is_open, page.count()), (false, 1));
    page.send(SizeMessage::Typed(1, "15".into()));
    page.send(SizeMessage::Apply);
    assert_eq!(page.model.rule(), "3×15 · 3 or more in a row");
}

#[test]
fn copied_is_said_only_of_the_link_on_show() {
    let is_copy = |job: &Job| matches!(job, Job::Copy(link) if link.starts_with("moves=b2&"));
    let mut page = with(Sheet::Share, "moves=b2&board=3x3");
    assert_eq!(page.send(Message::SendLink), [Effect::Share(page.model.link())]);
    page.send(Message::CopyLink);
    assert_eq!(page.reply(is_copy, Reply::Failed), [Effect::Focus(Focus::Link)]);
    assert_eq!(page.model.link_help(), notices::COPY_BY_HAND);
    page.send(Message::CopyLink);
    page.reply(is_copy, Reply::Done);
    assert_eq!(page.model.link_help(), notices::COPIED);
    for message in [Event::Undo.into(), Message::CloseSheet] {
        let mut page = page.clone();
        page.send(message);
        assert_eq!(page.model.link_help(), notices::SEND_LINK);
    }
}
