//! A match between two pages. The browser tests do the same through a real relay.

mod convergence;
mod live;
mod playing;
mod reading;

use crate::app::tests::page::*;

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

fn receive(page: &mut Page, text: &str) {
    page.reply(is_listening, Reply::Relayed(RelayEvent::Message(text.into())));
}

/// What the page is trying to send.
fn outgoing(page: &Page) -> Option<String> {
    page.running.iter().find_map(|(_, job)| {
        if let Job::Send { text, .. } = job { Some(text.clone()) } else { None }
    })
}
