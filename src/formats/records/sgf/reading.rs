//! What the properties on an SGF file's main line mean.

use super::syntax::{self, MainLine, Property};
use crate::formats::records::error::RecordError;
use crate::formats::records::record::{Record, SetUp};
use crate::formats::records::remarks::Remark;
use crate::formats::records::{encoding, rule_names};
use crate::formats::text::{normalized, truncated};
use crate::rules::{ByMark, Cell, Ending, Mark, Outcome, Rule};

/// What Go editors write as `RU` whatever is played, and names that fit any rule of ours.
const NO_RULE: [&str; 9] =
    ["", "japanese", "chinese", "korean", "aga", "nz", "gomoku", "五子棋", "五目並べ"];

/// Reads the first game in an SGF text. `None` if the text has no game tree.
pub fn read(text: &str) -> Option<Result<Record, RecordError>> {
    let tree = syntax::first_tree(text)?;
    if encoding::may_hide_a_backslash(tree) {
        return Some(Err(RecordError::Encoding));
    }
    Some(syntax::main_line(tree).and_then(|MainLine { properties, has_variations, rest }| {
        let mut record = about_the_game(&properties)?;
        let is_a_comment =
            |each: &Property| each.name == "C" && !each.values.concat().trim().is_empty();
        record.remarks.note(Remark::MoreGames, syntax::first_tree(rest).is_some());
        record.remarks.note(Remark::Variations, has_variations);
        record.remarks.note(Remark::Comments, properties.iter().any(is_a_comment));
        add_stones(&mut record, &properties)?;
        Ok(record)
    }))
}

fn about_the_game(properties: &[Property]) -> Result<Record, RecordError> {
    let find = |name| properties.iter().find(|property| property.name == name)?.values.first();
    let (text, word) = (
        |name| find(name).map_or("", |text| text.trim()),
        |name| find(name).map(|text| plain(text)).unwrap_or_default(),
    );
    // Gomoku is `GM[4]`, but Go editors write 1 and some gomoku programs write 5.
    let usual_side = match word("GM").as_str() {
        "1" => "19",
        "" | "4" | "5" => "15",
        other => return Err(RecordError::OtherGame(format!("GM[{other}]"))),
    };
    let black = Mark::named(&word("BLACK")).unwrap_or(Mark::X);
    let mut record =
        Record { black: Some(black), ending: ending(&word("RE"), black), ..Record::default() };
    let size = find("SZ").map_or(usual_side.into(), |text| plain(text));
    let (columns, rows) = size.split_once([':', 'x']).unwrap_or((&size, &size));
    record.set_board(&format!("{columns}x{rows}"), Some(&word("LINE")))?;
    if !NO_RULE.contains(&word("RU").as_str()) {
        let rule = rule_names::recognised(&word("RU")).unwrap_or(Rule::Unknown);
        let is_ours =
            rule != Rule::Unknown && record.board.is_some_and(|board| board.under(rule).is_some());
        (record.rule, record.stated.rule) =
            (Some(rule), truncated(if is_ours { "" } else { text("RU") }));
    }
    record.set_name(black, text("PB"));
    record.set_name(black.other(), text("PW"));
    record.set_date(text("DT"));
    Ok(record)
}

fn ending(result: &str, black: Mark) -> Option<Ending> {
    let (winner, reason) = match result.split_once('+').unwrap_or((result, "")) {
        ("draw", _) => return Some(Ending::CalledDraw),
        ("0", _) => return Some(Ending::Stated(Outcome::Draw)),
        ("b", reason) => (black, reason),
        ("w", reason) => (black.other(), reason),
        _ => return None,
    };
    let has_resigned = reason.starts_with('r');
    Some(if has_resigned {
        Ending::Resigned(winner.other())
    } else {
        Ending::Stated(Outcome::Won(winner))
    })
}

