//! Copying a link, and games from other sites in the Moves box or after the `#`.

use fastrand::Rng;

use crate::app::board::wording;
use crate::app::tests::page::*;
use crate::language::text;
use crate::rules::Rule;
use crate::series::Event;

#[test]
fn every_sites_form_opens_however_it_is_typed() {
    for text in [
        "h8i9h9g7",
        "H8 I9 H9 G7",
        "1. h8 i9 2. h9 g7 1-0",
        "1.h8 i9 2.h9 g7 1/2-1/2",
        "<move>h8 i9 h9 g7</move>",
        "[Event \"?\"]\r\n[Date \"2005.03.16\"]\r\n[Black \"a1\"]\r\n\r\n1. h8 i9 2. h9 white 3. -- g7 *",
        "\u{feff}h8,i9;\th9\r\n g7.",
        "１．Ｈ８　Ｉ９、ｈ９→ｇ７。",
        "[\u{202a}h8, i9, h9, g7\u{202c}]",
        "h8_i9–h9/g7",
        "https://example.org/ttt/#moves=h8i9h9g7&board=15x15",
        "moves=h8i9h9g7&board=15x15",
        "https://example.org/ttt/#h8i9h9g7",
    ] {
        let mut page = Page::open(FRIENDS);
        page.paste(text);
        assert_eq!((page.moves(), page.model.sheet), ("h8i9h9g7".into(), None), "{text}");
        assert_eq!(wording::size(page.game().shape()), "15×15");
    }
}

#[test]
fn a_record_opens_in_a_review_is_kept_once_and_leaves_the_players_own_game_alone() {
    let mut page = Page::open("");
    page.play("b2");
    let own = page.series().clone();
    for _ in 0..2 {
        page.paste(include_str!("../../../tests/data/record.psq"));
    }
    page.wait_until_idle();
    assert_eq!((page.place(), page.count(), page.series()), (PlaceKind::Review, 5, &own));
    assert_eq!(
        (page.reloaded().help(), page.kept().into_iter().filter(|moves| moves != "b2").collect()),
        ("Opened on 20×20. It names no rule.".into(), vec![page.moves()])
    );
    assert_eq!(Page::open(&page.link()).game(), page.game());
    assert!(page.sgf().contains("SZ[20]"));

    page.send(review::Message::PlayFromHere);
    page.wait_until_idle();
    let mut inviting = page.clone();
    inviting.send(Navigation::MatchIdMade(ID.into()));
    assert_eq!(inviting.link(), format!("match=3&g=15&k={ID}"));
    let mut page = page.reloaded();
    assert_eq!((page.game().shape().rows(), page.count()), (20, 5));
    page.press("Back to my game");
    assert_eq!(page.moves(), "b2");
}

#[test]
fn a_dropped_file_that_cannot_be_read_gets_an_alert_that_no_sheet_covers() {
    let mut page = Page::with_sheet(Sheet::Settings, FRIENDS);
    page.send(share::Message::FileRead(Ok("(;B[".into())));
    assert!(page.model.sheet.is_none() && page.notices()[0].text().contains("cut short"));
}

#[test]
fn a_bare_list_is_played_on_the_current_board_if_it_fits() {
    for (board, list, size) in [
        (FRIENDS, "#a1b2", "3×3"),
        (FRIENDS, "#h8i9h9", "15×15"),
        (FRIENDS, "#a1b1a2b2a3c3", "15×15"),
        ("board=19x19", "#1.%20s19%20h8", "19×19"),
    ] {
        let mut page = Page::open(board);
        page.follow(list);
        assert!(page.count() > 1 && wording::size(page.game().shape()) == size, "{list}");
    }
}

#[test]
fn what_cannot_be_read_is_named_and_changes_nothing() {
    for (text, cause) in [
        ("h8 i9 h8", "move 3, h8, is already taken"),
        ("s19 h8 s19", "move 3, s19, is already taken"),
        ("h8 z9", "move 2, z9, is not on the board"),
        ("h8 i 9", "move 2, “i”, is not a cell"),
        ("h8 pass i9", "move 2 is a pass"),
        ("h8 с9", "move 2, “с9”, is not a cell"),
        ("a1b1a2b2a3b3a4b4a5b5", "move 10, b5, comes after the end"),
        (" \n", "it has no moves"),
        ("#moves=b2b2&board=3x3", "move 2, b2, is already taken"),
        (&"board=3x3&".repeat(1_000), "more than 8,192 characters"),
    ] {
        let mut page = Page::open("moves=c3&board=19x19");
        page.paste(text);
        let fault = page.alert_in_sheet().unwrap();
        assert!(fault.contains(cause), "{fault}");
        assert_eq!((page.moves(), page.model.sheet), ("c3".into(), Some(Sheet::Share)));
        page.send(Navigation::CloseSheet);
        assert_eq!(page.alert_in_sheet(), None);
    }
}

#[test]
fn any_text_opens_or_is_refused_briefly() {
    let pieces = [
        "h8", "a1", "b", "12", ".", " ", "\n", "[", "]", "\"", "<", ">", "é", "×", "🙂", "%", "#",
        "=", "white",
    ];
    let rng = &mut Rng::with_seed(1);
    for _ in 0..5_000 {
        let text: String = (0..rng.usize(..12)).filter_map(|_| rng.choice(pieces)).collect();
        let mut page = Page::open("");
        page.paste(&text);
        assert!(
            page.alert_in_sheet().as_ref().map_or(page.count() > 0, |fault| fault.len() < 200),
            "{text}"
        );
    }
}

