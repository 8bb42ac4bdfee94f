//! Each record opens as the right game, or is refused with its true cause.

use fastrand::Rng;

use super::{OpenedRecord, read, sgf};
use crate::formats::text::truncated;
use crate::formats::{link, moves};
use crate::rules::{ByMark, Ending, Game, Mark, Outcome, Shape};

const PSQ: &str = include_str!("../../../tests/data/record.psq");
const SGF: &str = include_str!("../../../tests/data/record.sgf");
const PLAYOK: &str = include_str!("../../../tests/data/record-playok.txt");

/// With 5×5 on screen.
fn open(text: &str) -> OpenedRecord {
    read(text, Shape::FOUR_IN_A_ROW).unwrap_or_else(|error| panic!("{text}: {error:?}"))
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
        "(;GM[5]C[#moves=a1&board=3x3]AB[hh][hg]AW[ig]PL[W];W[gi])",
        "1. h8 i9 (1... g9 {:(} (1... f6)) 2. h9 g7",
        "1. h8 i9 {g9!} 2. h9!? $1 g7",
        "1. h8 {e=3} 1... i9 2. h9 g7 ½-½",
        "1) h8 2) i9 3) h9 4) g7",
        "1 h8 2 i9 3 h9 4 g7",
        "(h8 i9 h9 g7)",
        "h8 i9 h9 g7 resign",
        "h8 i9 h9 g7 Black wins by resignation",
        "h8 i9 h9 swap g7",
        "Black: h8 White: i9 Black: h9 White: g7",
    ] {
        assert_eq!(side_and_moves(text), (15, "h8i9h9g7".into()), "{text}");
        assert!(!open(text).has_more_games, "{text}");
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
        assert_eq!(both, OpenedRecord { has_more_games: true, ..open(first) }, "{first}");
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
    assert_eq!(open(&format!("[GameType \"61,15\"] {six} 1-0")).ending, None);
    assert_eq!(open(&format!("playok.com/p/?g=gm+{six}")).ending, None);
    assert!(open(&format!("{six} o15")).game.shape().is_exact());
}

#[test]
fn what_would_be_another_game_is_refused_with_its_cause() {
    for (text, cause) in [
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
        (&"h8 ".repeat(400_000), "over 1 MB"),
        (&"(;".repeat(1_001), "more than 1,000 deep"),
        (&format!("h8 {}", "(".repeat(1_001)), "more than 1,000 deep"),
    ] {
        let said = read(text, Shape::FOUR_IN_A_ROW).err().map(|error| error.to_string());
        assert!(said.as_ref().is_some_and(|it| it.contains(cause)), "{text:.80}: {said:?}");
    }
}

#[test]
fn any_game_saved_as_sgf_reads_back_the_same_and_a_library_agrees() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..1_000 {
        let sides = [(rng.usize(2..20), rng.usize(2..20)), (15, 15), (20, 20)];
        let (columns, rows) = sides[rng.usize(..3)];
        let line = if rng.bool() { 5 } else { rng.usize(2..=19) }.min(columns.max(rows));
        let shape = Shape::recorded(columns, rows, Some(line)).unwrap().under_rule(rng.bool());
        let mut game = Game::new(shape, Mark::BOTH[rng.usize(..2)]);
        for _ in 0..rng.usize(1..2 * shape.area()) {
            game.play(shape.cell(rng.usize(..columns), rng.usize(..rows)).unwrap()).ok();
        }
        let game = game.with_opening(rng.usize(..6));
        let agreed = [None, Some(Outcome::Draw), Some(Outcome::Won(Mark::O))][rng.usize(..3)];
        let (outcome, ending) =
            (game.outcome().or(agreed), game.ending().or(agreed.map(Ending::Stated)));
        let names = ByMark::new("a\\] (;B[aa]) 小".into(), String::new());
        let text = sgf::write(&game, outcome, &names);

        let trees = sgf_parse::parse(&text).unwrap();
        let sgf_parse::GameTree::Unknown(root) = &trees[0] else { panic!("taken for Go") };
        assert_eq!(root.main_variation().count(), 1 + game.moves_made().len());
        assert_eq!(open(&text), OpenedRecord { game, names, ending, has_more_games: false });
    }
}

#[test]
fn a_name_is_cut_and_quoted_by_characters_as_a_person_counts_them() {
    for character in ["👨‍👩‍👧‍👦", "🇧🇷", "e\u{301}", "क्षि", "a"] {
        for (count, kept) in [(6, 6), (24, 24), (25, 24)] {
            let names = ByMark::new(character.repeat(count), String::new());
            let mut game = Game::new(Shape::GOMOKU, Mark::X);
            game.play(Shape::GOMOKU.named("h8").unwrap()).unwrap();
            let opened = read(&sgf::write(&game, None, &names), Shape::GOMOKU).unwrap();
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
        let again = open(&sgf::write(&game, None, &ByMark::default())).game;
        let seen = |game: &Game| {
            (game.board().clone(), game.moves_made().to_vec(), game.black(), game.turn())
        };
        assert_eq!(seen(&again), seen(&game));
        count += 1;
    }
    assert!(count > 400);
}
