//! Mangled input for every reader. None may panic, and what one accepts must be sound.
//!
//! `scripts/bench --part fuzz` runs each test again and again, with another `FUZZ_SEED`.

use fastrand::Rng;

use super::page::*;
use crate::app::Message;
use crate::app::storage::Rows;
use crate::engine::{Engine, Level, Strength};
use crate::formats::gomocup::{Response, Session};
use crate::formats::worker::{self, Question};
use crate::formats::{link, records};
use crate::rules::{Game, Mark, Shape};
use crate::series::{Event, GameRecord, Origin};

const CASES: usize = 3_000;
/// For each seed of a long run.
const MORE_CASES: usize = 20_000;
/// Accepted cases are mangled further, which reaches deeper than the examples alone would.
const MAX_KEPT: usize = 500;

const JUNK: &str = "0|1|9|19|20|255|65535|4294967295|18446744073709551615|-1|-| |\n|\r|&|=|?|#|%|%26|%ff|+|_|,|:|x|×|é|с|٧|🙂|\u{202a}|\0|<|>|[|]|(|)|;|{|\\|\"|a1|s19|z9|&rule=exact|&rule=renju|&rule=other|RU[Renju]|RU[Caro]|AE[hh]|PL[W]|\u{fffd}|&line=2";

const MATCH: &str = "match=1&you=X&size=9x9x5&rule=exact&game=3&score=1-1-0&joined=1&before=b2-X&now=a1b2&id=0123456789abcdef0123456789abcdef";

fn mangled(text: &str, other: &str, rng: &mut Rng) -> String {
    let mut text: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..=text.len());
        let end = (start + [0, 1, 1, 2, 8, 60][rng.usize(..6)]).min(text.len());
        let filling: String = match rng.u8(..5) {
            0 => String::new(),
            1 => rng.alphanumeric().into(),
            2 => other.chars().skip(rng.usize(..=other.len())).take(rng.usize(..80)).collect(),
            _ => rng.choice(JUNK.split('|').collect::<Vec<_>>()).unwrap().into(),
        };
        text.splice(start..end, filling.chars());
    }
    text.into_iter().take(3_000).collect()
}

/// `read` checks one case, and says whether it was accepted.
fn fuzz(examples: &[&str], mut read: impl FnMut(&str) -> bool) {
    let seed = std::env::var("FUZZ_SEED").ok().map(|seed| seed.parse().unwrap());
    let (rng, cases) = (&mut Rng::with_seed(seed.unwrap_or(0)), seed.map_or(CASES, |_| MORE_CASES));
    let mut kept: Vec<String> =
        examples.iter().cycle().take(MAX_KEPT).map(|&text| text.into()).collect();
    let mut accepted = 0;
    for _ in 0..cases {
        let case = mangled(&kept[rng.usize(..MAX_KEPT)], &kept[rng.usize(..MAX_KEPT)], rng);
        let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| read(&case)));
        let is_accepted = result.unwrap_or_else(|_| panic!("on {case:?}"));
        // The examples come back now and then, so that the cases do not all drift one way.
        kept[rng.usize(..MAX_KEPT)] = match rng.u8(..20) {
            0 => examples[rng.usize(..examples.len())].into(),
            _ if is_accepted => case,
            _ => kept[rng.usize(..MAX_KEPT)].clone(),
        };
        accepted += usize::from(is_accepted);
    }
    assert!(accepted > 30 && accepted < cases, "{accepted} of {cases}");
}

fn reads_back(page: &Page) -> bool {
    let again = Page::tab(&page.disk().clone());
    again.notices().is_empty()
        && (page.series().snapshot().is_unplayed()
            || again.series().snapshot() == page.series().snapshot())
}

/// The page opens it and can draw it, or says briefly why not and changes nothing.
fn open_in_a_page(messages: impl IntoIterator<Item = Message>) {
    let mut page = Page::open("moves=b2&board=3x3");
    let before = page.save();
    messages.into_iter().for_each(|message| drop(page.send(message)));
    let alert = page.notices().first().map(|notice| notice.text()).or(page.alert_in_sheet());
    assert!(alert.is_none_or(|alert| alert.chars().count() < 220 && page.save() == before));
    assert_eq!(page.model.board_view().cells.len(), page.game().shape().area());
    assert!(!page.status().is_empty() && reads_back(&page));
}

