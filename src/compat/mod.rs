//! What exists only because a release offered it. Each part is re-exported at its old path.

mod english;
mod marks;
pub mod messages;
pub mod save;
pub mod wording;

/// The list of puzzles.
pub mod puzzles {
    #[cfg(feature = "tuner")]
    pub use crate::app::puzzle::maker::make;
}
