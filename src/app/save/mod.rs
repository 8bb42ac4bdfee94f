//! The save. This folder is part of the frame, as it knows every feature. See `docs/formats.md`.
//!
//! | File | Its job |
//! |---|---|
//! | `parts.rs` | The format: which entry of the storage holds each part of the model |
//! | `sync.rs` | Outside the model: reads and writes the storage, and notices other tabs |
//! | `loading.rs` | Inside the model: takes in what was read, and says what has changed |
//! | `transfer.rs` | Export, Import and migration, which share one merge |
//! | `old/` | Readers for versions 1 to 3 |

mod loading;
mod old;
mod parts;
mod sync;
mod transfer;

#[cfg(test)]
pub use parts::{ALL_IN_ONE, Entry};
pub use parts::{Contents, PLAY, Part};
pub use sync::StorageSync;
