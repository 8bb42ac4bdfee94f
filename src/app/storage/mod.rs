//! Reading and writing stored text. Each feature spells its own part.

mod backend;
mod lines;
mod stored;

pub use backend::{Storage, Unavailable};
pub use lines::{Reader, Unreadable, VERSION, Writer, checksum, escaped, unescaped};
pub use stored::Stored;
