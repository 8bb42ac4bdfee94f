//! Reading and writing what is stored. Each feature writes and reads its own lines.

mod backend;
mod change;
pub mod game_line;
mod lines;
mod stored;

pub use backend::{Storage, Unavailable};
pub use change::{Change, Merged, Rows, place_in_the_list};
pub use game_line::GameLine;
pub use lines::{
    Reader, Unreadable, VERSION, Writer, checksum, escaped, read_names, unescaped, value_of,
    write_names,
};
pub use stored::Stored;