#[test]
fn links() {
    let examples = [
        "moves=h8i9h9&first=O&x=easy&o=expert&line=5&rule=exact&show=sums&board=15x15",
        "set-x=a1b2&set-o=c3&turn=O&moves=c1&resigned=X&board=4x4",
        "set-x=f8g8h10&set-o=a1&moves=h9a2h8&rule=renju&show=threats&board=15x15",
        "?board=3x3&moves=a1 b1 a2 b2 a3",
        MATCH,
    ];
    fuzz(&examples, |text| {
        open_in_a_page([Message::LinkOpened(text.into())]);
        let Ok(Some(opened)) = link::read(text) else {
            return matches!(friend::text::read_link(text), Ok(Some(_)));
        };
        assert_eq!(link::read(&link::write(&opened)), Ok(Some(opened)));
        true
    });
}

/// What opens must come back the same from SGF.
fn fuzz_records(examples: &[&str]) {
    fuzz(examples, |text| {
        open_in_a_page([share::Message::FileRead(Ok(text.into())).into()]);
        let Ok(opened) = records::read(text, &[Shape::TIC_TAC_TOE, Shape::GOMOKU]) else {
            return false;
        };
        let records::OpenedRecord { game, names, ending, stated, .. } = opened;
        let record =
            GameRecord { names, ending, stated, ..GameRecord::new(0, game, Origin::Elsewhere) };
        let again = records::read(&records::sgf::write(&record), &[]).unwrap();
        assert_eq!(
            (again.game, again.ending, again.stated.date),
            (record.game, ending, record.stated.date)
        );
        true
    });
}

#[test]
fn pasted_games() {
    fuzz_records(&[
        include_str!("../../../tests/data/record-playok.txt"),
        "1. h8 i9 (1... g9 {good}) 2. h9 swap g7 resign",
        "<player id=\"2\" name=\"Ann\"/><game rule=\"1\" black=\"2\" bresult=\"1\"><move>h8 i9 h9 g7</move>",
        "A title\n1. f8 a1 2. g8 a3 3. h10 a5 4. h9 o1 5. h8 0-1",
        "https://a.org/?b#a5a1b5c1c5e1e5g1f5i1d5i9",
    ]);
}

#[test]
fn sites_addresses() {
    fuzz_records(&[
        "https://www.gomocalc.com/#/h8i9h9g7",
        "https://www.playok.com/p/?g=gm+h8i9h9g7#3",
        "https://renjuportal.com/board?mvs=77867668",
    ]);
}

#[test]
fn psq_files() {
    let file = include_str!("../../../tests/data/record.psq");
    fuzz_records(&[file, &format!("{file}2,Renju")]);
}

#[test]
fn sgf_files() {
    let set_up = "(;GM[1]SZ[9:12]RE[W+R]AB[aa:ab]AW[ba][cc];B[dd])";
    let problem =
        "(;RU[Renju]DT[1933-05-14]PB[Ann]AB[fh:gh][hf:hg]AW[aa];AE[aa]PL[B]C[a](;B[hh])(;B[aa]))";
    fuzz_records(&[include_str!("../../../tests/data/record.sgf"), set_up, problem]);
}

#[test]
fn kept_reviews() {
    let mut page = Page::open("moves=a1b2c3a3c1b1c2&board=3x3");
    page.send(play::Message::Review);
    page.wait_until_idle();
    fuzz(&[&page.disk().rows(Rows::Reviews).concat()], |text| {
        let disk = page.disk().clone();
        disk.edit_rows(Rows::Reviews, |_| text.into());
        let mut page = Page::tab(&disk);
        page.send(play::Message::Review);
        let was_kept = page.review().progress().is_empty();
        for step in
            [review::Message::NextMoment, review::Message::ShowMe, review::Message::Previous]
        {
            review::Graph::of(page.review(), page.model.pieces());
            page.send(step);
            assert!(!page.status().is_empty() && !page.model.board_view().cells.is_empty());
        }
        was_kept
    });
}

fn play_entry(export: &str) -> &str {
    export.split("entry ").nth(1).unwrap().trim_start_matches("play\n")
}

#[test]
fn saves() {
    let examples = [
        include_str!("../../../tests/data/save-version-1.txt"),
        include_str!("../../../tests/data/save-version-2.txt"),
        play_entry(include_str!("../../../tests/data/export-version-3.txt")),
        play_entry(include_str!("../../../tests/data/export-version-4.txt")),
    ];
    fuzz(&examples, |text| {
        let disk = Disk::default();
        let ending = match text.get(..9) {
            Some("version 4") => "4:play",
            Some("version 3") => "3:play",
            _ => "2",
        };
        disk.put(&format!("tictactoe:/:{ending}"), text);
        let mut page = Page::tab(&disk);
        let is_whole = page.notices().is_empty();
        page.send(Navigation::Leave);
        page.send(Event::WentBack);
        for event in [Event::Redo, Event::NewGame, Event::Undo, Event::Undo, Event::Undo] {
            page.send(event);
            assert!(!page.status().is_empty() && !page.name(Mark::O).is_empty());
        }
        assert!(reads_back(&page));
        is_whole
    });
}

