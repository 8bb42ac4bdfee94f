//! The controls of a match, and the list of matches.

mod invitation;
mod list;
mod toolbar;

pub use invitation::{ChangeSide, Invitation};
pub use list::{MatchList, WaitingCount};
pub use toolbar::MatchToolbar;
