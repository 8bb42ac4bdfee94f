use fastrand::Rng;

use super::*;
use crate::app::friend::Match;
use crate::app::friend::match_game::MatchGame;
use crate::app::friend::state::MAX_COUNT;
use crate::formats::{link, sealed};
use crate::rules::{ByMark, Cell, Game, Mark, Shape};

/// Never edit it: every later release must open it.
const LINK: &str = "match=1&you=X&size=3x3x3&game=3&score=1-1-0&joined=1&before=b2-X&now=a1b2&id=0123456789abcdef0123456789abcdef";

fn sealed_link() -> String {
    LINK.replace("match=1", "match=3").replace("&id=", "&k=")
}

#[test]
fn a_sealed_matchs_link_with_every_key_is_read_as_people_mangle_it() {
    let link = sealed_link().replace("&k=", "&undone=1&terms=2&by=O&nx=3n416e6e&k=");
    let (state, side) = friend::text::read_link(&link).unwrap().unwrap();
    assert_eq!(
        (friend::text::write(&state, Some(side)), &*state.names[Mark::X].1),
        (link.clone(), "Ann")
    );
    for mangled in [
        link.to_uppercase(),
        format!("#{link})."),
        format!("{link} see you at 5"),
        format!("{link}?fbclid=abc"),
    ] {
        assert_eq!(friend::text::read_link(&mangled), Ok(Some((state.clone(), side))), "{mangled}");
    }
    assert!((1..link.len()).all(|cut| friend::text::read_link(&link[..cut]).is_err()));
}

#[test]
fn the_format_is_as_documented_and_is_read_as_people_mangle_it() {
    let (state, side) = friend::text::read_link(LINK).unwrap().unwrap();
    let written = friend::text::write(&state, Some(side));
    assert_eq!(written, LINK.replace("match=1", "match=3"));
    for mangled in [
        written,
        LINK.to_uppercase(),
        LINK.replace('&', "&amp;"),
        LINK.replace('&', "%26").replace('=', "%3D"),
        LINK.replace("3x3x3", "3×3×3"),
        format!("#{LINK})."),
        format!("{LINK} see you there 🙂"),
        format!("{LINK}?fbclid=abc"),
        format!("\u{202a}{LINK}」\u{202c}"),
        format!("{LINK}#_=_"),
        format!("?{LINK}"),
        LINK.replace("match", "mat%20ch").replace("a1b2", "a1_b2").replace("3x3x3", "3+x+3+x+٣"),
    ] {
        assert_eq!(friend::text::read_link(&mangled), Ok(Some((state.clone(), side))), "{mangled}");
    }
    assert_eq!(link::read(LINK), Ok(None), "release 1.0 must not take it for a game");
}

#[test]
fn what_is_wrong_changes_nothing_and_a_link_says_what_it_is() {
    for (from, to, cause) in [
        ("now=a1b2", "now=a1a1", "move 2, a1, is already taken"),
        ("now=a1b2", "now=a1b1a2b2a3-O", "a game is resigned after its end"),
        ("now=a1b2", "now=a1b2-draw", "a game is called a draw while it can be won"),
        ("before=b2-X", "before=z9-X", "in the game before, move 1, z9, is not on the board"),
        ("before=b2-X", "before=b2", "the game before does not fit its number"),
        ("score=1-1-0", "score=9-1-0", "the score, “9-1-0”, does not fit its games"),
        ("score=1-1-0", "score=2-0-0", "the score, “2-0-0”, does not fit its games"),
        ("game=3", "game=0", "its “game” cannot be “0”"),
        ("joined=1", "joined=2", "its “joined” cannot be “2”"),
        ("match=1", "match=one", "its “match” cannot be “one”"),
        ("match=1", "mtach=1", "it has no “match”"),
        ("&game", "&rul=exact&game", "“rul” is no part of a link"),
        ("3x3x3", "3x3", "its “size” cannot be “3x3”"),
        ("3x3x3", "3x30x3", "rows must be a number from 2 to 19"),
        ("id=0", "id=g", "its “id” cannot be"),
        ("&id", &format!("&pad={}&id", "a".repeat(9_000)), "it is too long"),
        ("match=1", "match=2&undone=0", "its “undone” cannot be “0”"),
        ("game=3", "game=1000000001", "its “game” cannot be"),
        ("match=1", "match=3&nx=1n4", "its “nx” cannot be"),
        ("match=1", "match=4", "needs a newer version"),
    ] {
        let [mut x, _] = pair(FRIENDS);
        let (matches, text) = (x.model.matches.clone(), LINK.replace(from, to));
        receive(&mut x, &text);
        assert_eq!(x.notices().len(), usize::from(to == "match=4"));
        let is_replaced = |effect: &Effect| matches!(effect, Effect::SetAddress(_));
        assert_eq!(x.follow(&text).iter().any(is_replaced), to != "match=4");
        assert!(x.notices()[0].text().contains(cause), "{:?}", x.notices());
        assert_eq!((&x.model.matches, x.count()), (&matches, 0));
    }
}

