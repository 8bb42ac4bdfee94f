//! The controls of the puzzles.

mod all_puzzles;
mod card;

pub use all_puzzles::AllPuzzles;
pub use card::PuzzleCard;
