//! Games from other sites and programs. Each format is read by its own grammar. Text that does not
//! fit is refused, because skipping it could open a different game. See `docs/formats.md`.

mod address;
mod error;
mod list;
mod psq;
mod record;
pub mod sgf;
#[cfg(test)]
mod tests;
mod tokens;

use super::fragment;
use super::text::normalized;
use crate::rules::Shape;
pub use error::RecordError;
pub use record::OpenedRecord;
use record::Record;

pub const MAX_BYTES: usize = 1_000_000;

/// Reads a game in any of the formats. A record that names no board uses `current`, if its moves
/// fit.
pub fn read(text: &str, current: Shape) -> Result<OpenedRecord, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    if text.contains('\0') {
        return Err(RecordError::NotText);
    }
    let record = match in_a_known_format(text) {
        Some(record) => record?,
        None => list::read(&fragment::unescaped(fragment::of_address(text)))?,
    };
    record.open(current)
}

/// Whether a text may be one of our own links. A record is not one, even if it quotes a link.
pub fn may_be_a_link(text: &str) -> bool {
    text.len() <= MAX_BYTES
        && in_a_known_format(text).is_none()
        && fragment::unescaped(fragment::of_address(text)).contains('=')
}

/// Whether a fragment starts with a cell's name, as a bare list of moves does.
pub fn begins_with_a_move(text: &str) -> bool {
    let text = fragment::cleaned(text).unwrap_or_default();
    let mut rest = text.bytes().skip_while(|byte| !byte.is_ascii_lowercase());
    rest.nth(1).is_some_and(|second| second.is_ascii_digit())
}

/// Reads a text that shows which format it is in. `None` for any other text.
fn in_a_known_format(text: &str) -> Option<Result<Record, RecordError>> {
    let plain = normalized(text);
    sgf::read(text)
        .or_else(|| psq::read(&plain))
        .or_else(|| list::read_between_tags(&plain))
        .or_else(|| tokens::has_a_header(&plain).then(|| list::read(&plain)))
        .or_else(|| address::read(&fragment::unescaped(text)))
}
