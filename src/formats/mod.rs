//! Games as text, and the engine's protocols. Every game that is read is replayed through the
//! rules, so no format can hold an illegal one.

pub(crate) mod advice;
mod error;
pub(crate) mod fragment;
pub mod gomocup;
pub mod link;
pub mod moves;
pub(crate) mod pairing;
pub(crate) mod phrase;
pub(crate) mod records;
pub(crate) mod rule;
pub mod sealed;
pub mod size;
pub(crate) mod text;
pub(crate) mod typos;
pub mod worker;

pub use error::ReadError;
pub(crate) use error::quoting;
