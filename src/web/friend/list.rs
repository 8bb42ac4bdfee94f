//! The matches to go back to.

use leptos::prelude::*;

use crate::app::Navigation;
use crate::app::chooser::Choice;
use crate::language::text;
use crate::web::controls::Button;
use crate::web::store::use_store;

#[component]
pub fn MatchList() -> impl IntoView {
    let matches = use_store().peek(|model| model.matches.summaries());
    let is_empty = matches.is_empty();
    let buttons = matches.into_iter().map(|(id, label)| {
        view! { <Button label sends=Navigation::Chosen(Choice::Match(id)) /> }
    });
    view! {
        <div class="matches" hidden=is_empty>
            <h3 prop:textContent=text("games.matches") />
            {buttons.collect_view()}
        </div>
    }
}
