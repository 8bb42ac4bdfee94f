use super::*;
use crate::app::friend::ListMessage;

fn open_games(page: &mut Page) {
    page.send(Navigation::CloseSheet);
    page.send(Navigation::OpenSheet(Sheet::Games));
}

fn states(page: &Page) -> Vec<String> {
    rows(page).into_iter().map(|row| row.state).collect()
}

#[test]
fn those_that_wait_come_first_and_no_row_moves_while_the_list_is_open() {
    let mut page = Page::open(FRIENDS);
    for number in 0..3 {
        page.now += 60;
        start_and_leave(&mut page, number);
    }
    open_games(&mut page);
    let ages =
        |page: &Page| Vec::from_iter(rows(page).iter().map(|it| page.now - it.moved_at.unwrap()));
    assert_eq!(ages(&page), [0, 60, 120]);
    let earlier = RelayMessage { text: answer(0), time: page.now - 100 };
    page.reply(is_polling, Reply::Polled(vec![earlier]));
    assert_eq!(states(&page), ["Friend to move", "Friend to move", "Your turn"]);
    open_games(&mut page);
    assert_eq!(states(&page), ["Your turn", "Friend to move", "Friend to move"]);
    assert_eq!(ages(&page), [100, 0, 60]);
    assert_eq!(rows(&page)[0].title, "Friend · 0–0");
}

#[test]
fn a_result_waits_for_the_player_until_it_has_been_seen() {
    let mut page = Page::open(FRIENDS);
    start_and_leave(&mut page, 0);
    page.send(Message::Woke);
    let resigned = relayed(&page, &answer(0).replace("b2a1", "b2-O"));
    page.reply(is_polling, Reply::Polled(vec![resigned]));
    assert_eq!(
        (page.reloaded().model.matches.count_waiting(None), page.kept()),
        (1, vec!["b2".into()])
    );
    page.send(Navigation::Chosen(Choice::Match(id(0))));
    page.send(Navigation::Leave);
    assert_eq!(page.reloaded().model.matches.count_waiting(None), 0);
}

#[test]
fn a_removed_match_can_be_brought_back_and_otherwise_stays_gone() {
    let mut page = Page::open(FRIENDS);
    (0..2).for_each(|number| start_and_leave(&mut page, number));
    let mut other_tab = page.reloaded();
    open_games(&mut page);
    let before = rows(&page);
    for number in [0, 0, 1] {
        page.send(ListMessage::Remove(id(number)));
    }
    other_tab.catch_up();
    assert_eq!((rows(&page), other_tab.model.matches.all()), (vec![], &[][..]));
    page.send(ListMessage::UndoRemove);
    assert_eq!(page.reloaded().model.matches.all().len(), 1);
    page.send(ListMessage::UndoRemove);
    assert_eq!((rows(&page), page.reloaded().model.matches.all().len()), (before, 2));
}

#[test]
fn a_removed_match_comes_back_on_its_side_after_the_sheet_has_closed_and_from_my_games_or_a_link() {
    let ways: [fn(&mut Page); 3] = [
        |page| drop(page.send(ListMessage::UndoRemove)),
        |page| drop(page.follow(&format!("match=3&g=3&k={}", id(0)))),
        |page| {
            *page = page.reloaded();
            page.send(Navigation::Chosen(Choice::MyGames));
            let key = page.model.my_games.games().next().unwrap().key;
            page.send(my_games::Message::Open(key));
        },
    ];
    for way in ways {
        let mut page = Page::open(FRIENDS);
        start_and_leave(&mut page, 0);
        page.send(ListMessage::Remove(id(0)));
        open_games(&mut page);
        assert!(page.model.match_list_view().has_removed && page.reloaded().running.is_empty());
        way(&mut page);
        open_games(&mut page);
        assert_eq!(states(&page), ["Friend to move"]);
    }
}

#[test]
fn the_list_knows_of_a_resignation_on_the_players_own_turn() {
    let mut page = Page::open(FRIENDS);
    start_and_leave(&mut page, 0);
    for (now, state) in [("b2a1", "Your turn"), ("b2a1-O", "You win!")] {
        open_games(&mut page);
        page.reply(
            is_polling,
            Reply::Polled(vec![relayed(&page, &answer(0).replace("b2a1", now))]),
        );
        assert_eq!(states(&page), [state]);
    }
}

#[test]
fn a_move_that_the_relay_refused_says_so_in_the_list() {
    let [mut x, _] = pair(FRIENDS);
    x.play("b2");
    x.reply(is_sending, Reply::Refused(RelayError::DailyLimit));
    open_games(&mut x);
    assert_eq!(states(&x), ["Your move has not been sent."]);
}

#[test]
fn after_three_days_a_move_may_not_have_arrived_and_remind_carries_it() {
    let mut page = Page::open(FRIENDS);
    start_and_leave(&mut page, 0);
    page.now += 3 * DAY;
    open_games(&mut page);
    assert_eq!(states(&page), ["Friend to move"]);
    page.now += 1;
    open_games(&mut page);
    assert_eq!(states(&page), ["Your move may not have arrived."]);
    page.send(ListMessage::Remind(id(0)));
    assert_eq!(
        (page.model.sheet, Page::open(&page.link()).moves()),
        (Some(Sheet::SendMove), "b2".into())
    );
    assert_eq!(
        (line(&page), page.offers()),
        ("Your move may not have arrived.".into(), vec!["Remind"])
    );
}

#[test]
fn an_invitation_is_counted_as_waiting_only_once_the_friend_has_joined() {
    let [mut x, o] = pair(FRIENDS);
    x.send(Navigation::Leave);
    assert_eq!(x.model.waiting_matches(), 0);
    x.follow(&o.link());
    x.send(Navigation::Leave);
    assert_eq!(x.model.waiting_matches(), 1);
}
