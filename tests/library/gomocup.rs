use std::io::Write;
use std::process::{Command, Output, Stdio};

use proptest::prelude::*;
use tictactoe::engine::Level;
use tictactoe::formats::gomocup::{Response, Session};

use crate::support::*;

/// What the engine says to a script whose lines are parted by `|`, leaving out each `MESSAGE`.
fn said(script: &str) -> Vec<String> {
    said_in_full(script).iter().map(|reply| reply.lines().last().unwrap().into()).collect()
}

fn said_in_full(script: &str) -> Vec<String> {
    let mut session = Session::new(engine(1), Level::Expert, None);
    let lines = std::iter::once("INFO timeout_turn 0").chain(script.split('|'));
    let say = |response| if let Response::Say(text) = response { Some(text) } else { None };
    lines.map(|line| session.respond(line)).filter_map(say).collect()
}

#[test]
fn a_listed_board_is_answered_with_its_winning_move() {
    let stones = "0,0,2|16,19,1|17,19,1|1,0,2|18,19,1|2,0,2|3,0,2|19,19,1";
    assert_eq!(said(&format!("START 20|BOARD|{stones}|DONE")), ["OK", "15,19"]);
}

#[test]
fn rule_1_is_exactly_five_whether_it_comes_before_the_board_or_after() {
    // The engine can make six at 3,0, and must block at 4,5.
    let stones = "0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|0,5,2|1,5,2|2,5,2|3,5,2";
    let reply = |start: &str, more: &str| said(&format!("{start}|BOARD|{stones}|{more}DONE")).pop();
    assert_eq!(reply("START 15", "").unwrap(), "3,0");
    assert_eq!(reply("INFO rule 1|START 15", "").unwrap(), "4,5");
    assert_eq!(reply("START 15|INFO rule 1", "3,0,1|").unwrap(), "4,5");
    assert!(reply("START 15|INFO rule 1", "4,5,2|").unwrap().contains("the game is over"));
}

#[test]
fn rule_4_is_renju_and_the_side_with_no_more_stones_is_black() {
    // The engine can make six at 3,0, and must otherwise block at 4,5.
    let stones = "0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|0,5,2|1,5,2|2,5,2|3,5,2|9,9,2";
    let reply = |more: &str| said(&format!("INFO rule 4|START 15|BOARD|{stones}|{more}DONE")).pop();
    assert_eq!(reply("").unwrap(), "4,5");
    assert_eq!(reply("12,12,2|").unwrap(), "3,0");
}

#[test]
fn yixin_board_gives_both_sides_of_a_board_and_names_the_row_first() {
    let stones = "8,11,1|7,11,1|6,11,1|5,11,1|0,0,2|1,0,2|2,0,2|4,4,2";
    assert_eq!(said(&format!("start 12 9|board|{stones}|done")), ["OK", "4,11"]);
}

#[test]
fn blacks_forbidden_points_are_shown_whichever_way_the_stones_came() {
    // Black's twos cross at 7,10.
    let black = |owner| format!("5,10,{owner}|6,10,{owner}|7,8,{owner}|7,9,{owner}");
    let white = |owner| format!("0,0,{owner}|0,1,{owner}|0,2,{owner}");
    let listed = format!("start 15 15|yxboard|{}|{}|14,14,2|done|yxshowforbid", black(1), white(2));
    assert_eq!(said(&format!("INFO rule 2|{listed}")), ["OK", "FORBID 0710."]);
    assert_eq!(said(&format!("INFO rule 0|{listed}")), ["OK", "FORBID ."]);
    // Here the engine is White, and must block at 14,4.
    let four = "14,0,2|14,1,2|14,2,2|14,3,2|3,14,1|5,14,1|9,14,1|12,14,1";
    let played =
        format!("INFO rule 4|START 15|BOARD|{}|{}|{four}|DONE|YXSHOWFORBID", black(2), white(1));
    assert_eq!(said(&played), ["OK", "14,4", "FORBID 0710."]);
}

#[test]
fn after_yxboard_the_side_to_move_is_the_opponent() {
    let stones = "0,0,1|1,0,1|2,0,1|0,9,2|5,9,2|9,9,2";
    assert_eq!(said(&format!("START 15|YXBOARD|{stones}|DONE|TURN 3,0")), ["OK", "4,0"]);
}

#[test]
fn a_searched_move_comes_after_a_message_whose_line_begins_with_it() {
    let stones = "5,5,1|6,5,1|7,5,1|0,0,2|0,9,2|9,0,2";
    let output = run(&[], format!("START 15|BOARD|{stones}|DONE").replace('|', "\n").as_bytes());
    let output = String::from_utf8(output.stdout).unwrap();
    let ["OK", message, cell] = output.lines().collect::<Vec<_>>()[..] else { panic!("{output}") };
    assert_eq!(message, format!("MESSAGE depth 1 | score win in 2 | line {cell}"));
}

#[test]
fn yxstop_ends_a_search_of_any_length_and_not_the_next() {
    let input = b"INFO timeout_turn 999999999\nSTART 15\nTURN 7,7\nyxstop\nyxstop
        INFO timeout_turn 400\nRESTART\nTURN 7,7\n";
    let output = String::from_utf8(run(&[], input).stdout).unwrap();
    let messages = output.lines().filter_map(|line| line.strip_prefix("MESSAGE depth "));
    let depths: Vec<u32> =
        messages.map(|rest| rest.split(' ').next().unwrap().parse().unwrap()).collect();
    assert!(depths.len() == 2 && depths[0] < depths[1], "{output}");
}