fn add_stones(record: &mut Record, properties: &[Property]) -> Result<(), RecordError> {
    let is_a_move = |property: &Property| property.name == "B" || property.name == "W";
    let first_move = properties.iter().position(is_a_move).unwrap_or(properties.len());
    let opener = properties.get(first_move).map(|first| first.name.to_ascii_lowercase());
    set_up(record, &properties[..first_move], opener)?;
    for Property { name, values } in &properties[first_move..] {
        match name.as_str() {
            "B" | "W" => values.iter().try_for_each(|value| add_move(record, name, value))?,
            "AB" | "AW" | "AE" => return Err(RecordError::LateSetUp),
            _ => {}
        }
    }
    Ok(())
}

/// Reads the set-up stones. `to_play` is the colour of the first move, which `PL` may name too.
fn set_up(
    record: &mut Record,
    properties: &[Property],
    mut to_play: Option<String>,
) -> Result<(), RecordError> {
    let (black, mut stones, mut names_the_turn) =
        (record.black.unwrap_or(Mark::X), ByMark::<Vec<Cell>>::default(), false);
    for Property { name, values } in properties {
        let owner = match name.as_str() {
            "AB" => Some(black),
            "AW" => Some(black.other()),
            "AE" => None,
            "PL" => {
                (to_play, names_the_turn) = (Some(plain(&values.concat())), true);
                continue;
            }
            _ => continue,
        };
        for value in values.iter().map(|value| plain(value)).filter(|value| !value.is_empty()) {
            for (column, row) in rectangle(&value).ok_or(RecordError::SetUp)? {
                let cell = record
                    .board
                    .and_then(|board| board.cell(column, row))
                    .ok_or(RecordError::SetUp)?;
                match owner {
                    Some(mark) if stones[mark].contains(&cell) => {}
                    Some(mark) => stones[mark].push(cell),
                    None => Mark::BOTH
                        .into_iter()
                        .for_each(|mark| stones[mark].retain(|&each| each != cell)),
                }
            }
        }
    }
    let [blacks, whites] = [black, black.other()].map(|mark| stones[mark].len());
    if blacks + whites > 0 || names_the_turn {
        let is_blacks_turn =
            to_play.map_or(blacks <= whites, |colour| colour == "b" || colour == "1");
        let turn = if is_blacks_turn { black } else { black.other() };
        record.set_up = Some(SetUp { stones, turn, names_the_turn });
    }
    Ok(())
}

fn add_move(record: &mut Record, colour: &str, value: &str) -> Result<(), RecordError> {
    let (value, number) = (plain(value), record.next_number());
    let has_no_t = record.board.is_some_and(|board| board.columns() < 20);
    if value.is_empty() || value == "tt" && has_no_t {
        return Err(RecordError::Pass(number));
    }
    let starts_with_black =
        record.set_up.as_ref().is_none_or(|set_up| Some(set_up.turn) == record.black);
    if (colour == "B") != (starts_with_black == (number % 2 == 1)) {
        return Err(RecordError::OutOfTurn(number));
    }
    let (column, row) = point(&value).ok_or_else(|| record.not_a_cell(&value))?;
    record.add(column, row, &value)
}

/// Reads a point: a letter for the column and one for the row, from `a` at the top left.
fn point(text: &str) -> Option<(usize, usize)> {
    let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = text.as_bytes() else { return None };
    Some(((column - b'a').into(), (row - b'a').into()))
}

/// Reads one point, or every point of a rectangle such as `aa:bc`.
fn rectangle(text: &str) -> Option<impl Iterator<Item = (usize, usize)> + use<>> {
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let ((left, top), (right, bottom)) = (point(from)?, point(to)?);
    let points =
        (top..=bottom).flat_map(move |row| (left..=right).map(move |column| (column, row)));
    (left <= right && top <= bottom).then_some(points)
}

/// A value in lower case, with all white space removed.
fn plain(value: &str) -> String {
    normalized(value).split_whitespace().collect()
}
