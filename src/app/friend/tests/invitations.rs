use super::*;
use crate::app::friend::MatchError;
use crate::rules::{Mark, Shape};

#[test]
fn a_named_games_invitation_is_short_and_a_cut_one_is_noticed() {
    for (board, name) in [
        ("board=3x3", "3"),
        ("line=4&board=5x5", "5"),
        ("board=15x15", "15"),
        ("rule=exact&board=15x15", "15e"),
    ] {
        let [x, o] = pair(board);
        let link = x.link();
        assert_eq!(link, format!("match=2&g={name}&id={ID}"));
        assert!(link.len() < 50);
        assert_eq!((o.game(), o.name(Mark::O)), (x.game(), "You".into()));
        for cut in 1..link.len() {
            assert_eq!(friend::text::read_link(&link[..cut]), Err(MatchError::CutShort), "{cut}");
        }
    }
    assert!(pair("board=9x9")[0].link().starts_with("match=2&you=O&size=9x9x5&"));
    let of_a_later_release = format!("match=2&g=19&id={ID}");
    assert_eq!(friend::text::read_link(&of_a_later_release), Err(MatchError::Newer));
}

#[test]
fn the_address_holds_the_invitation_while_the_match_is_on_screen() {
    let mut pages = pair(FRIENDS);
    let invitation = pages[0].link();
    play_by_links(&mut pages, "a1 b1");
    assert!(pages.iter().all(|page| page.model.address() == invitation));
    assert!(pages[0].send(Navigation::Leave).contains(&Effect::SetAddress(String::new())));
}

#[test]
fn the_game_can_be_changed_until_a_move_is_made_or_the_friend_joins() {
    let gomoku = || friend::Message::TermsChosen(friend::Terms::plain(Shape::GOMOKU));
    let [mut x, mut o] = pair("moves=a1&board=3x3");
    let own = x.series().clone();
    assert!(!o.allows(gomoku()));
    x.send(gomoku());
    assert_eq!((x.game().shape(), x.series()), (Shape::GOMOKU, &own));
    x.play("h8");
    assert!(!x.allows(friend::Message::TermsChosen(friend::Terms::plain(Shape::TIC_TAC_TOE))));
    // The friend has opened the link from before the change.
    o.follow(&x.link());
    assert_eq!(o.game(), x.game());
}

#[test]
fn ones_own_invitation_in_another_browser_can_still_be_played_as_x() {
    let [_, mut other_browser] = pair(FRIENDS);
    other_browser.send(Message::Renamed(Mark::X, "Ann".into()));
    other_browser.send(friend::Message::ChangeSide);
    other_browser.play("b2");
    assert_eq!(other_browser.reloaded().status(), "Ann to move");
}
