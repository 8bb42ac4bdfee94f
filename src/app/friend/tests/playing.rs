use super::*;
use crate::rules::Mark;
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
        (o.model.card(Mark::X).unwrap().is_to_move, x.model.title()),
        (true, "Your turn · Tic-tac-toe")
    );
    x.send(friend::Message::NextGame);
    assert_eq!((x.game(), x.score(), o.score()), (o.game(), [1, 0], [1, 0]));
    assert_eq!(x.game().black(), Mark::O);
}

#[test]
fn a_resignation_stands_even_if_a_move_crossed_it() {
    let [mut x, mut o] = pair(FRIENDS);
    x.play("b2");
    o.resign();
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
        assert_eq!(pages[0].help(), "That was your own link. You are still X.");
    }
    pages[1].follow(&invitation);
    assert_eq!(
        (pages[1].count(), pages[1].help()),
        (2, "That was an old link. No move is lost.".into())
    );
    // The friend's link is how a second device takes X's side.
    assert_eq!(Page::open(&pages[1].link()).status(), "Your turn");
}

#[test]
fn own_games_are_as_they_were_afterwards() {
    let [mut x, _] = pair("moves=a1&o=easy&board=3x3");
    let series = x.series().clone();
    x.send(Message::Renamed(Mark::X, "Ann".into()));
    x.send(Message::Renamed(Mark::O, "Bob".into()));
    x.play("b2");
    assert_eq!(x.status(), "Bob to move");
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
    assert_eq!(o.heading(), "You against Friend · Friend won");
    assert_eq!((o.status(), o.count()), ("The game turned here".into(), 1));
    o.send(review::Message::Close);
    assert_eq!(o.status(), "Friend wins!");
}

#[test]
fn play_from_here_in_a_review_of_a_match_keeps_the_players_own_game() {
    let mut pages = pair("moves=c3b3&board=3x3");
    pages[0].send(Navigation::Leave);
    pages[0].play("c1");
    pages[0].send(Navigation::Chosen(Choice::Match(ID.into())));
    play_by_links(&mut pages, X_WINS);
    let [x, _] = &mut pages;
    let own = x.series().clone();
    x.send(friend::Message::Review);
    x.send(review::Message::Previous);
    x.send(review::Message::PlayFromHere);
    assert_eq!((x.place(), x.moves()), (PlaceKind::Play, "a1b1a2b2".into()));
    x.press("Back to my game");
    assert_eq!((x.game(), x.score()), (own.game().clone(), [0, 0]));
}

#[test]
fn two_tabs_keep_to_their_own_matches_through_a_reload() {
    let disk = Disk::default();
    let mut tabs = [Page::tab(&disk), Page::tab(&disk)];
    for (number, tab) in tabs.iter_mut().enumerate() {
        tab.send(Navigation::MatchIdMade(id(number)));
        tab.send(Navigation::CloseSheet);
        tab.play(["a1", "b2"][number]);
    }
    assert_eq!(tabs.map(|tab| tab.reloaded().moves()), ["a1", "b2"]);
}

#[test]
fn resigning_is_asked_again_and_the_question_goes_when_the_game_moves_on() {
    let mut pages = pair(FRIENDS);
    assert!(!pages[1].allows(friend::Message::ReallyResign));
    pages[1].send(friend::Message::Resign);
    pages[1].send(friend::Message::Resign);
    assert_eq!((pages[1].offers(), pages[1].score()), (vec!["Really resign", "Play on"], [0, 0]));
    pages[1].press("Play on");
    assert!(!pages[1].allows(friend::Message::ReallyResign));
    pages[1].send(friend::Message::Resign);
    play_by_links(&mut pages, "b2");
    assert!(!pages[1].allows(friend::Message::ReallyResign));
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
            x.model.screen().players().unwrap().tally.draws,
            o.model.screen().players().unwrap().tally.draws
        ),
        ("Draw".into(), 1, 1)
    );
}

#[test]
fn a_new_game_in_which_the_friend_moves_first_is_told_to_them() {
    let mut pages = pair(FRIENDS);
    play_by_links(&mut pages, X_WINS);
    let [x, o] = &mut pages;
    x.send(friend::Message::NextGame);
    receive(o, &outgoing(x).unwrap());
    assert_eq!(
        (o.help().as_str(), o.model.title()),
        ("The next game has begun.", "Your turn · Tic-tac-toe")
    );
}

#[test]
fn a_game_that_was_won_is_still_a_win_four_days_later() {
    let mut pages = pair(FRIENDS);
    play_by_links(&mut pages, X_WINS);
    pages[0].now += 4 * DAY;
    let mut x = pages[0].reloaded();
    x.send(Navigation::OpenSheet(Sheet::Games));
    assert_eq!(
        (x.status(), x.help(), rows(&x).remove(0).state),
        ("You win!".into(), String::new(), "You win!".into())
    );
}

#[test]
fn resign_withdraws_an_aim_and_an_aim_withdraws_the_question() {
    let [mut x, _] = pair("board=15x15");
    x.send(board::Message::Touched(x.cell("h8")));
    x.send(friend::Message::Resign);
    assert_eq!(x.offers(), ["Really resign", "Play on"]);
    x.send(board::Message::Touched(x.cell("h8")));
    assert!(x.offers() == ["Place"] && !x.allows(friend::Message::ReallyResign));
}

#[test]
fn a_game_that_is_resigned_before_any_move_is_in_the_record_as_in_the_score() {
    let [mut x, _] = pair(FRIENDS);
    x.resign();
    assert_eq!((x.score(), x.kept()), ([0, 1], vec![String::new()]));
    x.send(Navigation::Chosen(Choice::MyGames));
    let key = x.model.my_games.games().next().unwrap().key;
    x.send(my_games::Message::Open(key));
    x.wait_until_idle();
    assert!(x.heading().contains("You resigned"));
}
