//! The library: every game and review, in the browser's database. This is the part that is in the
//! model, which is the queue of changes that the database has yet to confirm.

mod queue;

pub use queue::{ENTRY, ImportCounts, Library, Purpose, RETRY_MILLIS, entry, read_entry};
