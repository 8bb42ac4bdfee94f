//! The XML of renju.net: one `<game>`, or a database in which games name their rule, players and
//! tournament by id.

use super::error::RecordError;
use super::list;
use super::record::Record;
use super::remarks::Remark;
use crate::formats::text::normalized;
use crate::rules::{Ending, Mark, Outcome, Rule, Shape};

/// The `category` of a rule that is gomoku, which the site's players play as exactly five.
const GOMOKU: &str = "2";

pub const MOVES_TAG: &str = "<move>";

/// Reads the first game. `None` if the text has no `<move>`.
pub fn read(text: &str) -> Option<Result<Record, RecordError>> {
    let plain = normalized(text);
    let (before, rest) = plain.split_once(MOVES_TAG)?;
    let Some((moves, rest)) = rest.split_once("</move>") else {
        return Some(Err(RecordError::CutShort));
    };
    Some(list::read(&moves.replace('\n', " ")).map(|mut record| {
        record.board = Some(Shape::GOMOKU);
        record.remarks.note(Remark::MoreGames, rest.contains(MOVES_TAG));
        if let Some(game) = tags(before, "<game ").last() {
            read_about(&mut record, game, text);
        }
        record
    }))
}

fn read_about(record: &mut Record, game: &str, database: &str) {
    let look_up = |start, key| {
        let id = attribute(game, key)?;
        tags(database, start).find(|tag| attribute(tag, "id") == Some(id))
    };
    if attribute(game, "rule").is_some() {
        let category = look_up("<rule ", "rule").and_then(|rule| attribute(rule, "category"));
        record.rule = Some(if category == Some(GOMOKU) { Rule::ExactlyFive } else { Rule::Renju });
        // Without the database's list, the id might be that of one of its few gomoku rules.
        record.remarks.note(Remark::RuleAssumed, category.is_none());
    }
    for (mark, key) in [(Mark::X, "black"), (Mark::O, "white")] {
        let part = |name| {
            look_up("<player ", key).and_then(|player| attribute(player, name)).unwrap_or("")
        };
        let name = format!("{} {}", part("name"), part("surname"));
        record.set_name(
            mark,
            &name.replace("&apos;", "'").replace("&quot;", "\"").replace("&amp;", "&"),
        );
    }
    let year = look_up("<tournament ", "tournament").and_then(|event| attribute(event, "year"));
    record.set_date(year.unwrap_or(""));
    let outcome = match attribute(game, "bresult") {
        Some("1") => Some(Outcome::Won(Mark::X)),
        Some("0") => Some(Outcome::Won(Mark::O)),
        Some("0.5") => Some(Outcome::Draw),
        _ => None,
    };
    record.ending = outcome.map(Ending::Stated);
}

/// The attributes of each tag that begins with `start`.
fn tags<'a>(text: &'a str, start: &'static str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(|rest| rest.split('>').next())
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let mut parts = tag.split(['"', '“', '”']);
    loop {
        let (key, value) = (parts.next()?, parts.next()?);
        if key.trim_matches(|c: char| c == '=' || c.is_whitespace()) == name {
            return Some(value);
        }
    }
}
