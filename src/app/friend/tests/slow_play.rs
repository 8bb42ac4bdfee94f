//! Seeded runs of whole pages through a relay that loses, repeats, disorders and forgets messages.

use fastrand::Rng;

use super::*;
use crate::app::jobs::LASTING_SECONDS;
use crate::rules::{Cell, Mark};
use crate::series::Ticket;

const HISTORY_SECONDS: u64 = 12 * 3_600;

struct Relay {
    /// Each message, and the side whose lasting copy it is.
    held: Vec<(RelayMessage, Option<Mark>)>,
    /// How often a request goes wrong, in percent.
    faults: u32,
    rng: Rng,
}

impl Relay {
    fn history(&mut self, now: u64) -> Vec<RelayMessage> {
        self.held.retain(|(message, _)| message.time + HISTORY_SECONDS > now);
        self.rng.shuffle(&mut self.held);
        self.held.iter().map(|(message, _)| message.clone()).collect()
    }

    /// Does one of a page's jobs. A failed send may have been stored, and a stored one may be lost.
    fn serve(&mut self, page: &mut Page, (ticket, job): (Ticket, Job)) {
        let [fails, is_lost] = [(); 2].map(|()| self.rng.u32(..100) < self.faults);
        let replies = match job {
            Job::Send { text, copy_by, .. } => {
                let time = page.now + if copy_by.is_some() { LASTING_SECONDS } else { 0 };
                self.held.retain(|(_, side)| is_lost || copy_by.is_none() || *side != copy_by);
                self.held.extend((!is_lost).then_some((RelayMessage { text, time }, copy_by)));
                vec![if fails { Reply::Refused(RelayError::Unreachable) } else { Reply::Done }]
            }
            Job::Poll(_) if fails => vec![Reply::Refused(RelayError::Busy(0))],
            Job::Poll(_) => vec![Reply::Polled(self.history(page.now))],
            Job::Listen(_) if fails => vec![Reply::Failed],
            Job::Listen(_) => {
                let events = self.history(page.now).into_iter().map(RelayEvent::Message);
                [RelayEvent::Opened].into_iter().chain(events).map(Reply::Relayed).collect()
            }
            _ => vec![Reply::Done],
        };
        replies.into_iter().for_each(|reply| drop(page.send(Message::Replied(ticket, reply))));
    }

    /// Opens the site, not the match, and stays until the page has nothing more to do.
    fn visit(&mut self, device: &Page, now: u64) -> Page {
        let mut page = Page::tab(device.disk());
        page.now = now;
        page.send(Message::Woke);
        while let Some(job) = page.running.first().cloned() {
            self.serve(&mut page, job);
        }
        page
    }
}

fn act(page: &mut Page, rng: &mut Rng) {
    match rng.u32(..20) {
        0 => [friend::Message::Resign, friend::Message::ReallyResign]
            .into_iter()
            .for_each(|step| drop(page.send(step))),
        1..=4 => drop(page.send(friend::Message::NextGame)),
        5..=7 => drop(page.send(friend::Message::TakeBack)),
        8 => drop(page.send(Message::Renamed(Mark::BOTH[rng.usize(..2)], rng.u8(..).to_string()))),
        _ => drop(page.send(board::Message::Chosen(Cell::new(rng.usize(..9))))),
    }
}

/// What the status says must be true of the match as that page has it.
fn check_the_words(page: &Page) {
    let local = &page.model.place.open_match().unwrap().local;
    let (help, taker) = (page.help(), local.state.taker);
    assert!(!help.starts_with("You took back") || taker == Some(local.side));
    assert!(!help.starts_with("Your friend took back") || taker == Some(local.side.other()));
    assert!(
        !help.contains("may not have arrived")
            || local.state.current.is_turn_of(local.side.other())
    );
}

#[test]
fn once_every_device_has_opened_the_site_they_agree_and_just_one_side_is_to_move() {
    let mut games = 0;
    for seed in 0..60 {
        let (rng, relay) = (
            &mut Rng::with_seed(seed),
            &mut Relay { held: Vec::new(), faults: 15, rng: Rng::with_seed(seed) },
        );
        let [x, o] = pair(FRIENDS);
        let mut now = x.now;
        let devices = [Page::open(&o.link()), Page::open(&x.link()), x, o];
        for _ in 0..40 {
            now += rng.choice([5, 5, 5, 600, 3_600, DAY / 2, 4 * DAY]).unwrap();
            let mut page = Page::tab(devices[rng.usize(..4)].disk());
            page.now = now;
            page.send(Message::Woke);
            page.send(Navigation::Chosen(Choice::Match(ID.into())));
            // The page closes at any instant, with no warning.
            for _ in 0..rng.usize(..25) {
                match rng.choice(page.running.clone()).filter(|_| rng.bool()) {
                    Some(job) => relay.serve(&mut page, job),
                    None => act(&mut page, rng),
                }
                check_the_words(&page);
            }
        }
        relay.faults = 0;
        let visits = devices.iter().chain(&devices).map(|device| relay.visit(device, now + 100));
        let locals: Vec<_> =
            visits.skip(4).map(|page| page.model.matches.find(ID).unwrap().clone()).collect();
        let first = &locals[0].state;
        assert!(
            locals
                .iter()
                .all(|local| !local.state.is_further_than(first)
                    && !first.is_further_than(&local.state)),
            "seed {seed}"
        );
        let awaited: Vec<_> =
            locals.iter().filter(|local| local.is_awaited()).map(|local| local.side).collect();
        assert!(
            first.current.outcome().is_some() || awaited == [first.current.game.turn(); 2],
            "seed {seed}"
        );
        games += first.number;
    }
    assert!(games > 150, "only {games} games");
}

#[test]
fn a_page_that_is_refused_for_30_minutes_makes_at_most_20_requests() {
    for (is_in_the_match, can_listen) in [(true, false), (true, true), (false, false)] {
        let mut page = Page::open(FRIENDS);
        (0..3).for_each(|number| start_and_leave(&mut page, number));
        page.send(Navigation::MatchIdMade(ID.into()));
        page.send(Navigation::CloseSheet);
        page.play("b2");
        if !is_in_the_match {
            page.send(Navigation::Leave);
        }
        let (mut requests, mut due) = (0, Vec::new());
        for second in 0..30 * 60 {
            let polls = page.next_poll.map(|ticket| (ticket, Job::Wait(friend::POLL_MILLIS)));
            for (ticket, job) in page.running.clone().into_iter().chain(polls) {
                let is_new = due.iter().all(|&(known, _)| known != ticket);
                let millis = if let Job::Wait(millis) = job { millis } else { 0 };
                due.extend(is_new.then_some((ticket, second + millis / 1_000)));
                requests += usize::from(is_new && millis == 0);
                let reply = match job {
                    Job::Listen(_) if can_listen && is_new => Reply::Relayed(RelayEvent::Opened),
                    Job::Listen(_) if can_listen && second % 45 == 0 => {
                        Reply::Relayed(RelayEvent::KeptAlive)
                    }
                    Job::Listen(_) if can_listen => continue,
                    Job::Listen(_) => Reply::Failed,
                    Job::Wait(_)
                        if due.iter().any(|&(known, at)| known == ticket && at > second) =>
                    {
                        continue;
                    }
                    Job::Wait(_) => Reply::Done,
                    _ => Reply::Refused(RelayError::Busy(0)),
                };
                page.send(Message::Replied(ticket, reply));
            }
        }
        assert!(
            (5..=20).contains(&requests),
            "{requests} requests, {is_in_the_match} {can_listen}"
        );
    }
}
