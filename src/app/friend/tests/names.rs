//! The players' names.

use super::*;
use crate::rules::Mark;

const fn is_send_wait(purpose: &Purpose) -> bool {
    matches!(purpose, Purpose::Friend(friend::Purpose::BeforeSend(..)))
}

#[test]
fn ones_own_name_reaches_the_friend_in_one_message_and_a_name_for_the_friend_stays_here() {
    let [mut x, mut o] = pair(FRIENDS);
    x.send(Message::Renamed(Mark::O, "Bob".into()));
    for typed in ["Z", "Zoë", "Zoë & 100% 👨‍👩‍👧"] {
        x.send(Message::Renamed(Mark::X, typed.into()));
        assert_eq!(outgoing(&x), None);
    }
    elapse(&mut x, is_send_wait);
    receive(&mut o, &outgoing(&x).unwrap());
    assert_eq!(
        [o.reloaded().name(Mark::X), o.name(Mark::O), x.name(Mark::O)],
        ["Zoë & 100% 👨‍👩‍👧", "You", "Bob"]
    );
}

#[test]
fn a_name_that_crosses_a_move_loses_neither() {
    let [mut x, mut o] = pair(FRIENDS);
    x.play("b2");
    o.send(Message::Renamed(Mark::O, "Bo".into()));
    let links = [x.link(), o.link()];
    x.follow(&links[1]);
    o.follow(&links[0]);
    assert_eq!([x.status(), o.status(), o.name(Mark::O)], ["Bo to move", "Your turn", "Bo"]);
}