#[test]
fn imports() {
    let examples = [
        include_str!("../../../tests/data/export-version-3.txt"),
        include_str!("../../../tests/data/export-version-4.txt"),
    ];
    fuzz(&examples, |text| {
        // Signed afresh, so that the mangling reaches past the checksum.
        let body = text.rsplit_once("checksum").map_or(text, |(body, _)| body);
        let entry = |part: &str| {
            Some(part.split_once('\n')?).map(|(name, text)| (name.into(), text.into()))
        };
        let file =
            my_games::file::write(&body.split("\nentry ").skip(1).filter_map(entry).collect());
        let mut page = Page::with_sheet(Sheet::MyGames, "");
        let before = page.disk().texts();
        page.send(my_games::Message::FileRead(Ok(file)));
        assert!(page.alert_in_sheet().is_none() || page.disk().texts() == before);
        let my_games = &page.model.my_games;
        assert!(
            my_games.games().all(|it| my_games.row(it.key, page.model.piece_set()).is_some())
                && reads_back(&page)
        );
        page.alert_in_sheet().is_none()
    });
}

#[test]
fn match_messages() {
    let first = MATCH.replace("game=3&score=1-1-0", "game=1&score=0-0-0").replace("b2-X", "");
    let with_openings = MATCH.replace("match=1", "match=2").replace("now=", "now=e5d4c6.");
    let sealed = MATCH
        .replace("match=1", "match=3")
        .replace("&id=", "&undone=1&by=O&terms=2&nx=1n5a6fc3ab&k=");
    fuzz(&[MATCH, &first, &with_openings, &sealed], |text| {
        let Ok(Some(state)) = friend::text::read_message(text) else { return false };
        assert_eq!(friend::text::read_message(&friend::text::write(&state, None)), Ok(Some(state)));
        let mut page = Page::open(&first);
        page.follow(text);
        assert!(!page.status().is_empty() && friend::text::read_link(&page.link()).is_ok());
        true
    });
}

#[test]
fn worker_messages() {
    let (mut engine, mut game) =
        (Engine::new(1, leaping_clock), Game::new(Shape::PRESETS[0], Mark::X));
    for name in ["a1", "b1"] {
        game.play(game.shape().named(name).unwrap()).unwrap();
    }
    let asked = [
        Question::Move(Strength::Level(Level::Hard)),
        Question::Look(150, Vec::new()),
        Question::Look(60, game.board().free_cells().take(2).collect()),
        Question::PlayOut(Mark::X),
        Question::Defend(2),
        Question::Win(3),
    ];
    let questions = asked.each_ref().map(|question| question.write(&game));
    let replies = questions.clone().map(|question| worker::reply(&mut engine, &question).unwrap());
    let examples: Vec<_> = questions.iter().chain(&replies).map(String::as_str).collect();
    fuzz(&examples, |text| {
        let reports = asked.iter().filter_map(|question| question.read_answer(&game, text)).count();
        // Only the page names a time, and never a long one.
        let is_brief = text.split(' ').nth(1).is_none_or(|millis| millis.len() < 5);
        is_brief && worker::reply(&mut engine, text).is_some() || reports > 0
    });
}

#[test]
fn the_protocol() {
    let examples = [
        "INFO rule 1\nSTART 9\nBOARD\n4,4,1\n5,5,2\nDONE\nTURN 0,0\nTAKEBACK 0,0\nINFO time_left 9",
        "INFO timeout_turn 5\nRECTSTART 4,3\nBEGIN\nRESTART\nTURN 1,1\nABOUT",
    ];
    fuzz(&examples, |text| {
        let mut session = Session::new(Engine::new(1, leaping_clock), Level::Medium, None);
        let said = |line| {
            if let Response::Say(reply) = session.respond(line) { Some(reply) } else { None }
        };
        let replies: Vec<_> = text.split(['\r', '\n']).filter_map(said).collect();
        assert!(replies.iter().all(|reply| reply.len() < 300 && !reply.contains(['\r', '\n'])));
        replies.iter().all(|reply| !reply.starts_with(['E', 'U']))
    });
}

#[test]
fn a_defence_against_more_moves_than_any_puzzle_has_is_refused() {
    let reply = |question| worker::reply(&mut Engine::new(1, leaping_clock), question);
    assert_eq!(reply("defend 1200 moves=a1&line=3&board=13x3"), None);
    assert!(reply("defend 7 moves=a1&board=3x3").is_some());
}
