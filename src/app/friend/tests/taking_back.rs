use super::*;
use crate::app::friend::Message::TakeBack;

#[test]
fn a_move_can_be_taken_back_until_it_is_answered_and_the_friend_is_told() {
    let mut pages = pair(FRIENDS);
    assert!(!pages[0].allows(TakeBack));
    play_by_links(&mut pages, "a1 b1 a2");
    let [x, o] = &mut pages;
    let stale = x.link();
    assert!(!o.allows(TakeBack));
    x.send(TakeBack);
    o.follow(&x.link());
    assert_eq!(
        [x.help(), o.help()],
        ["You took back your move.", "Your friend took back their move."]
    );
    assert!(!x.allows(TakeBack), "a double tap takes back one move");
    o.follow(&stale);
    assert_eq!([x.moves(), o.moves()], ["a1b1", "a1b1"]);
    play_by_links(&mut pages, "c3");
    assert_eq!(pages[1].moves(), "a1b1c3");
}

#[test]
fn an_answer_that_crosses_a_take_back_stands() {
    let mut pages = pair(FRIENDS);
    play_by_links(&mut pages, "b2");
    let [x, o] = &mut pages;
    x.send(TakeBack);
    o.play("a1");
    let links = [x.link(), o.link()];
    x.follow(&links[1]);
    o.follow(&links[0]);
    assert_eq!([x.moves(), o.moves()], ["b2a1", "b2a1"]);
    assert_eq!(x.help(), "Your friend had answered, so your move stands.");
}

#[test]
fn a_link_counts_take_backs_only_while_their_game_is_under_way() {
    let mut pages = pair(FRIENDS);
    play_by_links(&mut pages, "c3");
    assert!(!pages[0].link().contains("undone"));
    pages[0].send(TakeBack);
    assert_eq!(
        pages[0].link(),
        format!(
            "match=3&you=O&size=3x3x3&game=1&score=0-0-0&joined=0&before=&now=&undone=1&by=X&k={ID}"
        )
    );
    play_by_links(&mut pages, X_WINS);
    assert!(pages.iter().all(|page| !page.link().contains("undone")));
}

#[test]
fn if_an_answer_crosses_a_take_back_and_a_new_move_both_are_told() {
    let mut pages = pair(FRIENDS);
    play_by_links(&mut pages, "b2");
    let [x, o] = &mut pages;
    x.send(TakeBack);
    x.play("c3");
    o.play("a1");
    let [from_x, from_o] = [&x, &o].map(|page| outgoing(page).unwrap());
    receive(x, &from_o);
    receive(o, &from_x);
    assert_eq!([x.moves(), o.moves()], ["c3", "c3"]);
    assert_eq!(x.help(), "Your friend had answered the move that you took back.");
    assert_eq!(o.reloaded().help(), "Your friend had taken back the move that you answered.");
    o.play("a1");
    assert!(!o.help().contains("taken back"));
}
