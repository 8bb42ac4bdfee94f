use super::*;
use crate::app::friend::MatchError;
use crate::rules::{Mark, Shape};
use crate::series::Origin;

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
        assert_eq!(link, format!("match=3&g={name}&k={ID}"));
        assert!(link.len() < 50);
        assert_eq!((o.game(), o.name(Mark::O)), (x.game(), "You".into()));
        for cut in 1..link.len() {
            assert_eq!(friend::text::read_link(&link[..cut]), Err(MatchError::CutShort), "{cut}");
        }
    }
    assert!(pair("board=9x9")[0].link().starts_with("match=3&you=O&size=9x9x5&"));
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

#[test]
fn a_later_choice_of_game_reaches_a_friend_who_has_the_earlier_link() {
    let [mut x, mut o] = pair(FRIENDS);
    for shape in [Shape::GOMOKU, Shape::FOUR_IN_A_ROW] {
        x.send(friend::Message::TermsChosen(friend::Terms::plain(shape)));
        receive(&mut o, &outgoing(&x).unwrap());
        assert_eq!(o.game().shape(), shape);
    }
}

#[test]
fn an_import_corrects_a_side_that_a_link_only_assumed_and_the_games_with_it() {
    let mut pages = pair(FRIENDS);
    play_by_links(&mut pages, X_WINS);
    let [x, _] = &mut pages;
    x.send(Navigation::Chosen(Choice::MyGames));
    let [Effect::Download(_, file)] = &x.send(my_games::Message::Export)[..] else { panic!() };
    let mut new_device = Page::open(&x.link());
    assert_eq!(new_device.status(), "Friend wins!");
    new_device.send(Navigation::Chosen(Choice::MyGames));
    new_device.send(my_games::Message::FileRead(Ok(file.clone())));
    let mut again = new_device.reloaded();
    again.send(Navigation::Chosen(Choice::MyGames));
    let origins: Vec<_> =
        again.model.my_games.games().map(|line| line.record().unwrap().origin).collect();
    assert_eq!(
        (again.status(), origins),
        ("You win!".into(), vec![Origin::Match(ID.into(), Mark::X)])
    );
}

#[test]
fn a_match_of_an_earlier_release_goes_on_unsealed_and_with_no_names() {
    let mut page = Page::open(&format!(
        "match=2&you=X&size=3x3x3&game=1&score=0-0-0&joined=1&before=&now=&id={ID}"
    ));
    page.send(Message::Renamed(Mark::X, "Ann".into()));
    page.play("b2");
    assert!(
        page.running
            .iter()
            .all(|(_, job)| !matches!(job, Job::Send { channel, .. } if channel.is_sealed))
    );
    assert!(outgoing(&page).unwrap().ends_with(&format!("now=b2&id={ID}")));
}
