//! Games from elsewhere. Each format is read by its own grammar, and what does not fit that is
//! refused, since to pass it over could open another game. See `docs/formats.md`.

mod address;
mod error;
mod list;
mod psq;
mod record;
pub mod sgf;
#[cfg(test)]
mod tests;
mod tokens;

use super::text::folded;
use super::{ReadError, fragment};
use crate::rules::Shape;
pub use error::RecordError;
pub use record::Opened;
use record::Record;

pub const MOST_BYTES: usize = 1_000_000;

/// Reads a game in any of the formats. One that names no board is played on the `current` one, if it fits.
pub fn read(text: &str, current: Shape) -> Result<Opened, RecordError> {
    if text.len() > MOST_BYTES {
        return Err(RecordError::TooLarge);
    }
    if text.contains('\0') {
        return Err(RecordError::NotText);
    }
    let record = match in_a_known_format(text) {
        Some(record) => record?,
        None => list::read(&fragment::unescaped(fragment::within(text)))?,
    };
    record.open(current)
}

/// Whether a text may be one of our own links. A record may quote anything, a link too.
pub fn may_be_a_link(text: &str) -> bool {
    text.len() <= MOST_BYTES
        && in_a_known_format(text).is_none()
        && fragment::unescaped(fragment::within(text)).contains('=')
}

/// Whether a fragment that has no key of a link begins as a list of moves would.
pub fn begins_with_a_move(text: &str) -> bool {
    let text = fragment::tidied(text).unwrap_or_default();
    let mut rest = text.bytes().skip_while(|byte| !byte.is_ascii_lowercase());
    rest.nth(1).is_some_and(|second| second.is_ascii_digit())
}

/// `None` if nothing says which format it is.
fn in_a_known_format(text: &str) -> Option<Result<Record, RecordError>> {
    let plain = folded(text);
    sgf::read(text)
        .or_else(|| psq::read(&plain))
        .or_else(|| list::read_between_tags(&plain))
        .or_else(|| tokens::has_a_header(&plain).then(|| list::read(&plain)))
        .or_else(|| address::read(&fragment::unescaped(text)))
}

fn not_a_cell(record: &Record, text: &str) -> RecordError {
    ReadError::NotACell { number: record.next_number(), text: text.into() }.into()
}
