//! A file's encoding. The browser decodes the file by the encoding that the file names, and
//! nothing is guessed. A byte that could not be decoded arrives here as U+FFFD.

use super::error::RecordError;
use super::record::Record;
use super::remarks::Remark;
use crate::rules::Mark;

/// The encoding that SGF's `CA` or XML's declaration names. `text` is the file read as UTF-8, which
/// leaves those letters as they are.
pub fn named_encoding(text: &str) -> Option<&str> {
    let between = |start, end| Some(text.split_once(start)?.1.split_once(end)?.0.trim());
    between("CA[", ']').or_else(|| between(" encoding=\"", '"'))
}

/// What can be trusted of a record from a file that could not all be decoded: its moves, if the
/// syntax held, and any name that is plain ASCII.
pub fn salvage(record: Result<Record, RecordError>) -> Result<Record, RecordError> {
    let mut record = record.map_err(|_| RecordError::Encoding)?;
    for mark in Mark::BOTH {
        if !record.names[mark].is_ascii() {
            record.names[mark].clear();
            record.remarks.note(Remark::UnreadableNames, true);
        }
    }
    Ok(record)
}

/// Whether a `\` might be the second byte of a character that could not be decoded, as it
/// can be in Shift_JIS, Big5 and GBK. Taking it for an escape would swallow the next move.
pub fn may_hide_a_backslash(text: &str) -> bool {
    let follows_a_foreign_byte =
        |(at, _): (usize, _)| !text[..at].ends_with(|c: char| c.is_ascii());
    text.contains(char::REPLACEMENT_CHARACTER)
        && text.match_indices('\\').any(follows_a_foreign_byte)
}
