//! `localStorage` and `sessionStorage`, which throw when they are blocked or full.

use leptos::prelude::window;
use web_sys::js_sys::Reflect;

use crate::app::storage::{Storage, Unavailable};

pub enum BrowserStorage {
    /// `localStorage`, which every tab shares and which lasts.
    Local,
    /// `sessionStorage`, which is this tab's own and lasts through a reload.
    Session,
    /// For an embedded page: always empty, and discards what is written.
    Absent,
}

impl BrowserStorage {
    fn open(&self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage().ok()?,
            Self::Session => window().session_storage().ok()?,
            Self::Absent => None,
        }
    }
}

impl Storage for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        (0..).map_while(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Unavailable> {
        if let Self::Absent = self {
            return Ok(());
        }
        let storage = self.open().ok_or(Unavailable)?;
        let done =
            text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text));
        done.map_err(|_| Unavailable)
    }
}

/// Whether this is Safari, or another browser on an iPhone, with the page not installed. Those erase
/// a site's storage after seven days without a visit. No feature tells of that, so the name must.
pub fn expires() -> bool {
    let navigator = window().navigator();
    let name = navigator.user_agent().unwrap_or_default();
    let is_installed =
        Reflect::get(&navigator, &"standalone".into()).is_ok_and(|it| it.is_truthy());
    name.contains("Safari/") && !name.contains("Chrome/") && !is_installed
}
