use super::*;
use crate::language::text;

const fn is_stream_wait(purpose: &Purpose) -> bool {
    matches!(purpose, Purpose::Friend(friend::Purpose::Watchdog(_)))
}

const fn is_resend_wait(purpose: &Purpose) -> bool {
    matches!(purpose, Purpose::Friend(friend::Purpose::BeforeRetry(_)))
}

const fn is_second_look_wait(purpose: &Purpose) -> bool {
    matches!(purpose, Purpose::Friend(friend::Purpose::BeforeCatchUpPoll(_)))
}

fn connect(page: &mut Page, history: &[String]) {
    page.reply(is_listening, Reply::Relayed(RelayEvent::Opened));
    history.iter().for_each(|text| receive(page, text));
    elapse(page, is_stream_wait);
    look_again(page, history);
}

fn look_again(page: &mut Page, history: &[String]) {
    assert_eq!(elapse(page, is_second_look_wait), 3_000);
    page.reply(is_polling, Reply::Polled(history.iter().map(|text| relayed(page, text)).collect()));
}

/// Passes on whatever either page sends, to both, until neither has more to say.
fn deliver(pages: &mut [Page; 2], history: &mut Vec<String>) {
    while let Some(text) = pages.iter().find_map(outgoing) {
        pages.iter_mut().for_each(|page| receive(page, &text));
        history.push(text);
    }
}

fn connected() -> ([Page; 2], Vec<String>) {
    let (mut pages, mut history) = (pair(FRIENDS), Vec::new());
    pages.iter_mut().for_each(|page| connect(page, &[]));
    deliver(&mut pages, &mut history);
    (pages, history)
}

#[test]
fn it_takes_one_message_to_join_and_one_a_move_and_there_is_no_heartbeat() {
    let (mut pages, mut history) = connected();
    for (turn, name) in X_WINS.split(' ').enumerate() {
        assert_eq!(line(&pages[turn % 2]), "");
        pages[turn % 2].play(name);
        deliver(&mut pages, &mut history);
    }
    for page in &mut pages {
        page.reply(is_listening, Reply::Relayed(RelayEvent::KeptAlive));
        assert_eq!(elapse(page, is_stream_wait), 70_000);
        connect(page, &history);
    }
    deliver(&mut pages, &mut history);
    assert_eq!((history.len(), pages[1].status()), (6, "Friend wins!".into()));
}

#[test]
fn a_lost_connection_backs_off_offers_links_and_sends_again_what_the_relay_forgot() {
    let ([mut x, _], _) = connected();
    x.play("b2");
    x.reply(is_sending, Reply::Done);
    let waits = [(); 6].map(|()| {
        x.reply(is_listening, Reply::Failed);
        assert!(!x.running.iter().any(|(_, job)| is_listening(job)));
        elapse(&mut x, is_stream_wait)
    });
    assert_eq!(
        (waits, line(&x)),
        ([1_000, 2_000, 4_000, 8_000, 16_000, 32_000], text("match.unreachable").into())
    );
    x.press("Send your move");

    x.reply(is_listening, Reply::Relayed(RelayEvent::Opened));
    assert_eq!((outgoing(&x), line(&x), x.offers().pop()), (None, String::new(), None));
    elapse(&mut x, is_stream_wait);
    assert_eq!(outgoing(&x), None, "it may be in the relay's next batch");
    look_again(&mut x, &[]);
    assert!(outgoing(&x).unwrap().contains("now=b2&"));
}

#[test]
fn a_move_that_was_in_no_replay_is_found_by_the_second_look() {
    let [mut x, mut o] = pair(FRIENDS);
    x.play("b2");
    o.reply(is_listening, Reply::Relayed(RelayEvent::Opened));
    elapse(&mut o, is_second_look_wait);
    o.reply(is_polling, Reply::Refused(RelayError::Busy(0)));
    look_again(&mut o, &[outgoing(&x).unwrap()]);
    assert_eq!((o.moves(), o.job_for(is_second_look_wait)), ("b2".into(), None));
}

#[test]
fn a_connection_that_never_opens_counts_as_lost() {
    let [mut x, _] = pair(FRIENDS);
    assert_eq!(elapse(&mut x, is_stream_wait), 10_000);
    assert_eq!((line(&x), x.offers().pop()), (text("match.unreachable").into(), None));
}

#[test]
fn a_refused_move_says_why_and_is_sent_again() {
    for (trouble, words, waits) in [
        (RelayError::Busy(0), text("match.busy"), [1_000, 2_000]),
        (RelayError::Busy(90), text("match.busy"), [90_000, 90_000]),
        (RelayError::DailyLimit, text("match.daily-limit"), [60_000, 60_000]),
        (RelayError::Refused, text("match.refused"), [1_000, 2_000]),
    ] {
        let ([mut x, _], _) = connected();
        x.play("b2");
        for wait in waits {
            x.reply(is_sending, Reply::Refused(trouble));
            assert_eq!(
                (outgoing(&x), elapse(&mut x, is_resend_wait), line(&x)),
                (None, wait, words.into())
            );
        }
        x.reply(is_sending, Reply::Done);
        assert_eq!((outgoing(&x), line(&x)), (None, String::new()));
    }
}

#[test]
fn a_move_is_sent_at_once_but_a_links_news_waits_for_its_own_message() {
    let [mut x, _] = pair(FRIENDS);
    x.play("b2");
    assert!(outgoing(&x).is_some());
    let ([_, mut o], _) = connected();
    o.follow(&x.link());
    assert_eq!(outgoing(&o), None);
    elapse(&mut o, is_stream_wait);
    assert!(outgoing(&o).is_some());
}

#[test]
fn waking_or_coming_online_connects_afresh() {
    let connection = |page: &Page| page.running.iter().find(|(_, job)| is_listening(job)).cloned();
    let ([mut x, _], _) = connected();
    for (message, is_fresh) in [
        (Message::VisibilityChanged(false), false),
        (Message::VisibilityChanged(true), true),
        (Message::VisibilityChanged(true), false),
        (Message::Woke, true),
    ] {
        let before = connection(&x);
        x.send(message);
        assert_eq!(connection(&x) != before, is_fresh);
    }
}

#[test]
fn a_site_with_no_relay_has_no_jobs_and_offers_links() {
    let mut page = Page::open("");
    page.model.browser.has_relay = false;
    page.send(Navigation::MatchIdMade(ID.into()));
    page.send(Navigation::CloseSheet);
    page.play("b2");
    page.press("Send your move");
    assert_eq!((line(&page), page.running.len()), (text("match.no-relay").into(), 0));
}
