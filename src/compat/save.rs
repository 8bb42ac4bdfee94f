//! A series by itself, as the text of a save. See `docs/formats.md`.

use crate::app::play::OwnGames;
use crate::app::save;
pub use crate::app::storage::Unreadable;
use crate::series::Series;

/// The text to store.
pub fn write(series: &Series) -> String {
    let games = OwnGames { series: series.clone(), ..OwnGames::default() };
    save::write(&games, false, &Default::default(), &Default::default())
}

/// Opens stored text.
///
/// # Errors
/// If any part of it cannot be read: a save opens whole or not at all.
pub fn read(text: &str) -> Result<Series, Unreadable> {
    Ok(save::read(text)?.games.series)
}
