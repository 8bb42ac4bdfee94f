//! The matches that a device remembers.

use super::Record;

const MOST_MATCHES: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The one last opened or changed comes first.
    pub all: Vec<Record>,
    /// Whether the player was last in that one, and so a reload returns to it.
    pub is_first_open: bool,
}

impl Records {
    pub fn find(&self, id: &str) -> Option<&Record> {
        self.all.iter().find(|record| record.state.id == id)
    }

    /// Notes the match that is on screen.
    pub fn keep(&mut self, record: Record) {
        self.all.retain(|kept| kept.state.id != record.state.id);
        self.all.insert(0, record);
        self.all.truncate(MOST_MATCHES);
        self.is_first_open = true;
    }
}
