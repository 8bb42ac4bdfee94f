//! The computer: its levels, and the advice that it gives.
//!
//! [`Engine`] hands each question to the solver, the prover or the search, and keeps what they learn.

mod advice;
mod choosing;
mod levels;
mod openings;
mod prover;
mod solver;
mod solving;
mod table;
mod verdict;

// The trainer in `tools/` drives the search and the network directly.
#[expect(missing_docs, reason = "public only for the project's own tools")]
pub mod budget;
#[expect(missing_docs, reason = "public only for the project's own tools")]
pub mod network;
#[expect(missing_docs, reason = "public only for the project's own tools")]
pub mod position;
#[expect(missing_docs, reason = "public only for the project's own tools")]
pub mod search;

pub use advice::{
    Advice, Defence, DefenceResult, MAX_PUZZLE_MOVES, PUZZLE_WORK, Reason, SHORT_WIN,
};
pub(crate) use advice::{Motif, MoveEffect, Run, standing_threats, strongest_line};
pub use budget::{Clock, Limit};
pub use choosing::Engine;
pub use levels::heuristic::by_heuristic;
pub use levels::{Level, Rank, Strength, priorities};
pub(crate) use openings::{even_opening, has_even_openings};
pub(crate) use solver::is_solvable;
pub(crate) use verdict::Thinking;
pub use verdict::Verdict;
