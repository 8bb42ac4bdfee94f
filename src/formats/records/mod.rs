//! Games from other sites and programs. Each format is read by its own grammar. Text that does not
//! fit is refused, because skipping it could open a different game. See `docs/formats.md`.

mod address;
mod encoding;
mod error;
mod list;
mod psq;
mod record;
mod remarks;
mod renju_net;
pub mod reply;
mod rule_names;
pub mod sgf;
#[cfg(test)]
mod tests;
mod tokens;

use super::fragment;
use super::text::normalized;
use crate::rules::Shape;
pub use encoding::named_encoding;
pub use error::RecordError;
pub use record::OpenedRecord;
use record::Record;
pub use remarks::{Remark, Remarks};

pub const MAX_BYTES: usize = 1_000_000;

/// Reads a game in any of the formats. A record that names no board uses the first of the `usual`
/// ones that its moves fit.
pub fn read(text: &str, usual: &[Shape]) -> Result<OpenedRecord, RecordError> {
    if text.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    if text.trim_start_matches(char::REPLACEMENT_CHARACTER).starts_with("RenLib") {
        return Err(RecordError::RenLib);
    }
    // Old programs pad a file with NUL, or end it with Ctrl-Z.
    let text = text.trim_end_matches(|c: char| c.is_control() || c.is_whitespace());
    if text.contains('\0') {
        return Err(RecordError::NotText);
    }
    let record = in_a_known_format(text).unwrap_or_else(|| read_bare_list(text));
    match text.contains(char::REPLACEMENT_CHARACTER) {
        true => encoding::salvage(record)?.open(usual),
        false => record?.open(usual),
    }
}

fn read_bare_list(text: &str) -> Result<Record, RecordError> {
    let list = list::read(&fragment::unescaped(fragment::of_address(text)));
    let site = address::site(text)
        .filter(|_| !list.as_ref().is_ok_and(|list| !list.cells.is_empty()) && !text.contains('#'));
    site.map_or(list, |site| Err(RecordError::Address(site)))
}

/// Whether a text may be one of our own links. A record is not one, even if it quotes a link.
pub fn may_be_a_link(text: &str) -> bool {
    text.len() <= MAX_BYTES
        && !shows_a_known_format(text)
        && fragment::unescaped(fragment::of_address(text)).contains('=')
}

/// Whether [`in_a_known_format`] would read a text. The page asks this, and does without the readers.
fn shows_a_known_format(text: &str) -> bool {
    let (plain, unescaped) = (normalized(text), fragment::unescaped(text));
    sgf::first_tree(text).is_some()
        || psq::has_the_heading(text)
        || plain.contains(renju_net::MOVES_TAG)
        || tokens::has_a_header(&plain)
        || address::SITES.iter().any(|site| unescaped.contains(site))
}

/// Whether a fragment starts with a cell's name, as a bare list of moves does.
pub fn begins_with_a_move(text: &str) -> bool {
    let text = fragment::cleaned(text).unwrap_or_default();
    let mut rest = text.bytes().skip_while(|byte| !byte.is_ascii_lowercase());
    rest.nth(1).is_some_and(|second| second.is_ascii_digit())
}

/// Reads a text that shows which format it is in. `None` for any other text.
fn in_a_known_format(text: &str) -> Option<Result<Record, RecordError>> {
    sgf::read(text)
        .or_else(|| psq::read(text))
        .or_else(|| renju_net::read(text))
        .or_else(|| tokens::has_a_header(&normalized(text)).then(|| list::read_with_headers(text)))
        .or_else(|| address::read(&fragment::unescaped(text)))
}
