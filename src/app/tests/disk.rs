//! A stand-in for `localStorage`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use crate::app::storage::{Storage, Unavailable};

#[derive(Clone, Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    quota: Option<usize>,
}

/// A clone is a copy, as in another browser. Tabs [`share`](Self::share) one.
#[derive(Default)]
pub struct Disk(Rc<RefCell<Contents>>);

impl Clone for Disk {
    fn clone(&self) -> Self {
        Self(Rc::new(self.0.borrow().clone().into()))
    }
}

impl Disk {
    pub fn share(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn put(&self, key: &str, text: &str) {
        self.0.borrow_mut().texts.insert(key.into(), text.into());
    }

    pub fn texts(&self) -> BTreeMap<String, String> {
        self.0.borrow().texts.clone()
    }

    /// Limits the room that is left, in characters. `None` lifts the limit.
    pub fn leave_room(&self, room: Option<usize>) {
        let used = size(&self.texts());
        self.0.borrow_mut().quota = room.map(|room| used + room);
    }
}

fn size(texts: &BTreeMap<String, String>) -> usize {
    texts.iter().map(|(key, text)| key.len() + text.len()).sum()
}

impl Storage for Disk {
    fn keys(&self) -> Vec<String> {
        self.0.borrow().texts.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().texts.get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        let Contents { texts, quota } = &mut *self.0.borrow_mut();
        let old = texts.remove(key);
        let fits = quota
            .is_none_or(|quota| size(texts) + text.map_or(0, |it| key.len() + it.len()) <= quota);
        let kept = if fits { text.map(String::from) } else { old };
        texts.extend(kept.map(|text| (key.into(), text)));
        fits.then_some(()).ok_or(Unavailable)
    }
}
