//! Reading and writing stored text. Each feature writes and reads its own lines.

mod backend;
mod lines;
mod stored;

pub use backend::{Storage, Unavailable};
pub use lines::{Reader, Unreadable, VERSION, Writer, checksum, escaped, unescaped};
pub use stored::Stored;
