//! Addresses that hold a whole game, from Gomocalc, PlayOK and RenjuPortal.

use super::error::RecordError;
use super::list;
use super::record::Record;
use super::remarks::Remark;
use crate::formats::ReadError;
use crate::formats::text::normalized;
use crate::rules::{Rule, Shape};

type ReadAddress = fn(&str) -> Result<Record, RecordError>;

pub const SITES: [&str; 3] = ["gomocalc.com", "playok.com", "renjuportal.com"];
const READERS: [ReadAddress; 3] = [gomocalc, playok, renju_portal];

/// Reads the first address of one of these sites in a text. `None` if the text has none.
pub fn read(text: &str) -> Option<Result<Record, RecordError>> {
    let mut addresses = SITES.iter().zip(READERS).flat_map(|(site, read)| {
        text.match_indices(site).map(move |(at, _)| (at + site.len(), read))
    });
    let (start, read) = addresses.clone().min_by_key(|&(start, _)| start)?;
    let end = SITES.iter().filter_map(|site| text[start..].find(site)).min();
    let own = end.map_or(&text[start..], |end| before_the_last_word(&text[start..start + end]));
    let has_more_games = addresses.nth(1).is_some();
    Some(read(own).map(|mut record| {
        record.remarks.note(Remark::MoreGames, has_more_games);
        record
    }))
}

/// The site of an address, if the text is one.
pub fn site(text: &str) -> Option<String> {
    let text = normalized(text.trim());
    let site = text.rsplit("://").next()?.split('/').next()?.trim_start_matches("www.");
    let is_an_address = text.contains("://") || site == "renju.net";
    (is_an_address && !text.contains(char::is_whitespace)).then(|| site.into())
}

/// Drops the last word, which is the beginning of the next address.
fn before_the_last_word(text: &str) -> &str {
    text.rsplit_once(char::is_whitespace).map_or(text, |(before, _)| before)
}

fn gomocalc(path: &str) -> Result<Record, RecordError> {
    list::read(path.split_once('#').ok_or(ReadError::NoMoves)?.1)
}

/// Reads the query's `g`. The fragment only says which move was on screen.
fn playok(path: &str) -> Result<Record, RecordError> {
    let game = value_of(path, "g").ok_or(ReadError::NoMoves)?;
    let (kind, moves) = game.split_once(['+', ' ']).ok_or(ReadError::NoMoves)?;
    if kind != "gm" {
        return Err(RecordError::OtherGame(kind.into()));
    }
    Ok(Record { board: Some(Shape::GOMOKU), rule: Some(Rule::ExactlyFive), ..list::read(moves)? })
}

/// Reads two hexadecimal digits for each move: its column and its row.
fn renju_portal(path: &str) -> Result<Record, RecordError> {
    let moves = value_of(path, "mvs").or(value_of(path, "mv")).ok_or(ReadError::NoMoves)?;
    let digits: Vec<_> = moves.chars().filter(|c| c.is_alphanumeric()).collect();
    let mut record =
        Record { board: Some(Shape::GOMOKU), rule: Some(Rule::Renju), ..Record::default() };
    record.remarks.note(Remark::RuleAssumed, true);
    for pair in digits.chunks(2) {
        let (written, digit) = (String::from_iter(pair), |at: usize| pair.get(at)?.to_digit(16));
        let (column, row) = digit(0).zip(digit(1)).ok_or_else(|| record.not_a_cell(&written))?;
        record.add(column as usize, row as usize, &written)?;
    }
    Ok(record)
}

fn value_of<'a>(path: &'a str, key: &str) -> Option<&'a str> {
    path.split(['?', '&', '#']).find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
}
