//! What the engine tells a person: hints, outcomes, judgements of moves, and a puzzle's defence.

mod analysis;
mod best_moves;
mod cache;
mod defence;
mod hint;
mod judgement;
mod motif;
mod play_out;
mod reason;

pub use best_moves::BEST_MOVES;
pub use cache::AnalysisCache;
pub use defence::{Defence, DefenceResult, MAX_PUZZLE_MOVES, PUZZLE_WORK};
pub use judgement::{Judgement, PROVED_LEAD};
pub use motif::{Motif, MoveEffect, Run, standing_threat};
pub use play_out::Advice;
pub use reason::Reason;