#[test]
fn once_play_has_begun_a_link_for_another_board_is_refused() {
    let [mut x, _] = pair(FRIENDS);
    x.play("b2");
    x.follow(&sealed_link().replace("3x3x3", "4x4x3"));
    assert!(x.notices()[0].text().contains("it is for another board than its match"));
    assert_eq!(x.moves(), "b2");
}

#[test]
fn whatever_a_match_can_reach_is_read_back() {
    for (number, can_go_on) in [(1_000_000, true), (MAX_COUNT, false)] {
        let mut page = Page::open(&format!(
            "match=2&you=O&size=3x3x3&game={number}&score={}-0-0&joined=1&before=-O&now=&id={ID}",
            number - 1
        ));
        page.resign();
        assert_eq!(page.allows(friend::Message::NextGame), can_go_on);
        page.send(friend::Message::NextGame);
        page.send(friend::Message::Resign);
        page.send(friend::Message::ReallyResign);
        let again = page.reloaded();
        assert!(again.link().starts_with("match=3"));
        assert_eq!((again.score(), again.notices()), ([number + u32::from(can_go_on), 0], &[][..]));
    }
}

#[test]
fn junk_and_other_matches_are_passed_over() {
    let [mut x, _] = pair(FRIENDS);
    let oversized = format!("{LINK}&pad={}", "a".repeat(4_096));
    for text in [
        "",
        "triggered",
        "{\"a\":1}",
        "moves=b2&board=3x3",
        &oversized,
        &sealed_link().replace("k=0", "k=1"),
        LINK,
    ] {
        receive(&mut x, text);
        assert_eq!((x.count(), x.notices()), (0, &[][..]));
    }
    receive(&mut x, &sealed_link());
    x.send(friend::Message::NextGame);
    assert_eq!(x.moves(), "a1b2");
}

#[test]
fn a_link_cut_short_or_mangled_is_never_a_crash_and_a_cut_one_never_opens() {
    for cut in 1..LINK.len() {
        assert!(friend::text::read_link(&LINK[..cut]).is_err(), "{}", &LINK[..cut]);
    }
    let rng = &mut Rng::with_seed(1);
    for _ in 0..20_000 {
        let at = rng.usize(..LINK.len());
        let junk = rng
            .choice(["", "0", "9", "-", "x", "&", "=", "é", "%", "99999999999999999999"])
            .unwrap();
        let text =
            format!("{}{junk}{}", &LINK[..at], LINK.get(at + rng.usize(..4)..).unwrap_or(""));
        if let Ok(Some((state, side))) = friend::text::read_link(&text) {
            assert_eq!(
                friend::text::read_link(&friend::text::write(&state, Some(side))),
                Ok(Some((state, side)))
            );
        }
    }
}

#[test]
fn two_full_games_of_19_by_19_and_the_longest_names_fit_one_sealed_message() {
    let shape = Shape::new(19, 19, 19).unwrap();
    let full = |first| {
        let (mut game, mut cells) = (Game::new(shape, first), shape.cells().collect::<Vec<Cell>>());
        Rng::with_seed(1).shuffle(&mut cells);
        cells.into_iter().for_each(|cell| game.play(cell).unwrap());
        MatchGame::new(game)
    };
    let first = Match {
        current: full(Mark::X),
        ..Match::new(ID.into(), true, friend::Terms::plain(shape))
    };
    let state = Match {
        current: full(Mark::O),
        names: ByMark::from_fn(|_| (MAX_COUNT, "👍🏽".repeat(20))),
        ..first.next()
    };
    let text = friend::text::write(&state, None);
    assert!(sealed::seal(ID, [0; 12], &text).unwrap().len() <= friend::text::MAX_MESSAGE_BYTES);
    assert_eq!(friend::text::read_message(&text), Ok(Some(state)));
}
