//! A match between two pages. The browser tests do the same through a real relay.

mod convergence;
mod delivery;
mod invitations;
mod listing;
mod live;
mod names;
mod openings;
mod playing;
mod reading;
mod slow_play;
mod taking_back;

use super::listing::MatchRow;
use crate::app::tests::page::*;

const DAY: u64 = 24 * 3_600;

/// The inviter's page and the friend's, on this board.
fn pair(board: &str) -> [Page; 2] {
    let mut x = Page::open(board);
    x.send(Navigation::MatchIdMade(ID.into()));
    x.send(Navigation::CloseSheet);
    let o = Page::open(&x.link());
    [x, o]
}

/// Plays each move on the page whose turn it is, and hands its link to the other.
fn play_by_links(pages: &mut [Page; 2], moves: &str) {
    for name in moves.split(' ') {
        let mover = usize::from(!pages[0].model.screen().is_persons_turn());
        pages[mover].play(name);
        let link = pages[mover].link();
        pages[1 - mover].follow(&link);
    }
}

const fn is_listening(job: &Job) -> bool {
    matches!(job, Job::Listen(..))
}

const fn is_sending(job: &Job) -> bool {
    matches!(job, Job::Send { .. })
}

const fn is_polling(job: &Job) -> bool {
    matches!(job, Job::Poll(..))
}

fn relayed(page: &Page, text: &str) -> RelayMessage {
    RelayMessage { text: text.into(), time: page.now }
}

fn receive(page: &mut Page, text: &str) {
    page.reply(is_listening, Reply::Relayed(RelayEvent::Message(relayed(page, text))));
}

/// Lets a wait end, and returns how long it was.
fn elapse(page: &mut Page, is_it: fn(&Purpose) -> bool) -> u32 {
    let Some((ticket, Job::Wait(millis))) = page.job_for(is_it) else { panic!("no such wait") };
    page.send(Message::Replied(ticket, Reply::Done));
    millis
}

/// What the line under the status says of the relay.
fn line(page: &Page) -> String {
    let help = page.help();
    let is_about_the_sides =
        |sentence: &&str| sentence.starts_with("You are") || sentence.contains("joined");
    help.split_inclusive(". ").skip_while(is_about_the_sides).collect()
}

fn id(number: usize) -> String {
    format!("{number:032x}")
}

/// Starts a match in which it is the friend's turn, and all has been delivered.
fn start_and_leave(page: &mut Page, number: usize) {
    page.send(Navigation::MatchIdMade(id(number)));
    page.send(Navigation::CloseSheet);
    page.play("b2");
    page.send(Navigation::Leave);
    while outgoing(page).is_some() {
        page.reply(is_sending, Reply::Done);
    }
}

/// The friend's answer in such a match.
fn answer(number: usize) -> String {
    format!("match=3&size=3x3x3&game=1&score=0-0-0&joined=1&before=&now=b2a1&k={}", id(number))
}

/// The rows of Your matches, which must be open.
fn rows(page: &Page) -> Vec<MatchRow> {
    page.model.match_list_view().rows
}

/// What the page is trying to send.
fn outgoing(page: &Page) -> Option<String> {
    page.running.iter().find_map(|(_, job)| {
        if let Job::Send { text, .. } = job { Some(text.clone()) } else { None }
    })
}
