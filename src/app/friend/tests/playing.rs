use super::*;
use crate::rules::{Mark, Shape};
use crate::series::Event;

#[test]
fn the_inviter_is_x_and_need_not_wait_and_each_plays_only_their_own_side() {
    let mut page = Page::open("board=9x9");
    assert_eq!(page.send(Navigation::Chosen(Choice::Invite)), [Effect::MakeMatchId]);
    page.send(Navigation::MatchIdMade(ID.into()));
    assert_eq!((page.model.sheet, page.game().shape().columns()), (Some(Sheet::Invite), 9));

    let [mut x, mut o] = pair(FRIENDS);
    assert_eq!(x.help(), "You are X. Your friend has not joined yet.");
    o.play("a1");
    x.play("b2 a1");
    o.follow(&x.link());
    assert_eq!((x.moves(), o.moves()), ("b2".into(), "b2".into()));
    assert_eq!((x.status(), o.status()), ("Friend to move".into(), "Your turn".into()));
    assert_eq!((x.model.title(), o.model.title()), ("Tic-tac-toe", "Your turn · Tic-tac-toe"));
    x.follow(&o.link());
    assert_eq!(x.help(), "You are X. Your friend has joined.");
    for message in [
        Event::Undo.into(),
        Event::Restart.into(),
        play::Message::Hint.into(),
        Message::from(friend::Message::Review),
        friend::Message::NextGame.into(),
    ] {
        assert!(!o.model.allows(&message), "{message:?}");
    }
}

#[test]
fn a_result_stays_on_each_screen_until_its_player_moves_on() {
    let mut pages = pair(FRIENDS);
    play_by_links(&mut pages, X_WINS);
    pages[1].send(friend::Message::NextGame);
    play_by_links(&mut pages, "b2");
    let [x, o] = &mut pages;
    assert_eq!(
        (x.status(), x.count(), x.help()),
        ("You win!".into(), 5, "The next game has begun.".into())
    );
    assert_eq!(
        (o.model.card(Mark::X).is_to_move, x.model.title()),
        (true, "Your turn · Tic-tac-toe")
    );
    x.send(friend::Message::NextGame);
    assert_eq!((x.game(), x.score(), o.score()), (o.game(), [1, 0], [1, 0]));
    assert_eq!(
        (x.game().mover(0), x.model.place.open_match().unwrap().game_number()),
        (Mark::O, "Game 2".into())
    );
}

#[test]
fn a_resignation_stands_even_if_a_move_crossed_it() {
    let [mut x, mut o] = pair(FRIENDS);
    x.play("b2");
    o.send(friend::Message::Resign);
    let links = [x.link(), o.link()];
    x.follow(&links[1]);
    o.follow(&links[0]);
    assert_eq!((x.status(), o.status()), ("You win!".into(), "Friend wins!".into()));
    assert!(x.help().starts_with("Your friend resigned.") && o.help().starts_with("You resigned."));
    assert_eq!((x.score(), o.score(), o.allows(friend::Message::Resign)), ([1, 0], [1, 0], false));
}

#[test]
fn ones_own_link_keeps_ones_side_and_an_old_one_loses_no_move() {
    let mut pages = pair(FRIENDS);
    let invitation = pages[0].link();
    play_by_links(&mut pages, "a1 b1");
    for leaves in [false, true] {
        if leaves {
            pages[0].send(Navigation::Leave);
        }
        pages[0].follow(&invitation);
        assert_eq!((pages[0].moves(), pages[0].status()), ("a1b1".into(), "Your turn".into()));
    }
    // The friend's link is how a second device takes X's side.
    assert_eq!(Page::open(&pages[1].link()).status(), "Your turn");
}

#[test]
fn own_games_are_as_they_were_afterwards_and_no_name_leaves_the_device() {
    let [mut x, _] = pair("moves=a1&o=easy&board=3x3");
    let series = x.series().clone();
    x.send(Message::Renamed(Mark::X, "Ann".into()));
    x.send(Message::Renamed(Mark::O, "Bob".into()));
    x.play("b2");
    assert_eq!(x.status(), "Bob to move");
    for text in [x.link(), outgoing(&x).unwrap()] {
        assert!(!text.contains("Ann") && !text.contains("Bob"), "{text}");
    }
    x.send(Navigation::Leave);
    assert_eq!((x.series(), x.moves()), (&series, "a1".into()));
}

#[test]
fn a_finished_game_is_reviewed_off_the_relay_and_closing_returns_to_the_match() {
    let mut pages = pair(FRIENDS);
    play_by_links(&mut pages, X_WINS);
    let [_, o] = &mut pages;
    o.send(friend::Message::Review);
    o.wait_until_idle();
    assert_eq!((o.name(Mark::X), o.score()), ("Friend".into(), [1, 0]));
    assert!(o.review().view().findings[0].1.starts_with("Move 2: O’s b1"));
    o.send(review::Message::Close);
    assert_eq!(o.status(), "Friend wins!");
}

#[test]
fn matches_are_listed_and_open_again() {
    let mut page = Page::open(FRIENDS);
    let id = |number: usize| format!("{number:032x}");
    for number in 0..12 {
        page.send(Navigation::MatchIdMade(id(number)));
        page.send(Navigation::CloseSheet);
        page.play(["a1", "b2"][number % 2]);
    }
    page.send(Navigation::Chosen(Choice::Board(Shape::PRESETS[4])));
    assert_eq!((page.place(), page.game().shape()), (PlaceKind::Play, Shape::PRESETS[4]));
    page.send(Navigation::Chosen(Choice::Match(id(4))));
    let list = page.model.matches.summaries();
    assert_eq!(
        list.iter().map(|(id, _)| id.clone()).collect::<Vec<_>>(),
        [11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0].map(id)
    );
    assert_eq!(
        (page.moves(), list[0].1.as_str()),
        ("a1".into(), "\u{2068}Friend\u{2069} · 3×3 · 0–0")
    );
}

#[test]
fn a_reload_returns_to_where_the_player_was_and_two_tabs_agree() {
    let (disk, mut pages) = (Disk::default(), pair(FRIENDS));
    play_by_links(&mut pages, "a1");
    let (mut idle, mut first) = (Page::tab(&disk), Page::tab(&disk));
    first.follow(&pages[0].link());
    first.send(Message::Renamed(Mark::X, "Ann Lee".into()));
    let mut second = first.reloaded();
    second.play("b2");
    for tab in [&mut first, &mut idle] {
        tab.catch_up();
    }
    assert_eq!((first.moves(), first.status()), ("a1b2".into(), "Ann Lee to move".into()));
    assert_eq!(idle.place(), PlaceKind::Play);
    first.send(Navigation::Leave);
    assert_eq!(
        (first.reloaded().place(), second.reloaded().moves()),
        (PlaceKind::Play, "a1b2".into())
    );
}

#[test]
fn either_side_calls_a_dead_game_a_draw() {
    let mut pages = pair("line=5&board=5x2");
    play_by_links(&mut pages, "a1 b1 a2 b2");
    let [x, o] = &mut pages;
    o.press("Call it a draw");
    x.follow(&o.link());
    assert_eq!(
        (
            x.status(),
            x.model.screen().players().tally.draws,
            o.model.screen().players().tally.draws
        ),
        ("Draw".into(), 1, 1)
    );
}
