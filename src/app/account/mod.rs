//! The one account of a game: all that the engine has found, in the game and in any move tried.
//!
//! Hints, outcomes and reviews keep no findings of their own. Each asks the account which look it
//! still needs, has the engine take that look, and reads the account again. So they cannot disagree.

mod kept;
mod node;
mod planning;
mod request;
mod state;
#[cfg(test)]
mod tests;
mod text;

pub use kept::KeptAccounts;
pub use node::{KnownMove, Node};
pub use planning::Wish;
pub use request::Request;
pub use state::Account;
