//! Each record opens as the right game, or is refused with its true cause.

use fastrand::Rng;

use super::{OpenedRecord, Remark, named_encoding, read, sgf};
use crate::formats::link::{self, Link};
use crate::formats::moves;
use crate::formats::text::truncated;
use crate::rules::{ByMark, Ending, Game, Mark, Outcome, Rule, Shape};
use crate::series::{GameRecord, Origin, Stated};

const PSQ: &str = include_str!("../../../tests/data/record.psq");
const SGF: &str = include_str!("../../../tests/data/record.sgf");
const PLAYOK: &str = include_str!("../../../tests/data/record-playok.txt");

const USUAL: [Shape; 2] = [Shape::FOUR_IN_A_ROW, Shape::GOMOKU];
/// Black's last move makes an overline.
const OVERLINE: &str = ";B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[lh];W[ag];B[mh];W[ai];B[kh])";

fn saved(game: &Game, ending: Option<Ending>, names: &ByMark<String>) -> String {
    sgf::write(&GameRecord {
        ending,
        names: names.clone(),
        ..GameRecord::new(0, game.clone(), Origin::Own)
    })
}

fn names(black: &str, white: &str) -> ByMark<String> {
    ByMark::new(black.into(), white.into())
}

fn open(text: &str) -> OpenedRecord {
    read(text, &USUAL).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

fn side_and_moves(text: &str) -> (usize, String) {
    let game = open(text).game;
    (game.shape().rows(), moves::write(game.shape(), game.moves()))
}

#[test]
fn every_format_gives_the_same_four_moves() {
    for text in [
        "h8i9h9g7",
        "https://www.gomocalc.com/#/h8i9h9g7",
        "www.gomocalc.com/#/h8i9h9g7",
        "[GameType \"61,15\"]\n\n1. h8 i9 2. h9 white 3. -- g7 1-0",
        "[GameType “61,15”]\n\n1. h8 i9 2. h9 white 3. — g7 1–0",
        "https://www.playok.com/p/?g=gm+h8i9h9g7#3",
        "<https://www.playok.com/p/?g=gm%2Bh8i9h9g7>",
        "<game id=\"1\"><move>h8 i9 h9 g7</move><info>B=1245</info></game>",
        "<move>h8 i9 h9\n\ng7</move><info>j10</info>",
        "https://renjuportal.com/board?mvs=77867668",
        "renjuportal.com/board/?bs=15&mv=77867668.",
        "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\n8,7,0\r\n7,9,0\r\n-1\r\n1,1,0",
        "Piskvorky 15x15, 0:0, 0\n8, 8, 0\n\n9,7,0\n8,7,0\n7,9,0\na1.zip\n1,Freestyle",
        "(;FF[4]GM[4]SZ[15];B[hh];W[ig];B[hg];W[gi])",
        "From a friend:\n( ;GM[1]S\nZ[15]\n;B\n[h\nh](;W[ig];Black[hg](;W[gi])(;W[aa]))(;W[bb])) a1 :)",
        "(;GM[5]C[#moves=a1&board=3x3]AB[hh][hg]AW[ig];W[gi])",
        "1. h8 i9 (1... g9 {:(} (1... f6)) 2. h9 g7",
        "1. h8 i9 {g9!} 2. h9!? $1 g7",
        "1. h8 {e=3} 1... i9 2. h9 g7 ½-½",
        "1) h8 2) i9 3) h9 4) g7",
        "1 h8 2 i9 3 h9 4 g7",
        "(h8 i9 h9 g7)",
        "h8 i9 h9 g7 resign",
        "h8 i9 h9 g7 Black wins by resignation",
        "h8 i9 h9 swap g7",
        "Ann – Ivo, round 3 (2005)\n1. h8 i9 2. h9 g7",
        "Final of B2\r\n\r\n1. h8 i9\r\n2. h9 g7",
        "[GameType \"60,15\"] 1. h8 i9 2. h9 g7",
        "h8 i9 h9 g7\n\0\0",
        "(;B[hh];W[ig];B[hg];W[gi])\r\n\x1a",
        "Black: h8 White: i9 Black: h9 White: g7",
    ] {
        assert_eq!(side_and_moves(text), (15, "h8i9h9g7".into()), "{text}");
        assert!(!open(text).remarks.has(Remark::MoreGames), "{text}");
    }
}

#[test]
fn a_file_reads_alike_whatever_an_editor_has_done_to_it() {
    for (file, side, moves) in
        [(PSQ, 20, "j11k12j12i10l9"), (SGF, 15, "h8i9h9g7f10"), (PLAYOK, 15, "h8i9h9g7h10h11j12")]
    {
        let ends = ["\n", "\r\n", "\r", "\n\n", " \t\n  "].map(|end| file.replace('\n', end));
        for text in ends.into_iter().chain([format!("\u{feff}{file}"), file.trim_end().into()]) {
            assert_eq!(side_and_moves(&text), (side, moves.into()), "{text:?}");
        }
    }
    assert_eq!(open(SGF).names, ByMark::new("Ann".into(), "Zoë".into()));
}

#[test]
fn of_two_games_the_first_opens_and_the_other_is_noticed() {
    for (first, between) in [
        (PSQ, ""),
        (SGF, ""),
        (PLAYOK, "\n"),
        ("1. h8 i9 2. h9 g7", " "),
        ("h8 i9 h9 g7 1-0", " "),
        ("h8i9h9g7", "\n"),
        ("h8i9h9g7", "\n\n"),
        ("<move>h8 i9</move>", ""),
        ("https://www.gomocalc.com/#/h8i9h9g7", "\n"),
    ] {
        let both = open(&format!("{first}{between}{first}"));
        let mut expected = open(first);
        expected.remarks.note(Remark::MoreGames, true);
        assert_eq!(both, expected, "{first}");
    }
}

#[test]
fn a_records_own_size_and_rule_hold() {
    assert_eq!(side_and_moves("1. d4 d5 2. e5 black").0, 5);
    assert_eq!(side_and_moves("[GameType \"61,15\"] 1. d4 d5 2. e5 black").0, 15);
    assert_eq!(side_and_moves("(;GM[1];B[aa])"), (19, "a19".into()));
    assert_eq!(side_and_moves("(;GM[4]SZ[20];B[tt])"), (20, "t1".into()));
    let six = "a1 a3 b1 b3 c1 c3 e1 e3 f1 g3 d1";
    assert_eq!(open(six).ending, Some(Ending::Line(Mark::X)));
    assert_eq!(open(&format!("[GameType \"61,15\"] {six}")).ending, None);
    assert_eq!(open(&format!("playok.com/p/?g=gm+{six}")).ending, None);
    assert_eq!(open(&format!("{six} o15")).game.shape().rule(), Rule::ExactlyFive);
    assert_eq!(side_and_moves("(;B[hh];W[ig])"), (15, "h8i9".into()));
}

fn assert_refused(cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let said = read(text, &USUAL).err().map(|error| error.to_string());
        assert!(said.as_ref().is_some_and(|it| it.contains(cause)), "{text:.80}: {said:?}");
    }
}

