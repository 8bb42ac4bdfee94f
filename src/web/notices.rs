//! The alerts on show: at most one on each topic.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Loading,
    Saving,
    Link,
    Engine,
    Name,
}

#[derive(Clone, Copy)]
pub struct Notices(RwSignal<Vec<(Topic, String)>>);

impl Notices {
    pub fn new() -> Self {
        Self(RwSignal::new(Vec::new()))
    }

    pub fn all(self) -> Vec<(Topic, String)> {
        self.0.get()
    }

    pub fn show(self, topic: Topic, text: &str) {
        self.clear(topic);
        self.0.write().push((topic, text.into()));
    }

    pub fn clear(self, topic: Topic) {
        // Every save clears a topic, so only a real change wakes the alerts.
        if self.0.read().iter().any(|&(shown, _)| shown == topic) {
            self.0.write().retain(|&(shown, _)| shown != topic);
        }
    }
}
