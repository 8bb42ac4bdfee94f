//! What the engine tells a person: the best move and its chances, a win played out, the threats on
//! the board, and a puzzle's defence.

mod analysis;
mod defence;
mod motif;
mod play_out;
mod reason;
mod short_win;

pub use analysis::Advice;
pub use defence::{Defence, DefenceResult, MAX_PUZZLE_MOVES, PUZZLE_WORK};
pub use motif::{Motif, MoveEffect, Run, standing_threats, strongest_line};
pub use reason::Reason;
pub use short_win::SHORT_WIN;