#[test]
fn what_would_be_another_game_is_refused_with_its_cause() {
    assert_refused(&[
        ("1. h8 i9 2. -- g7 3. h9", "move 3 is a pass"),
        ("1. h8 i9 2. — g7", "move 3 is a pass"),
        ("h8 pass i9", "move 2 is a pass"),
        ("1. h8 h9 2. i9 g7 3. h6 white 4. -- i8 5. j7 -- 6. i7", "fifth move offered in renju"),
        ("778676a7b6", "“778676” is neither a cell nor"),
        ("h1 2 i9", "“2” is neither a cell nor"),
        ("5. h8 i9", "“5” is neither a cell nor"),
        ("Black: h8 h9 h10 White: i9 g7 f6", "move 2 is played out of turn"),
        ("h8 i9 (g9 h9", "cut short"),
        ("[GameType \"21,8\"] 1. e4 e5", "“21,8” names another game"),
        ("https://www.playok.com/p/?g=gm170000000", "it has no moves"),
        ("https://www.playok.com/p/?g=rv+f5d6", "“rv” names another game"),
        ("https://renjuportal.com/board?mvs=7786766", "move 4, “6”, is not a cell"),
        ("https://renjuportal.com/board?mvs=77ff", "move 2, ff, is not on the board"),
        ("<move>h8 i9 h9 g1", "cut short"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,1", "move 2, “9,1”, is not a cell"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n0,16,0", "move 2, 0,16, is not on the board"),
        ("Piskvorky 25x25, 0:0, 0\n8,8,0", "the board is “25x25”"),
    ]);
}

