use super::page::*;

#[test]
fn every_way_out_of_a_sheet_only_closes_it() {
    let page = Page::with_sheet(Sheet::Settings, FRIENDS);
    let to_opener = || vec![Effect::Focus(Focus::OpenerOf(Sheet::Settings))];
    for (message, effects) in [
        (Message::from(board::Message::Chosen(page.cell("b2"))), vec![]),
        (Message::from(board::Message::Touched(page.cell("b2"))), vec![]),
        (Message::from(Navigation::LeaveSheet), vec![]),
        (Message::from(Navigation::ToggleSheet(Sheet::Settings)), vec![]),
        (Message::from(Navigation::Escape), to_opener()),
        (Message::from(Navigation::CloseSheet), to_opener()),
    ] {
        let mut page = page.clone();
        assert_eq!(page.send(message), effects);
        assert_eq!((page.model.sheet, page.count(), page.model.board.aimed), (None, 0, None));
    }
}
