//! A value with the time at which it was set, so that of two devices' values the later can stand.

/// Ordered by time, and then by value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Dated<T> {
    /// In seconds since 1970. It is 0 for a default, and for a value from an older save.
    pub at: u64,
    pub value: T,
}

impl<T> Dated<T> {
    /// The `value` that replaces this one. It is the later of the two even if the clock was set back.
    pub fn followed_by(&self, value: T, now: u64) -> Self {
        Self { at: now.max(self.at.saturating_add(1)), value }
    }
}
