//! PSQ, the files of Piskvork and Gomocup: a heading with the size, and a line for each move.

use super::error::RecordError;
use super::record::Record;

const HEADING: &str = "piskvorky";

/// Reads a lower-case PSQ file. `None` if the text lacks the heading.
pub fn read(text: &str) -> Option<Result<Record, RecordError>> {
    let (_, rest) = text.split_once(HEADING)?;
    // Without a size after it, the heading is just a word, such as the name of a Czech site.
    rest.trim_start().starts_with(|c: char| c.is_ascii_digit()).then(|| read_after_heading(rest))
}

fn read_after_heading(text: &str) -> Result<Record, RecordError> {
    let mut lines = text.split(['\r', '\n']).map(str::trim);
    let size = lines.next().and_then(|heading| heading.split(',').next()).unwrap_or("");
    let mut record = Record { has_more_games: has_another_heading(text), ..Record::default() };
    record.set_board(size.trim(), None)?;
    // The moves end at a line of another form: -1, or a player's name.
    let is_like_a_move = |line: &&str| {
        !line.starts_with('-')
            && !line.contains(char::is_alphabetic)
            && line.contains([',', ';', '\t', ' '])
    };
    for line in lines.filter(|line| !line.is_empty()).take_while(is_like_a_move) {
        let numbers: Option<Vec<i64>> =
            line.split(',').map(|number| number.trim().parse().ok()).collect();
        let Some(&[x, y, _millis]) = numbers.as_deref() else {
            return Err(record.not_a_cell(line));
        };
        let from_zero = |at: i64| usize::try_from(at).unwrap_or(0).wrapping_sub(1);
        record.add(from_zero(x), from_zero(y), &format!("{x},{y}"))?;
    }
    Ok(record)
}

fn has_another_heading(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with(HEADING))
}
