//! The controls of the puzzles.

mod all_puzzles;
mod toolbar;

pub use all_puzzles::AllPuzzles;
pub use toolbar::{PuzzleProgress, PuzzleToolbar};
