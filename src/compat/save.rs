//! A series by itself, as the text of a save of version 1 or 2. See `docs/formats.md`.

use crate::app::play::text;
use crate::app::save::{OLD_VERSION, read_old};
pub use crate::app::storage::Unreadable;
use crate::app::storage::{Reader, Writer};
use crate::series::Series;

/// The text to store.
pub fn write(series: &Series) -> String {
    let mut writer = Writer::new(OLD_VERSION);
    text::write_series(series, &mut writer);
    writer.finish()
}

/// Opens stored text.
///
/// # Errors
/// If any part of it cannot be read: a save opens whole or not at all.
pub fn read(text: &str) -> Result<Series, Unreadable> {
    let is_whole = read_old(text)?.is_whole;
    let games = text::read(&mut Reader::new(text, OLD_VERSION)?).filter(|_| is_whole);
    Ok(games.ok_or(Unreadable::Damaged)?.series)
}
