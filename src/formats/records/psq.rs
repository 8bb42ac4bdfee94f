//! PSQ, the files of Piskvork and Gomocup: a heading with the size, a line for each move, and then
//! perhaps the players, a status and Gomocup's `result,tournament`.

use super::error::RecordError;
use super::record::Record;
use super::remarks::Remark;
use super::rule_names;
use crate::formats::text::{normalized, truncated};
use crate::rules::{Ending, Mark, Outcome, Rule};

const HEADING: &str = "piskvorky";

pub fn has_the_heading(text: &str) -> bool {
    text.split(['\r', '\n']).any(|line| after_the_heading(line).is_some())
}

/// Reads a PSQ file. `None` if the text lacks the heading.
pub fn read(text: &str) -> Option<Result<Record, RecordError>> {
    let mut lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let heading = lines.find_map(after_the_heading)?;
    let own: Vec<_> = lines.clone().take_while(|line| after_the_heading(line).is_none()).collect();
    let mut record = Record::default();
    record.remarks.note(Remark::MoreGames, lines.count() > own.len());
    Some(read_game(&mut record, &heading, &own).map(|()| record))
}

/// Without a size after it, the heading is just a word, such as the name of a Czech site.
fn after_the_heading(line: &str) -> Option<String> {
    let line = normalized(line);
    let rest = line.split_once(HEADING)?.1.trim_start();
    rest.starts_with(|c: char| c.is_ascii_digit()).then(|| rest.into())
}

fn read_game(record: &mut Record, heading: &str, lines: &[&str]) -> Result<(), RecordError> {
    let heading: Vec<_> = heading.split(',').map(str::trim).collect();
    record.set_board(heading[0], None)?;
    // The moves end at a line of another form: -1, or a player's name.
    let is_like_a_move = |line: &String| {
        !line.starts_with('-')
            && !line.contains(|c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER)
            && line.contains([',', ';', '\t', ' '])
    };
    for line in lines.iter().map(|line| normalized(line)).take_while(is_like_a_move) {
        let numbers: Option<Vec<i64>> =
            line.split(',').map(|number| number.trim().parse().ok()).collect();
        let Some(&[x, y, _millis]) = numbers.as_deref() else {
            return Err(record.not_a_cell(&line));
        };
        let from_zero = |at: i64| usize::try_from(at).unwrap_or(0).wrapping_sub(1);
        record.add(from_zero(x), from_zero(y), &format!("{x},{y}"))?;
    }
    // The heading ends with which of the two players moved first.
    let first_named = if heading.get(2) == Some(&"1") { Mark::O } else { Mark::X };
    read_ending(record, &lines[record.cells.len()..], first_named);
    Ok(())
}

fn read_ending(record: &mut Record, lines: &[&str], first_named: Mark) {
    let is_a_name = |line: &str| {
        normalized(line).split(',').next().is_none_or(|start| start.parse::<i32>().is_err())
    };
    if let [first, second, ..] = lines
        && is_a_name(first)
        && is_a_name(second)
    {
        record.set_name(first_named, first);
        record.set_name(first_named.other(), second);
    }
    let Some((result, tournament)) = lines.last().and_then(|line| line.split_once(',')) else {
        return;
    };
    let outcome = match normalized(result).trim() {
        "0" => Outcome::Draw,
        "1" => Outcome::Won(first_named),
        "2" => Outcome::Won(first_named.other()),
        _ => return,
    };
    // A tournament is mostly named after its rule.
    record.rule =
        rule_names::recognised(tournament).filter(|_| tournament.contains(char::is_alphabetic));
    record.ending = Some(Ending::Stated(outcome));
    if record.rule == Some(Rule::Unknown) {
        record.stated.rule = truncated(tournament.trim());
    }
}
