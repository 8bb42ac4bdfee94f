use fastrand::Rng;
use proptest::prelude::*;
use tictactoe::formats::link::{Link, read, write};
use tictactoe::formats::{ReadError, size};
use tictactoe::rules::{ByMark, Shape};
use tictactoe::series::Player;

use crate::support::*;

fn tidied(fragment: &str) -> String {
    let link = read(fragment).unwrap().unwrap();
    write(&link)
}

#[test]
fn only_the_board_is_required() {
    assert_eq!(tidied("#board=15x15"), "moves=&first=X&x=human&o=human&line=5&board=15x15");
    assert_eq!(tidied("#board=7x4"), "moves=&first=X&x=human&o=human&line=4&board=7x4");
}

#[test]
fn links_are_read_as_people_type_and_mangle_them() {
    let tidy = "moves=h8i9h10&first=O&x=human&o=expert&line=5&board=15x15";
    for mangled in [
        tidy,
        "#board=15x15&o=expert&first=O&moves=h8i9h10",
        "#MOVES=H8I9H10&First=o&O=EXPERT&BOARD=15X15",
        "#moves=h8 i9, h10&first=O&o=expert&board=15×15.",
        "#moves=h8-i9–h10&first=O&o=expert&board=15%C3%9715)",
        "#moves=h8%20i9+h10,&first=O&o=expert&utm_source=chat&board=15 x 15%29.",
        "#moves%3Dh8i9h10%26first%3DO%26o%3Dexpert%26board%3D15x15",
        "#moves=h8%2520i9%2Ch10&amp;first=O&amp;o=expert&amp;board=15x15\u{200b}>\r\n",
        "#moves=ｈ８\u{a0}i9h10&first=O&o=expert&board=１５ｘ１５。",
        "#board=15x15&first=O&o=expert&line=&moves=h8i9h10?fbclid=abc",
        "\u{202a}#moves=h8_i9_h10&first=O&o=expert&board=15+x+15\u{202c}",
        "#mo%20ves=h8i9h10&fi%0Arst=O&o=expert&s=09&ref=a1b2&board=١٥x۱۵",
    ] {
        assert_eq!(tidied(mangled), tidy, "{mangled}");
    }
}

#[test]
fn whatever_follows_a_link_is_passed_over_whichever_key_is_last() {
    let pairs = ["moves=a1 b2", "first=O", "o=easy", "line=4", "board=7x7"];
    let tidy = tidied(&pairs.join("&"));
    for last in 0..pairs.len() {
        let mut pairs = pairs;
        pairs.rotate_left(last);
        for remark in [
            " your move!",
            "🙂",
            "」",
            "」をどうぞ",
            "#_=_",
            "). I dare you",
            " ready? go",
            "，该你了",
            "\n\nSent from my phone",
        ] {
            assert_eq!(tidied(&(pairs.join("&") + remark)), tidy, "{pairs:?} {remark}");
        }
    }
    assert_eq!(tidied("board=7x7 5 in a row, try b2"), tidied("board=7x7"));
}

#[test]
fn what_may_be_part_of_the_game_is_never_passed_over() {
    for fragment in [
        "board=7x7&move=a1b2",
        "board=7x7&mvoes=a1",
        "board=7x7&game=a1b2",
        "board=7x7&frist=o",
        "board=7x7&lines=4",
        "rul=exact&board=9x9",
        "bord=7x7",
        "board=7x7&mov",
        "mov",
        "board=7x7 line=4",
        "board=7x7#moves=a1",
        "board=7x7x4",
        "board=7x7 x 4",
        "board=15x15&moves=h1 0",
        "board=7x7&moves=a1 b",
        "board=7x7&moves=a1 oops b2",
        "board=7x7&moves=a1с3",
    ] {
        assert!(read(fragment).is_err(), "{fragment}");
    }
    let cause = "“move” is no part of a link, so it may be mistyped or cut short";
    assert_eq!(read("#board=7x7&move=a1b2").unwrap_err().to_string(), cause);
}

#[test]
fn a_size_may_be_typed_in_any_script() {
    for seven in ["٧", "۷", "७", "๗", "７", "\u{200f}7", " 7\u{a0}"] {
        assert_eq!(size::read(seven, seven, seven), Shape::new(7, 7, 7), "{seven}");
    }
}

