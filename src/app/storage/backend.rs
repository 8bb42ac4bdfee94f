//! Where text is stored.

/// The storage is blocked or full.
pub struct Unavailable;

/// Text by key, as in the browser's `localStorage`.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Stores `text` under `key`. `None` removes the key.
    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable>;
}
