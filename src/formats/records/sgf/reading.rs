//! What the properties on an SGF file's main line mean.

use super::syntax::{self, Property};
use crate::formats::records::error::RecordError;
use crate::formats::records::record::Record;
use crate::formats::text::{LONGEST_NAME, clip, normalized};
use crate::rules::{ByMark, Mark, Outcome, Shape};

/// Reads the first game in an SGF text. `None` if the text has no game tree.
pub fn read(text: &str) -> Option<Result<Record, RecordError>> {
    let tree = syntax::first_tree(text)?;
    Some(syntax::main_line(tree).and_then(|(properties, rest)| {
        let mut record = about_the_game(&properties)?;
        record.has_more_games = syntax::first_tree(rest).is_some();
        add_stones(&mut record, &properties)?;
        Ok(record)
    }))
}

fn about_the_game(properties: &[Property]) -> Result<Record, RecordError> {
    let text = |name| properties.iter().find(|property| property.name == name)?.values.first();
    let word = |name| text(name).map(|text| plain(text)).unwrap_or_default();
    // Gomoku is `GM[4]`, but Go editors write 1 and some gomoku programs write 5.
    let usual_side = match word("GM").as_str() {
        "" | "1" => "19",
        "4" | "5" => "15",
        other => return Err(RecordError::OtherGame(format!("GM[{other}]"))),
    };
    let black = Mark::named(&word("BLACK")).unwrap_or(Mark::X);
    let mut record = Record { black: Some(black), ..Record::default() };
    let size = text("SZ").map_or(usual_side.into(), |text| plain(text));
    let (columns, rows) = size.split_once([':', 'x']).unwrap_or((&size, &size));
    record.set_board(&format!("{columns}x{rows}"), Some(&word("LINE")))?;
    record.is_exact = match word("RU").as_str() {
        "freestyle" | "0" => Some(false),
        "standard" | "exact" | "1" => Some(true),
        _ => None,
    };
    record.result = match word("RE").as_str() {
        "0" | "draw" => Some(Outcome::Draw),
        won if won.starts_with("b+") => Some(Outcome::Won(black)),
        won if won.starts_with("w+") => Some(Outcome::Won(black.other())),
        _ => None,
    };
    for (mark, key) in [(black, "PB"), (black.other(), "PW")] {
        let name = text(key).map_or("", |name| name.trim()).replace(char::is_control, "");
        record.names[mark] = clip(&name, LONGEST_NAME).into();
    }
    Ok(record)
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
    let (mut black, mut white, mut is_named) = (Vec::new(), Vec::new(), false);
    for Property { name, values } in properties {
        for value in values.iter().map(|value| plain(value)).filter(|value| !value.is_empty()) {
            match name.as_str() {
                "AB" => black.extend(rectangle(&value).ok_or(RecordError::SetUp)?),
                "AW" => white.extend(rectangle(&value).ok_or(RecordError::SetUp)?),
                "AE" => return Err(RecordError::SetUp),
                "PL" => (to_play, is_named) = (Some(value), true),
                _ => {}
            }
            if black.len() + white.len() > record.board.map_or(0, Shape::area) {
                return Err(RecordError::SetUp);
            }
        }
    }
    if black.is_empty() && white.is_empty() && !is_named {
        return Ok(());
    }
    let mark = |is_black: bool| {
        let black = record.black.unwrap_or(Mark::X);
        if is_black { black } else { black.other() }
    };
    let turn = mark(to_play.map_or(black.len() <= white.len(), |colour| colour == "b"));
    let mut stones = ByMark::default();
    for (points, is_black) in [(black, true), (white, false)] {
        let cells = points.into_iter().map(|(column, row)| record.board?.cell(column, row));
        stones[mark(is_black)] = cells.collect::<Option<_>>().ok_or(RecordError::SetUp)?;
    }
    record.set_up = Some((stones, turn));
    Ok(())
}

fn add_move(record: &mut Record, colour: &str, value: &str) -> Result<(), RecordError> {
    let (value, number) = (plain(value), record.next_number());
    let has_no_t = record.board.is_some_and(|board| board.columns() < 20);
    if value.is_empty() || value == "tt" && has_no_t {
        return Err(RecordError::Pass(number));
    }
    let starts_with_black =
        record.set_up.as_ref().is_none_or(|(_, turn)| Some(*turn) == record.black);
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
