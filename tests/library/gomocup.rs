use std::io::Write;
use std::process::{Command, Output, Stdio};

use proptest::prelude::*;
use tictactoe::engine::Level;
use tictactoe::formats::gomocup::{Response, Session};

use crate::support::*;

/// What the engine says to a script whose lines are parted by `|`.
fn said(script: &str) -> Vec<String> {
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
fn every_command_is_understood_in_any_case() {
    let script = "\u{feff}rectstart 3,3\r|| turn 0, 0 |TAKEBACK 1,1|takeback 0,0|TURN 2,2|RESTART|INFO folder C:\\x|ABOUT|YXSTOP";
    let about = format!(r#"name="tictactoe", version="{}""#, env!("CARGO_PKG_VERSION"));
    assert_eq!(
        said(script),
        ["OK", "1,1", "OK", "OK", "1,1", "OK", &about, r#"UNKNOWN command "YXSTOP""#]
    );
}

#[test]
fn what_is_impossible_gets_an_error_and_its_cause() {
    for (script, cause) in [
        ("BEGIN", "there is no board yet; send START first"),
        ("START 21", "unsupported size 21x21: columns must be a number from 2 to 20"),
        ("START big", r#"expected a size, got "big""#),
        ("START 3|TURN 3,0", "3,0 is not on the board"),
        ("START 3|TURN -1,0", r#"expected x,y, got "-1,0""#),
        ("START 3|TURN 0,0|TURN 1,1", "1,1 is already taken"),
        ("START 3|TAKEBACK 0,0", "0,0 has no stone to take back"),
        ("START 3|BOARD|0,0,3|1,1,1|DONE", "the owner of 0,0 must be 1 or 2, not 3"),
        ("START 2|BOARD|0,0,2|1,1,2|DONE", "the game is over: the board has a winning line"),
        (
            "INFO rule 8|START 15|BEGIN",
            "rule 8 is not supported; only 0 (freestyle), 1 (exactly five) and 4 (renju) are",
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
