//! The controls of a match, and the list of matches.

mod list;
mod toolbar;

pub use list::MatchList;
pub use toolbar::MatchToolbar;
