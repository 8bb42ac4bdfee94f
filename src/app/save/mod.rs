//! The save. This folder is part of the frame, as it knows every feature. See `docs/formats.md`.
//!
//! | File | Its job |
//! |---|---|
//! | `parts.rs` | The format: which entry of the storage holds each part of the model |
//! | `sync.rs` | Outside the model: reads and writes the storage, and notices other tabs |
//! | `loading.rs` | Inside the model: takes in what was read, and says what has changed |
//! | `transfer.rs` | Export and Import |

mod loading;
mod parts;
mod sync;
mod transfer;

#[cfg(test)]
pub use parts::{Entry, read_old};
pub use parts::{LoadedParts, PLAY, Part, SaveStatus};
pub use sync::StorageSync;
