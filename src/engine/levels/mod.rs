//! How well the computer plays: the named levels, Auto's ranks, and the moves that need no search.

mod chance;
mod classic;
pub mod heuristic;
mod level;
mod novice;
mod rank;

pub use classic::priorities;
pub use level::Level;
pub use rank::{Rank, Strength, Style};