#[test]
fn a_file_that_cannot_be_opened_is_refused_with_its_cause() {
    assert_refused(&[
        ("(;GM[4];B[hh];W[])", "move 2 is a pass"),
        ("(;GM[4]SZ[19];B[hh];W[tt])", "move 2 is a pass"),
        ("(;GM[4];B[hh];B[ig])", "move 2 is played out of turn"),
        ("(;GM[4];W[hh])", "move 1 is played out of turn"),
        ("(;GM[4];B[hh];W[hh])", "move 2, h8, is already taken"),
        ("(;GM[4];B[hh];W[zz])", "move 2, zz, is not on the board"),
        ("(;GM[4]AB[hh]AW[hh];W[ig])", "no position to play from"),
        ("(;GM[4]AB[ha:he];W[ig])", "no position to play from"),
        ("(;GM[4];B[hh];AW[aa])", "in the middle of the game"),
        ("(;GM[11];B[hh])", "“GM[11]” names another game"),
        ("(;GM[4];B[hh];W[ig]", "cut short"),
        ("(;GM[4];B[hh];W;B[ig])", "“W;B[ig])” has no place in SGF"),
        ("h\08\0", "not plain text"),
        ("\u{fffd}RenLib\u{fffd}\x03\0", "RenLib library"),
        (
            "https://www.renju.net/tournament/2381/game/112233/",
            "address on renju.net holds no moves",
        ),
        ("renju.net/media/games.php?gameid=1", "address on renju.net"),
        ("(;GM[4];B[hh];W[aa];B[ih]C[\u{fffd}\u{94}\\];W[ac])", "its encoding is not UTF-8"),
        ("(;GM[4];B[hh]C[\u{fffd}]\u{fffd}n];W[ac])", "its encoding is not UTF-8"),
        (
            "(;RU[Renju];B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[oo];B[hh];W[on])",
            "move 9, h8, is forbidden",
        ),
        (&"h8 ".repeat(400_000), "over 1 MB"),
        (&"(;".repeat(1_001), "more than 1,000 deep"),
        (&format!("h8 {}", "(".repeat(1_001)), "more than 1,000 deep"),
    ]);
}

#[test]
fn any_game_saved_as_sgf_reads_back_the_same_and_a_library_agrees() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..1_000 {
        let sides = [(rng.usize(2..20), rng.usize(2..20)), (15, 15), (20, 20)];
        let (columns, rows) = sides[rng.usize(..3)];
        let line = if rng.bool() { 5 } else { rng.usize(2..=19) }.min(columns.max(rows));
        let shape = Shape::recorded(columns, rows, Some(line)).unwrap();
        let rule = [Rule::Freestyle, Rule::ExactlyFive, Rule::Renju, Rule::Unknown][rng.usize(..4)];
        let shape = shape.under(rule).unwrap_or(shape);
        let mut game = Game::new(shape, Mark::BOTH[rng.usize(..2)]);
        for _ in 0..rng.usize(1..2 * shape.area()) {
            let cell = shape.cell(rng.usize(..columns), rng.usize(..rows)).unwrap();
            if rng.bool() { game.play(cell) } else { game.replay(cell) }.ok();
        }
        let game = game.with_opening(rng.usize(..6));
        let declared = [
            None,
            Some(Ending::Stated(Outcome::Draw)),
            Some(Ending::Stated(Outcome::Won(Mark::O))),
            Some(Ending::Resigned(Mark::X)),
            game.can_be_called_a_draw().then_some(Ending::CalledDraw),
        ];
        let ending = game.ending().or(declared[rng.usize(..5)]);
        let linked = Link { ending, ..Link::new(game.clone()) };
        assert_eq!(link::read(&link::write(&linked)), Ok(Some(linked)));
        let names = ByMark::new("a\\] (;B[aa]) 小".into(), String::new());
        let text = saved(&game, ending, &names);

        let trees = sgf_parse::parse(&text).unwrap();
        let sgf_parse::GameTree::Unknown(root) = &trees[0] else { panic!("taken for Go") };
        assert_eq!(root.main_variation().count(), 1 + game.moves_made().len());
        let opened = open(&text);
        assert_eq!(
            (opened.game, opened.names, opened.ending, opened.remarks.0),
            (game, names, ending, 0)
        );
    }
}

