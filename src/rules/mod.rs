//! What is legal and who has won. Nothing here knows of players or screens.

mod board;
mod cell;
mod ending;
mod game;
mod line;
mod mark;
mod set_up;
mod shape;
mod symmetry;

pub use board::Board;
pub use cell::Cell;
pub use ending::Ending;
pub use game::{Game, IllegalMove, Outcome};
pub(crate) use game::{check_free, is_winning};
pub use line::{Direction, Line};
pub use mark::{ByMark, Mark};
pub use shape::{Shape, ShapeError};
pub use symmetry::Symmetry;
