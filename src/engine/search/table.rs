//! A table of fixed size, by a position's key. A new position takes the slot of an old one.

pub struct Table<T>(Vec<Option<(u32, T)>>);

impl<T: Copy> Table<T> {
    /// Room for 2 to the power `bits` positions.
    pub fn new(bits: u32) -> Self {
        Self(vec![None; 1 << bits])
    }

    pub fn get(&self, key: u64) -> Option<T> {
        let (slot, check) = self.locate(key);
        self.0[slot].filter(|&(stored, _)| stored == check).map(|(_, found)| found)
    }

    pub fn put(&mut self, key: u64, found: T) {
        let (slot, check) = self.locate(key);
        self.0[slot] = Some((check, found));
    }

    /// The low bits of a key choose its slot, and the high bits tell it from
    /// the other keys that share the slot.
    fn locate(&self, key: u64) -> (usize, u32) {
        (key as usize & (self.0.len() - 1), (key >> 32) as u32)
    }
}