#[test]
fn a_name_is_cut_and_quoted_by_characters_as_a_person_counts_them() {
    for character in ["👨‍👩‍👧‍👦", "🇧🇷", "e\u{301}", "क्षि", "a"] {
        for (count, kept) in [(6, 6), (24, 24), (25, 24)] {
            let names = ByMark::new(character.repeat(count), String::new());
            let mut game = Game::new(Shape::GOMOKU, Mark::X);
            game.play(Shape::GOMOKU.named("h8").unwrap()).unwrap();
            let opened = open(&saved(&game, None, &names));
            assert_eq!(opened.names[Mark::X], character.repeat(kept));
        }
        assert_eq!(truncated(&character.repeat(21)), character.repeat(20) + "…");
    }
}

#[test]
fn any_set_up_position_reads_back_the_same_from_its_link_and_its_sgf() {
    let (rng, shape, mut count) = (&mut Rng::with_seed(1), Shape::new(7, 6, 4).unwrap(), 0);
    for _ in 0..500 {
        let mut cells: Vec<_> = shape.cells().collect();
        rng.shuffle(&mut cells);
        let stones = ByMark::new(
            cells.split_off(42 - rng.usize(..9)),
            cells.split_off(cells.len() - rng.usize(..9)),
        );
        let [black, turn] = [(); 2].map(|()| Mark::BOTH[rng.usize(..2)]);
        let Ok(mut game) = Game::from_position(shape, black, &stones, turn) else { continue };
        cells.iter().take(rng.usize(1..20)).for_each(|&cell| game.play(cell).unwrap_or(()));
        assert_eq!(link::read(&link::write_position(&game)).unwrap().unwrap().game, game);
        assert_eq!(open(&saved(&game, None, &ByMark::default())).game, game);
        count += 1;
    }
    assert!(count > 400);
}

#[test]
fn each_format_names_its_rule_in_its_own_way() {
    let psq = |last| format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\nA.zip\nB.zip\n-1\n{last}");
    let database = |category| {
        format!("<rule id=\"7\" category=\"{category}\"/><game id=\"1\" rule=\"7\"><move>h8</move>")
    };
    for (text, rule, is_assumed) in [
        ("(;RU[Renju];B[hh])".into(), Rule::Renju, false),
        ("(;RU[4];B[hh])".into(), Rule::Renju, false),
        ("(;RU[Soosõrv-8 renju];B[hh])".into(), Rule::Renju, false),
        ("(;RU[Standard];B[hh])".into(), Rule::ExactlyFive, false),
        ("(;RU[Caro];B[hh])".into(), Rule::Unknown, false),
        ("(;RU[Pente];B[hh])".into(), Rule::Unknown, false),
        ("(;RU[Renju]SZ[7];B[aa])".into(), Rule::Unknown, false),
        ("(;GM[1]RU[Japanese];B[hh])".into(), Rule::Freestyle, true),
        (psq("1,Renju"), Rule::Renju, false),
        (psq("0,Standard1"), Rule::ExactlyFive, false),
        (psq("2,Caro"), Rule::Unknown, false),
        (psq("2,Spring cup"), Rule::Freestyle, true),
        ("<game id=\"1\" rule=\"1\"><move>h8</move></game>".into(), Rule::Renju, true),
        (database(1), Rule::Renju, false),
        (database(2), Rule::ExactlyFive, false),
        ("h8 i9".into(), Rule::Freestyle, true),
    ] {
        let opened = open(&text);
        assert_eq!(
            (opened.game.shape().rule(), opened.remarks.has(Remark::RuleAssumed)),
            (rule, is_assumed),
            "{text}"
        );
    }
}

#[test]
fn an_overline_loses_under_renju_is_saved_so_and_tells_the_rule_where_none_is_named() {
    for rule in ["RU[Renju]", ""] {
        let OpenedRecord { game, ending, names, .. } =
            open(&format!("(;GM[4]SZ[15]{rule}RE[W+F]{OVERLINE}"));
        assert_eq!(ending, Some(Ending::Foul(Mark::X)));
        assert!(saved(&game, ending, &names).contains("RU[Renju]RE[W+F]"));
    }
    let caro = open(&format!("(;RU[Caro]{OVERLINE}"));
    assert_eq!((caro.ending, caro.stated.rule.as_str()), (None, "Caro"));
}

