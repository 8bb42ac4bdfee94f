//! What is sent and asked with no match on screen, and the copy that lasts.

use super::*;
use crate::app::jobs::LASTING_SECONDS;
use crate::rules::Mark;

const fn is_copy_wait(purpose: &Purpose) -> bool {
    matches!(purpose, Purpose::Friend(friend::Purpose::BeforeCopy(..)))
}

/// Each message on its way: `None` for an ordinary one, or the side whose lasting copy it is.
fn sending(page: &Page) -> Vec<Option<Mark>> {
    let kind = |(_, job): &(_, Job)| match job {
        Job::Send { copy_by, .. } => Some(*copy_by),
        _ => None,
    };
    page.running.iter().filter_map(kind).collect()
}

/// How many topics each request asks about.
fn polls(page: &Page) -> Vec<usize> {
    let size =
        |(_, job): &(_, Job)| if let Job::Poll(topics) = job { Some(topics.len()) } else { None };
    page.running.iter().filter_map(size).collect()
}

fn with_the_friend_there() -> Page {
    let [mut x, _] = pair(FRIENDS);
    receive(&mut x, &answer(0).replace(&id(0), ID).replace("b2a1", ""));
    x
}

#[test]
fn a_move_made_while_the_friend_is_away_carries_its_copy_at_once_and_again_after_a_passing_fault() {
    let [mut x, _] = pair(FRIENDS);
    x.play("b2");
    assert_eq!(sending(&x), [None, Some(Mark::X)]);
    x.reply(is_sending, Reply::Done);
    x.reply(is_sending, Reply::Refused(RelayError::Unreachable));
    // The friend's joining is no answer.
    receive(&mut x, &answer(0).replace(&id(0), ID).replace("b2a1", "b2"));
    elapse(&mut x, |purpose| matches!(purpose, Purpose::Friend(friend::Purpose::BeforeRetry(_))));
    assert_eq!(sending(&x), [Some(Mark::X)]);
}

#[test]
fn the_count_follows_while_the_player_is_in_their_own_game_and_the_page_is_in_view() {
    let mut page = Page::open(FRIENDS);
    start_and_leave(&mut page, 0);
    page.send(Message::Replied(page.next_poll.unwrap(), Reply::Done));
    page.reply(is_polling, Reply::Polled(vec![relayed(&page, &answer(0))]));
    assert!(page.model.waiting_matches() == 1 && page.next_poll.is_some());
    page.send(Message::VisibilityChanged(false));
    assert_eq!(page.next_poll, None);
}

#[test]
fn a_move_gets_one_lasting_copy_when_it_goes_unanswered_or_the_player_leaves() {
    let ways: [fn(&mut Page); 3] = [
        |page| assert_eq!(elapse(page, is_copy_wait), 45_000),
        |page| drop(page.send(Navigation::Leave)),
        |page| drop(page.send(Message::VisibilityChanged(false))),
    ];
    for (way, reply) in
        ways.into_iter().zip([Reply::Done, Reply::Done, Reply::Refused(RelayError::Refused)])
    {
        let mut x = with_the_friend_there();
        x.play("b2");
        assert_eq!(sending(&x), [None]);
        x.reply(is_sending, Reply::Done);
        way(&mut x);
        assert_eq!(sending(&x), [Some(Mark::X)]);
        x.reply(is_sending, reply);
        x.send(Navigation::Leave);
        let mut again = x.reloaded();
        again.reply(is_polling, Reply::Polled(Vec::new()));
        assert_eq!((sending(&x), sending(&again)), (vec![], vec![]));
    }
}

#[test]
fn a_move_that_is_answered_needs_no_copy() {
    let mut x = with_the_friend_there();
    x.play("b2");
    x.reply(is_sending, Reply::Done);
    receive(&mut x, &answer(0).replace(&id(0), ID));
    x.send(Navigation::Leave);
    assert_eq!(x.running, []);
}

#[test]
fn a_move_made_offline_is_sent_from_the_players_own_game_or_on_the_next_visit() {
    let [mut x, _] = pair(FRIENDS);
    x.play("b2");
    x.reply(is_sending, Reply::Refused(RelayError::Unreachable));
    x.send(Navigation::Leave);
    assert_eq!(sending(&x), []);
    let mut tomorrow = x.reloaded();
    tomorrow.reply(is_polling, Reply::Polled(Vec::new()));
    assert_eq!(sending(&tomorrow), [None, Some(Mark::X)]);
    x.send(Message::Woke);
    x.reply(is_polling, Reply::Polled(Vec::new()));
    x.reply(is_sending, Reply::Done);
    assert_eq!((x.place(), sending(&x)), (PlaceKind::Play, vec![Some(Mark::X)]));
}

#[test]
fn one_request_asks_about_every_match() {
    let mut page = Page::open(FRIENDS);
    (0..50).for_each(|number| start_and_leave(&mut page, number));
    let mut page = page.reloaded();
    assert_eq!((polls(&page), page.running.len()), (vec![50], 1));
    let copy = RelayMessage { text: answer(3), time: page.now - 60 + LASTING_SECONDS };
    page.reply(
        is_polling,
        Reply::Polled(vec![relayed(&page, "junk"), relayed(&page, &answer(9)), copy]),
    );
    assert_eq!((page.model.matches.count_waiting(None), page.running.len()), (2, 0));
    assert_eq!(page.model.matches.find(&id(3)).unwrap().moved_at, page.now - 60);

    page.send(Message::VisibilityChanged(false));
    for message in [Message::VisibilityChanged(true), Navigation::OpenSheet(Sheet::Games).into()] {
        page.send(message);
        assert_eq!(polls(&page), [50]);
        page.reply(is_polling, Reply::Refused(RelayError::Unreachable));
        assert!(polls(&page).is_empty());
    }
}

#[test]
fn with_no_match_moved_in_for_thirty_days_nobody_is_contacted() {
    let mut page = Page::open(FRIENDS);
    start_and_leave(&mut page, 0);
    page.now += 30 * DAY;
    assert_eq!(polls(&page.reloaded()), [1]);
    page.now += 1;
    assert_eq!(page.reloaded().running, []);
}
