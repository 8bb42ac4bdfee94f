//! Games as text, and the engine's protocols. Games are always replayed
//! through the rules, so no format can hold an illegal one.

pub(crate) mod advice;
mod error;
pub(crate) mod fragment;
pub mod gomocup;
pub mod link;
pub(crate) mod moves;
pub(crate) mod pairing;
pub(crate) mod records;
pub(crate) mod rule;
#[doc(hidden)]
pub mod size;
mod text;
pub(crate) mod typos;
pub(crate) mod worker;

pub use crate::compat::save;
#[doc(hidden)]
pub use crate::compat::{messages, puzzles};
pub(crate) use error::{ReadError, say_quoting};