#[test]
fn what_is_illegal_is_named() {
    for (fragment, cause) in [
        ("moves=b2a1b2&board=3x3", "move 3, b2, is already taken"),
        ("moves=d1&board=3x3", "move 1, d1, is not on the board"),
        ("moves=a0&board=3x3", "move 1, a0, is not on the board"),
        ("moves=a1b1a2b2a3c3&board=3x3", "move 6, c3, comes after the end of the game"),
        ("moves=b2c&board=3x3", "move 2, “c”, is not a cell such as b2"),
        ("moves=é2&board=3x3", "move 1, “é2”, is not a cell such as b2"),
        ("board=21x21", "the board is “21x21”, but columns must be a number from 2 to 19"),
        ("board=big", "the board, “big”, is not a size such as 3x3"),
        ("line=4&board=3x3", "the line must be a number from 2 to 3, not “4”"),
        ("first=z&board=3x3", "first must be X or O, not “z”"),
        (
            "o=god&board=3x3",
            "player o must be human, easy, medium, hard, expert or classic, not “god”",
        ),
        (
            "o=auto&board=3x3",
            "player o must be human, easy, medium, hard, expert or classic, not “auto”",
        ),
        ("moves=a1b1&opening=3&board=3x3", "its “opening” cannot be “3”"),
        ("moves=a1b1&opening=two&board=3x3", "its “opening” cannot be “two”"),
        ("moves=a1b1a2b2a3&opening=5&board=3x3", "its “opening” cannot be “5”"),
        ("moves=a1b1a2b2&line=5&draw=maybe&board=5x2", "its “draw” cannot be “maybe”"),
        ("board=3x3&board=4x4", "it gives “board” twice"),
        ("moves=b2&first=X", "it names no board, such as board=3x3, so it may have been cut short"),
        (
            &format!("board=3x3&pad={}", "a".repeat(8_179)),
            "it is too long, with more than 8,192 characters",
        ),
    ] {
        assert_eq!(read(fragment).unwrap_err().to_string(), cause);
    }
    assert!(read(&format!("#board=3x3&pad={}", "a".repeat(8_178))).is_ok());
}

#[test]
fn every_key_is_refused_with_two_values_and_taken_with_one_twice() {
    let link = "moves=a1b1a2b2&first=x&x=human&o=easy&rule=free&opening=2&draw=called&show=sums&line=5&board=5x2";
    for pair in link.split('&') {
        let (key, _) = pair.split_once('=').unwrap();
        for doubled in [format!("{key}=3&{link}"), format!("{link}&{key}=3")] {
            assert_eq!(read(&doubled), Err(ReadError::KeyTwice(key.into())));
        }
        assert_eq!(read(&format!("{pair}&{link}")).unwrap(), read(link).unwrap());
    }
}

#[test]
fn a_fragment_with_no_key_of_ours_is_no_link() {
    for fragment in ["", "#", "#top", "#rules", "#main", "#_=_", "#utm_source=chat"] {
        assert_eq!(read(fragment), Ok(None));
    }
}

fn random_link(seed: u64) -> Link {
    let rng = &mut Rng::with_seed(seed);
    let game = random_game(random_shape(rng, 19), rng.usize(..400), rng);
    let named = Vec::from_iter(Player::all().filter(|&player| player != Player::Auto));
    let mut player = || *rng.choice(&named).unwrap();
    Link { players: ByMark::new(player(), player()), ..Link::new(game) }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_game_survives_a_link(seed: u64) {
        let link = random_link(seed);
        prop_assert_eq!(read(&write(&link)), Ok(Some(link)));
    }

    #[test]
    fn a_link_cut_short_is_always_refused(seed: u64) {
        let link = random_link(seed);
        let text = write(&link);
        for cut in 1..text.len() {
            prop_assert!(read(&text[..cut]).is_err(), "{}", &text[..cut]);
        }
    }

    #[test]
    fn any_text_is_read_or_refused_briefly(text in "(moves=|board=|line=|first=|x=|&|%|3x3|[a-c][0-9]{0,22}|\\PC){0,14}") {
        prop_assert!(read(&text).err().is_none_or(|cause| cause.to_string().chars().count() < 120));
    }
}
