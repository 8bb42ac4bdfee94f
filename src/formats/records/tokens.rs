//! Splits a lower-case list of moves into tokens, and skips comments and variations.

use super::error::RecordError;
use super::remarks::{Remark, Remarks};
use super::sgf::DEEPEST;
use crate::rules::{Mark, Outcome};

/// X stands for the first player. `0-0` is a game that neither played to its end.
const RESULTS: [(&str, Option<Outcome>); 8] = [
    ("1-0", Some(Outcome::Won(Mark::X))),
    ("1:0", Some(Outcome::Won(Mark::X))),
    ("0-1", Some(Outcome::Won(Mark::O))),
    ("0:1", Some(Outcome::Won(Mark::O))),
    ("1/2-1/2", Some(Outcome::Draw)),
    ("0.5-0.5", Some(Outcome::Draw)),
    ("½-½", Some(Outcome::Draw)),
    ("0-0", None),
];
const DASHES: [char; 3] = ['-', '–', '—'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// As in `[Date "2005.03.16"]`.
    Header(&'a str, &'a str),
    Cell(&'a str),
    Word(&'a str),
    /// A number, and whether a sign such as a full stop follows and marks it as a move number.
    Number(&'a str, bool),
    /// `--`, which stands for no move.
    Gap,
    Result(Option<Outcome>),
}

pub struct Tokens<'a> {
    /// The text that has not been read yet.
    pub rest: &'a str,
    /// Whether comments or variations have been skipped.
    pub skipped: Remarks,
    has_met_a_cell: bool,
    is_after_a_number: bool,
}

pub fn has_a_header(text: &str) -> bool {
    first_headers(text).next().is_some()
}

/// The key and the value of each header in the first block of headers.
pub fn first_headers(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let first = text.match_indices('[').find_map(|(at, _)| header(&text[at..]));
    let headers = std::iter::successors(first, |(.., rest)| header(rest.trim_start()));
    headers.map(|(key, value, _)| (key, value))
}

impl<'a> Tokens<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self { rest: text, skipped: Remarks(0), has_met_a_cell: false, is_after_a_number: false }
    }

    pub fn next(&mut self) -> Result<Option<Token<'a>>, RecordError> {
        while let Some(first) = self.rest.chars().next() {
            if let Some(token) = self.token(first)? {
                self.has_met_a_cell |= matches!(token, Token::Cell(_));
                self.is_after_a_number = matches!(token, Token::Number(_, true));
                return Ok(Some(token));
            }
        }
        Ok(None)
    }

    /// Consumes `first` and the rest of its token. `None` for a separator, a comment or a
    /// variation.
    fn token(&mut self, first: char) -> Result<Option<Token<'a>>, RecordError> {
        let text = self.rest;
        if let Some((key, value, rest)) = header(text) {
            self.rest = rest;
            return Ok(Some(Token::Header(key, value)));
        }
        if let Some((result, rest)) = result(text) {
            self.rest = rest;
            return Ok(Some(Token::Result(result)));
        }
        self.rest = &text[first.len_utf8()..];
        match first {
            '{' => self.skip_comment()?,
            // Before the first move, a bracket encloses the list itself and is no variation.
            '(' if self.has_met_a_cell => self.skip_variation()?,
            // An annotation such as `$1`, which says how good a move was.
            '$' => self.rest = self.rest.trim_start_matches(is_digit),
            '0'..='9' => {
                self.rest = text.trim_start_matches(is_digit);
                let has_a_stop = self.rest.trim_start().starts_with(['.', ')', ':', '、', '。']);
                return Ok(Some(Token::Number(self.read_since(text), has_a_stop)));
            }
            // A word processor turns two hyphens into one long dash.
            _ if DASHES.contains(&first) => {
                self.rest = text.trim_start_matches(DASHES);
                let is_double = self.read_since(text).chars().count() == 2;
                let is_alone = self.is_after_a_number && self.rest.starts_with(char::is_whitespace);
                return Ok((is_double || is_alone && first != '-').then_some(Token::Gap));
            }
            _ if is_letter(first) => {
                self.rest = text.trim_start_matches(is_letter).trim_start_matches(is_digit);
                let word = self.read_since(text);
                let is_cell = matches!(word.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
                return Ok(Some(if is_cell { Token::Cell(word) } else { Token::Word(word) }));
            }
            _ => {}
        }
        Ok(None)
    }

    fn read_since(&self, earlier: &'a str) -> &'a str {
        &earlier[..earlier.len() - self.rest.len()]
    }

    fn skip_comment(&mut self) -> Result<(), RecordError> {
        self.skipped.note(Remark::Comments, true);
        self.rest = self.rest.split_once('}').ok_or(RecordError::CutShort)?.1;
        Ok(())
    }

    fn skip_variation(&mut self) -> Result<(), RecordError> {
        self.skipped.note(Remark::Variations, true);
        let mut depth = 1;
        while depth > 0 {
            let at = self.rest.find(['(', ')', '{']).ok_or(RecordError::CutShort)?;
            let sign = self.rest.as_bytes()[at];
            self.rest = &self.rest[at + 1..];
            match sign {
                b'(' if depth == DEEPEST => return Err(RecordError::TooDeep),
                b'(' => depth += 1,
                b')' => depth -= 1,
                _ => self.skip_comment()?,
            }
        }
        Ok(())
    }
}

/// Reads a header such as `[Date "2005"]`, and returns its key, its value and the rest of the text.
/// Square brackets of any other form may hold the moves themselves.
fn header(text: &str) -> Option<(&str, &str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let after_key = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let key = Some(&text[..text.len() - after_key.len()]).filter(|key| !key.is_empty())?;
    let is_quote = |c| matches!(c, '"' | '“' | '”' | '„');
    let (value, rest) = after_key.trim_start().strip_prefix(is_quote)?.split_once(is_quote)?;
    Some((key, value, rest.split_once(']').map_or("", |(_, rest)| rest)))
}

/// The result that a text begins with, and the rest of the text.
pub fn result(text: &str) -> Option<(Option<Outcome>, &str)> {
    RESULTS.iter().find_map(|&(result, outcome)| {
        let mut rest = text.chars();
        let is_alike = |own| {
            rest.next().is_some_and(|found| found == own || own == '-' && DASHES.contains(&found))
        };
        result.chars().all(is_alike).then_some((outcome, rest.as_str()))
    })
}

const fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Whether `c` is a Latin, Greek or Cyrillic letter. These can look like a cell's letter, so they
/// must be reported rather than skipped.
const fn is_letter(c: char) -> bool {
    matches!(c, 'a'..='z' | 'À'..='ӿ' | char::REPLACEMENT_CHARACTER) && c != '×'
}