#[test]
fn players_results_and_dates_are_kept() {
    let playok = |moves| {
        format!(
            "[Date \"2005.03.16\"]\n[Black \"Ann\"]\n[White \"Ivo\"]\n[GameType \"61,15\"]\n{moves}"
        )
    };
    let database = "<player id=\"1\" name=\"Ann\" surname=\"O&apos;Neil\"/><player id=\"2\" surname=\"Ivo\"/>\
        <tournament id=\"3\" year=\"1989\"/><game id=\"1\" tournament=\"3\" black=\"2\" white=\"1\" bresult=\"0\"><move>h8</move>";
    for (text, players, winner, date) in [
        (
            playok("1. h8 i9 2. h9 white 3. -- g7 0-1"),
            names("Ann", "Ivo"),
            Some(Mark::O),
            "2005-03-16",
        ),
        (
            playok("1. h8 i9 2. h9 black 3. g7 0-1"),
            names("Ivo", "Ann"),
            Some(Mark::X),
            "2005-03-16",
        ),
        (playok("1. h8 i9 2. h9 Black wins 1-0"), names("Ann", "Ivo"), Some(Mark::X), "2005-03-16"),
        (format!("{PSQ}2,Freestyle"), names("FIRST.zip", "SECOND.zip"), Some(Mark::O), ""),
        (PSQ.replace("11, 0", "11, 1"), names("SECOND.zip", "FIRST.zip"), None, ""),
        (
            "(;PB[Ann]DT[1933-05-14,15]RE[B+R];B[hh])".into(),
            names("Ann", ""),
            Some(Mark::X),
            "1933-05-14",
        ),
        ("(;DT[1933-05]RE[?];B[hh])".into(), names("", ""), None, "1933-05"),
        (database.into(), names("Ivo", "Ann O'Neil"), Some(Mark::O), "1989"),
    ] {
        let opened = open(&text);
        let stated = Stated { date: date.into(), ..Stated::default() };
        assert_eq!((opened.names, opened.stated), (players, stated), "{text}");
        assert_eq!(opened.ending.and_then(|ending| ending.outcome().winner()), winner, "{text}");
    }
}

#[test]
fn a_problem_keeps_its_stones_and_its_side_to_move() {
    for (text, position) in [
        ("(;GM[4]SZ[15]AB[hh][ih][jh]AW[aa]PL[B];B[kh])", "set-x=h8i8j8&set-o=a15&turn=X&moves=k8"),
        ("(;GM[4]AB[hh:jh]AW[aa];AE[ih][aa]PL[W])", "set-x=h8j8&set-o=&turn=O&moves="),
    ] {
        assert_eq!(link::write_moves(&open(text).game), position);
    }
}

#[test]
fn what_is_left_out_is_noted() {
    use Remark::*;
    for (text, expected) in [
        ("(;B[hh](;W[ig])(;W[aa]))", vec![Variations]),
        ("(;B[hh]C[good];W[ig]C[])", vec![Comments]),
        ("1. h8 {good} i9 (1... g9)", vec![Variations, Comments]),
        ("(;PB[\u{fffd}\u{fffd}n]PW[Ivo];B[hh])", vec![UnreadableNames]),
        ("(;B[hh](;W[ig]))", vec![]),
    ] {
        let opened = open(text);
        let noted: Vec<_> = [MoreGames, Variations, Comments, UnreadableNames]
            .into_iter()
            .filter(|&it| opened.remarks.has(it))
            .collect();
        assert_eq!((noted, opened.names[Mark::X].as_str()), (expected, ""), "{text}");
    }
}

#[test]
fn only_the_file_itself_names_an_encoding() {
    assert_eq!(named_encoding("(;PB[\u{fffd}\\]CA[ Big5 ];B[hh])"), Some("Big5"));
    assert_eq!(
        named_encoding("<?xml version=\"1.0\" encoding=\"windows-1251\"?>"),
        Some("windows-1251")
    );
    assert_eq!(named_encoding("(;PB[\u{fffd}];B[hh])"), None);
}