#[test]
fn copied_is_said_only_of_the_link_on_show() {
    let is_copy =
        |job: &Job| matches!(job, Job::Copy(link) if link.fragment.starts_with("moves=b2&"));
    let mut page = Page::with_sheet(Sheet::Share, "moves=b2&board=3x3");
    assert_eq!(page.send(share::Message::Send), [Effect::Share(page.model.link())]);
    page.send(share::Message::Copy);
    assert_eq!(page.reply(is_copy, Reply::Failed), [Effect::Focus(Focus::Link)]);
    assert_eq!(page.link_help(), text("share.copy-by-hand"));
    page.send(share::Message::Copy);
    page.reply(is_copy, Reply::Done);
    assert_eq!(page.link_help(), text("share.copied"));
    for message in [Message::from(Event::Undo), Navigation::CloseSheet.into()] {
        let mut page = page.clone();
        page.send(message);
        assert_eq!(page.link_help(), text("share.game"));
    }
}

#[test]
fn a_list_that_is_pasted_over_a_record_does_not_take_its_board() {
    let mut page = Page::open("");
    page.paste(include_str!("../../../tests/data/record.psq"));
    page.paste("h8 i9");
    assert_eq!(wording::size(page.game().shape()), "15×15");
}

#[test]
fn a_record_is_one_game_for_each_pair_of_players_and_is_saved_with_what_it_said() {
    let mut page = Page::open("");
    for players in ["PB[Ann]PW[Ivo]", "PB[Ivo]PW[Ann]", "PB[Ann]PW[Ivo]"] {
        page.paste(&format!("(;RU[Renju]{players}DT[1933-05-14]RE[W+R];B[hh];W[ig])"));
    }
    assert_eq!(
        (page.kept().len(), page.heading()),
        (2, "Renju · Ann against Ivo · Ann resigned".into())
    );
    assert!(page.reloaded().sgf().contains("RU[Renju]PB[Ann]PW[Ivo]DT[1933-05-14]RE[W+R]"));
}

#[test]
fn a_game_against_the_computer_is_saved_with_its_players_and_its_date() {
    let mut page = Page::open("");
    page.play("b2");
    assert!(page.sgf().contains("PB[Human]PW[Puppy]DT[2027-01-15]"), "{}", page.sgf());
}

#[test]
fn under_a_rule_that_we_lack_the_moves_can_be_stepped_through_with_no_advice() {
    let mut page = Page::open("");
    page.paste("(;RU[Caro];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh];W[ag];B[lh];W[ai])");
    let mut from_the_list = page.clone();
    from_the_list.send(Navigation::Chosen(Choice::MyGames));
    let key = from_the_list.model.my_games_view().games().next().unwrap().key;
    from_the_list.send(my_games::Message::Open(key));
    assert!(page.heading().starts_with("Caro · ") && page.sgf().contains("RU[Caro]"));
    for mut page in [page.reloaded(), Page::open(&page.link()), from_the_list, page] {
        page.send(settings::Message::AnalyseToggled);
        page.send(review::Message::Previous);
        page.play("a1");
        assert_eq!(
            (page.place(), page.count(), &page.running[..]),
            (PlaceKind::Review, 9, &[][..])
        );
        assert_eq!(
            (page.help().as_str(), page.drawings().winning_lines),
            (text("opened.no-advice"), None)
        );
        assert!(!page.allows(review::Message::PlayFromHere));
    }
}

#[test]
fn a_lists_rule_can_be_changed_unless_its_moves_forbid_that() {
    let mut page = Page::open("");
    page.paste("f8 a1 g8 a3 h10 a5 h9 o1 h8");
    page.send(Message::RuleChosen(Rule::Renju));
    assert_eq!(
        (page.heading().as_str(), page.kept().len()),
        ("Renju · Black against White · White won", 1)
    );
    page.paste("f8 a1 g8 a3 h10 a5 h9 o1 h8 o2");
    page.send(Message::RuleChosen(Rule::Renju));
    assert!(page.notices()[0].text().contains("move 9, h8, is forbidden"));
    assert_eq!((page.game().shape().rule(), page.kept().len()), (Rule::Freestyle, 2));
    page.paste("(;RU[Standard];B[hh])");
    assert!(!page.allows(Message::RuleChosen(Rule::Renju)));
}

#[test]
fn a_problem_opens_before_its_answer_and_says_what_was_left_out() {
    let mut page = Page::open("");
    page.paste("(;RU[0]AB[hh][ih][jh]AW[aa]PL[B]C[Win](;B[kh])(;B[gh]))");
    page.wait_until_idle();
    assert_eq!(
        (page.count(), page.help().as_str()),
        (4, "Opened on 15×15. Left out: variations, comments.")
    );
}

#[test]
fn an_export_is_sent_on_to_import() {
    let mut page = Page::open("");
    page.paste(include_str!("../../../tests/data/export-version-4.txt"));
    assert!(page.alert_in_sheet().unwrap().contains("use Import"));
}
