//! A value that is saved.

use std::ops::Deref;

/// A value with a dirty flag, so that nothing is copied or compared to learn whether to save it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stored<T> {
    value: T,
    is_changed: bool,
}

impl<T> Stored<T> {
    /// Wraps a value that the storage already has, and that need not be written back.
    pub const fn new(value: T) -> Self {
        Self { value, is_changed: false }
    }

    pub const fn edit(&mut self) -> &mut T {
        self.is_changed = true;
        &mut self.value
    }

    /// Returns whether the value has been edited since the last call.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.is_changed)
    }
}

impl<T> Deref for Stored<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}
