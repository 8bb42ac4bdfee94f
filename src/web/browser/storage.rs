//! `localStorage`, which throws when it is blocked or full.

use leptos::prelude::window;

use crate::app::storage::{Storage, Unavailable};

pub struct BrowserStorage;

fn storage() -> Result<web_sys::Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        storage()?.get_item(key).map_err(|_| Unavailable)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        storage()?.set_item(key, text).map_err(|_| Unavailable)
    }
}
