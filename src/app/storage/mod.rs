//! Reading and writing stored text. Each feature spells its own part.

mod lines;
mod slot;
mod stored;

pub use lines::{Reader, Unreadable, Writer, escaped, unescaped};
pub use slot::{Slot, Storage, Unavailable};
pub use stored::Stored;
