//! Everything that is written down or read back. Games are always replayed
//! through the rules, so no format can hold an illegal one.

pub(crate) mod fragment;
pub mod gomocup;
pub mod link;
pub(crate) mod match_text;
#[doc(hidden)]
pub mod messages;
mod moves;
#[doc(hidden)]
pub mod puzzles;
pub(crate) mod record;
mod rule;
pub mod save;
mod saved_round;
#[doc(hidden)]
pub mod size;
mod text;
mod typos;
pub(crate) mod worker;
