//! The one kind of button, and the icons.

use std::sync::Arc;

use leptos::prelude::*;

use super::live::{self, Live};

pub mod icons {
    pub const NEW_GAME: &str = "M12 5v14M5 12h14";
    pub const RESTART: &str = "M5 13a7 7 0 1 0 2-5.9L4.5 9.5M4.5 4.5v5h5";
    pub const UNDO: &str = "M9 5 4.5 9.5 9 14M5 9.5h9.5a4.75 4.75 0 0 1 0 9.5H11";
    pub const REDO: &str = "M15 5l4.5 4.5L15 14M19 9.5H9.5a4.75 4.75 0 0 0 0 9.5H13";
    pub const HINT: &str = "M9.5 17v-1.5a6 6 0 1 1 5 0V17zM10 20.5h4";
    pub const REVIEW: &str = "M10.5 4.5a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5";
    pub const SHARE: &str = "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8";
    pub const SETTINGS: &str =
        "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0";
    pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
    pub const FIRST: &str = "M7 6v12M17 6l-6 6 6 6";
    pub const PREVIOUS: &str = "M15 6l-6 6 6 6";
    pub const NEXT: &str = "M9 6l6 6-6 6";
    pub const LAST: &str = "M17 6v12M7 6l6 6-6 6";
}

/// A button, described piece by piece. Its closures are boxed so that the
/// download holds one copy of this view, not one for each button.
pub struct Button {
    label: String,
    press: Box<dyn Fn() + Send>,
    icon: Option<&'static str>,
    class: &'static str,
    id: Option<&'static str>,
    enabled: Arc<dyn Fn() -> bool + Send + Sync>,
    expanded: Live<Option<bool>>,
}

impl Button {
    pub fn new(label: &str, press: impl Fn() + Send + 'static) -> Self {
        Self {
            label: label.into(),
            press: Box::new(press),
            icon: None,
            class: "",
            id: None,
            enabled: Arc::new(|| true),
            expanded: Box::new(|| None),
        }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn id(self, id: &'static str) -> Self {
        Self { id: Some(id), ..self }
    }

    pub fn enabled(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { enabled: Arc::new(enabled), ..self }
    }

    pub fn expanded(self, expanded: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { expanded: Box::new(move || Some(expanded())), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { label, press, icon, class, id, enabled, expanded } = self;
        let is_enabled = enabled.clone();
        // `aria-disabled`, because a button that became `disabled` would drop the focus.
        view! {
            <button
                type="button"
                id=id
                class=class
                aria-disabled=live::flag(move || !is_enabled())
                aria-expanded=live::attribute(move || expanded().map(|open| open.to_string()))
                on:click=move |_| if enabled() { press() }
            >
                {icon.map(|icon| view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=icon /></svg> })}
                <span>{label}</span>
            </button>
        }
        .into_any()
    }
}
