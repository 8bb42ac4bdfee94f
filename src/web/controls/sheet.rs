//! The frame round a sheet.

use leptos::prelude::*;

use super::button::Button;
use super::icons;
use crate::app::{Navigation, Sheet};
use crate::language::text;

#[component]
pub fn SheetFrame(sheet: Sheet, children: Children) -> impl IntoView {
    view! {
        <div class="hook">
            <section class="sheet" tabindex="-1" aria-labelledby="sheet-title">
                <div class="sheet-top">
                    <h2 id="sheet-title" prop:textContent=sheet.title() />
                    <Button label=text("button.close") sends=Navigation::CloseSheet icon=icons::CLOSE class="icon-only close" />
                </div>
                {children()}
            </section>
        </div>
    }
}
