//! Readers for saves and exports of versions 1 to 3. Nothing writes these forms any more.

mod game;
mod play;
mod round;

pub use game::read_game;
pub use play::read_play;
