//! The storage, and one key in it that other tabs may write to.

/// The storage is blocked or full.
pub struct Unavailable;

/// Text by key, as in the browser's `localStorage`.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
}

/// One key of the storage.
pub struct Slot {
    pub key: String,
    /// The text that this tab last read or wrote. Any other is another tab's.
    pub known: Option<String>,
    /// What is there must not be written over.
    pub hands_off: bool,
}

impl Slot {
    pub const fn new(key: String) -> Self {
        Self { key, known: None, hands_off: false }
    }

    pub fn read_if_changed(&mut self, storage: &impl Storage) -> Option<String> {
        let text = storage.get(&self.key).ok()?;
        if text == self.known {
            return None;
        }
        self.hands_off = false;
        self.known.clone_from(&text);
        text
    }

    pub fn write(&mut self, storage: &impl Storage, text: String) -> Result<(), Unavailable> {
        if self.known.as_ref() != Some(&text) {
            storage.set(&self.key, &text)?;
            self.known = Some(text);
        }
        Ok(())
    }
}
