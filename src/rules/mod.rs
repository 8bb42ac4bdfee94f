//! What is legal and who has won. Nothing here knows of players or screens.

mod board;
mod cell;
mod dead_draw;
mod ending;
mod game;
mod line;
mod mark;
mod renju;
mod rule;
mod set_up;
mod shape;
mod symmetry;

pub use board::Board;
pub use cell::Cell;
pub use ending::{Ending, Outcome};
pub use game::{Game, IllegalMove};
pub(crate) use game::{check_free, is_winning};
pub use line::{Direction, Line};
pub use mark::{ByMark, Mark};
pub use renju::Foul;
pub use rule::Rule;
pub use shape::{Shape, ShapeError};
pub use symmetry::Symmetry;
