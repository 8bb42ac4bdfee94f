//! A value that outlasts the visit.

use std::ops::Deref;

/// It notes being changed, so that nothing is copied or compared to learn whether to save.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stored<T> {
    value: T,
    is_changed: bool,
}

impl<T> Stored<T> {
    /// A value that is as the storage has it, and so is not written back.
    pub const fn new(value: T) -> Self {
        Self { value, is_changed: false }
    }

    pub const fn edit(&mut self) -> &mut T {
        self.is_changed = true;
        &mut self.value
    }

    /// Whether it has been edited since this was last asked.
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
