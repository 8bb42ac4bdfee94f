//! What the player should be told about a record that has opened.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The text held further games, which were not opened.
    MoreGames,
    Variations,
    Comments,
    /// A player's name was in an encoding that the file does not name.
    UnreadableNames,
    /// The record does not say which rule it was played under.
    RuleAssumed,
}

/// A set of remarks, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Remarks(pub u8);

impl Remarks {
    pub const fn has(self, remark: Remark) -> bool {
        self.0 >> remark as u8 & 1 == 1
    }

    /// Adds the remark, if it `applies`.
    pub const fn note(&mut self, remark: Remark, applies: bool) {
        self.0 |= (applies as u8) << remark as u8;
    }
}
