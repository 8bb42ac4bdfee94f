//! The board, which every place shares: where things go, what is selected, and what a cell shows.

mod demonstration;
pub mod geometry;
pub mod labels;
mod picture;
mod pieces;
pub mod reasons;
mod scene;
mod shown_result;
mod state;
#[cfg(test)]
mod tests;
mod view;
pub mod wording;

pub use demonstration::{Demonstration, Playback};
pub use picture::Picture;
pub use pieces::{MARKS, Piece, PieceSet, Pieces};
pub use scene::{Band, Note, Scene, has_room_for_all_sums};
pub use shown_result::ShownResult;
pub use state::{BoardState, Message};
#[cfg(test)]
pub use view::Drawings;
pub use view::{BoardView, CellState};
