//! The hash table that the search, the prover and the solver share.

/// A hash table of fixed size. A new entry replaces whatever was in its slot.
pub struct HashTable<Check, Value>(Vec<Option<(Check, Value)>>);

/// Where an entry goes, and how it is recognised there.
#[derive(Clone, Copy)]
pub struct TableKey<Check> {
    /// Its low bits choose the slot.
    pub hash: u64,
    /// Tells the entry from the others that share its slot.
    pub check: Check,
}

/// Checks only the high half of a Zobrist key, which keeps the search's entries to 16 bytes.
impl From<u64> for TableKey<u32> {
    fn from(hash: u64) -> Self {
        Self { hash, check: (hash >> 32) as u32 }
    }
}

impl<Check: Copy + PartialEq, Value: Copy> HashTable<Check, Value> {
    /// A table with 2 to the power `bits` slots.
    pub fn new(bits: u32) -> Self {
        Self(vec![None; 1 << bits])
    }

    pub fn get(&self, key: impl Into<TableKey<Check>>) -> Option<Value> {
        let TableKey { hash, check } = key.into();
        self.0[self.slot(hash)].filter(|&(stored, _)| stored == check).map(|(_, value)| value)
    }

    pub fn put(&mut self, key: impl Into<TableKey<Check>>, value: Value) {
        let TableKey { hash, check } = key.into();
        let slot = self.slot(hash);
        self.0[slot] = Some((check, value));
    }

    const fn slot(&self, hash: u64) -> usize {
        hash as usize & (self.0.len() - 1)
    }
}