#[test]
fn every_command_is_understood_in_any_case() {
    let script = "\u{feff}rectstart 3,3\r|| turn 0, 0 |TAKEBACK 1,1|takeback 0,0|TURN 2,2|RESTART|INFO folder C:\\x|ABOUT|yxstop|PLAY";
    let about = format!(r#"name="tictactoe", version="{}""#, env!("CARGO_PKG_VERSION"));
    assert_eq!(
        said(script),
        ["OK", "1,1", "OK", "OK", "1,1", "OK", &about, r#"UNKNOWN command "PLAY""#]
    );
}

#[test]
fn what_is_impossible_gets_an_error_and_its_cause() {
    for (script, cause) in [
        ("BEGIN", "there is no board yet; send START first"),
        ("START 21", "unsupported size 21x21: columns must be a number from 2 to 20"),
        ("START big", r#"expected a size, got "big""#),
        ("START 15 15 15", r#"expected a size, got "15 15""#),
        ("START 3|YXBOARD|0,0,1|0,0,2|DONE", "0,0 is already taken"),
        ("YXSHOWFORBID", "there is no board yet; send START first"),
        ("START 3|TURN 3,0", "3,0 is not on the board"),
        ("START 3|TURN -1,0", r#"expected x,y, got "-1,0""#),
        ("START 3|TURN 0,0|TURN 1,1", "1,1 is already taken"),
        ("START 3|TAKEBACK 0,0", "0,0 has no stone to take back"),
        ("START 3|BOARD|0,0,3|1,1,1|DONE", "the owner of 0,0 must be 1 or 2, not 3"),
        ("START 2|BOARD|0,0,2|1,1,2|DONE", "the game is over: the board has a winning line"),
        (
            "INFO rule 8|START 15|BEGIN",
            "rule 8 is not supported; only 0 (freestyle), 1 (exactly five) and 2 or 4 (renju) are",
        ),
        (
            "START 8|INFO rule 1|BEGIN",
            "rule 1 is not supported here: that rule needs 5 in a row, on a board of at least 9×9",
        ),
    ] {
        assert_eq!(said(script).pop(), Some(format!("ERROR {cause}")));
    }
}

#[test]
fn a_refused_command_changes_nothing() {
    assert_eq!(
        said("START 3|INFO rule 1|TURN 0,0|START 99|INFO rule 0|TURN 0,0").pop().unwrap(),
        "1,1"
    );
}

#[test]
fn a_match_clock_that_has_run_out_means_at_once() {
    // The test's clock stands still, so any time at all would be for ever.
    assert_eq!(said("INFO timeout_turn x|START 15"), ["OK"]);
    assert_eq!(said("INFO timeout_turn 9000|INFO time_left -5|START 15|TURN 7,7").len(), 2);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_script_stops_the_engine_answering(
        script in "((START [0-7]|RECTSTART [0-4],[0-9]|(TURN|TAKEBACK) [0-4],[0-4]|BOARD|[0-4],[0-4],[0-3]|DONE|BEGIN|RESTART|INFO time_left -?[0-9]{1,20}|\\PC{0,9})\\|){0,30}"
    ) {
        prop_assert_eq!(said(&format!("{script}DONE|START 3")).pop().unwrap(), "OK");
    }
}

fn run(flags: &[&str], input: &[u8]) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_pbrain-tictactoe"));
    let mut child = program
        .args(flags)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn the_program_heeds_its_flags_and_survives_any_bytes_and_line_endings() {
    let input = b"START 9\r\n\xff\xfe\r\nBOARD\r0,0,1\n1,0,1\r\nDONE";
    let output = run(&["--level", "Easy", "--line=3", "--seed", "1"], input);
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stdout).ends_with("\n2,0\n"));
}

#[test]
fn a_line_that_is_too_long_gets_one_short_error_and_the_next_is_read() {
    let long = "9".repeat(3_000_000);
    let input =
        format!("START 3\nTURN {long}\nBOARD\n{long}\n1,1,2\nDONE\nTURN 0,0\n{}", &long[..65_536]);
    let error = "ERROR a line may have at most 65536 bytes";
    let unknown = "UNKNOWN command \"99999999999999999999…\"";
    let output = String::from_utf8(run(&[], input.as_bytes()).stdout).unwrap();
    assert_eq!(output.lines().collect::<Vec<_>>(), ["OK", error, error, "1,1", unknown]);
}

#[test]
fn the_program_explains_its_flags() {
    assert!(String::from_utf8_lossy(&run(&["--help"], b"").stdout).contains("--level NAME"));
    for flags in [
        &["--level", "god"][..],
        &["--line", "1"],
        &["--seed", "x"],
        &["--fast"],
        &["--rank", "0"],
        &["--rank", "16"],
        &["--rank", "top"],
        &["--rank", "3", "--level", "easy"],
    ] {
        let output = run(flags, b"");
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(flags[0]));
    }
}

#[test]
fn every_rank_takes_a_win_and_repeats_itself_for_a_seed() {
    for rank in (1..=15).map(|rank| rank.to_string()) {
        let flags = ["--rank", &rank, "--seed", "1"];
        let win = run(&flags, b"START 3\nBOARD\n0,0,1\n0,1,2\n1,0,1\n1,1,2\nDONE\n");
        assert_eq!(win.stdout, b"OK\n2,0\n");
        // All but the highest are limited by work, and so take no notice of the time.
        let reply = |millis| {
            run(
                &flags,
                format!("INFO timeout_turn {millis}\nSTART 15\nBOARD\n7,7,2\n8,8,1\n7,8,2\nDONE")
                    .as_bytes(),
            )
            .stdout
        };
        assert!(rank == "15" || reply(0) == reply(5_000), "rank {rank}");
    }
}
