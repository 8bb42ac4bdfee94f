//! Sheets: panels that open on request, and leave the game playable behind them.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::button::{Button, icons};
use crate::web::browser::dom;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Settings,
    Share,
}

impl Sheet {
    /// Also the id of the button that opens it.
    const fn title(self) -> &'static str {
        match self {
            Self::Settings => "Settings",
            Self::Share => "Share",
        }
    }
}

/// Which sheet is open, if any.
#[derive(Clone, Copy)]
pub struct Sheets(RwSignal<Option<Sheet>>);

impl Sheets {
    pub fn new() -> Self {
        let sheets = Self(RwSignal::new(None));
        dom::listen("keydown", move |event| {
            if event.unchecked_ref::<KeyboardEvent>().key() == "Escape" {
                sheets.close();
            }
        });
        dom::listen("click", move |event| {
            if sheets.open().is_some() && dom::is_inside(&event, ".stage") {
                sheets.0.set(None);
            }
        });
        sheets
    }

    pub fn open(self) -> Option<Sheet> {
        self.0.get()
    }

    fn close(self) {
        if let Some(sheet) = self.open() {
            self.0.set(None);
            dom::focus(sheet.title());
        }
    }

    /// The button that opens and closes a sheet.
    pub fn button(self, sheet: Sheet) -> Button {
        let is_open = move || self.open() == Some(sheet);
        let toggle = move || {
            self.0.set((!is_open()).then_some(sheet));
            dom::focus_when_drawn("sheet".into());
        };
        Button::new(sheet.title(), toggle).id(sheet.title()).expanded(is_open)
    }

    pub fn frame(self, sheet: Sheet, content: AnyView) -> AnyView {
        view! {
            <section class="sheet" id="sheet" tabindex="-1" aria-labelledby="sheet-title">
                <h2 id="sheet-title">{sheet.title()}</h2>
                {content}
                {Button::new("Close", move || self.close()).icon(icons::CLOSE).class("icon-only close").view()}
            </section>
        }.into_any()
    }
}
