//! The computer: its levels, and the advice that it gives.

mod advice;
mod chance;
mod instinct;
mod level;
mod limit;
mod pairing;
mod priority;
mod search;
mod solver;
mod symmetry;
mod thinking;
mod verdict;

pub use advice::{Hint, Mistake, Reason};
pub use level::Level;
pub use limit::{Clock, Limit};
pub use priority::priorities;
pub(crate) use solver::is_solvable;
pub use thinking::Engine;
pub use verdict::Verdict;
