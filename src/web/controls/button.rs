//! The one kind of button, and a row of those that the model puts on offer.

use std::mem::discriminant;

use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;
use leptos::tachys::view::keyed::keyed;

use super::icons::Icon;
use crate::app::Message;
use crate::app::screen::Control;
use crate::language::text;
use crate::web::store::{unsubscribe_on_cleanup, use_store};

/// A button that sends a message.
#[component]
pub fn Button(
    /// The message key of the label. The icon and the styles go by this key too.
    key: &'static str,
    #[prop(into)] sends: Message,
    /// The label, if its message has placeholders.
    #[prop(optional)]
    label: Option<String>,
    #[prop(optional)] class: &'static str,
    #[prop(optional)] id: Option<&'static str>,
    /// Anything to show after the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (store, opens) = (use_store(), sends.sheet_opened());
    view! {
        <button
            type="button"
            id=id.or(opens.map(|sheet| sheet.opener()))
            class=class
            title=(class == "icon-only").then(|| text(key))
            data-key=key
            aria-haspopup=opens.map(|_| "dialog")
            on:click=move |_| store.dispatch(sends.clone())
        >
            <Icon key />
            <span prop:textContent=label.unwrap_or_else(|| text(key).into()) />
            {children.map(|children| children())}
        </button>
    }
}

/// Buttons that come and go. One that stays keeps its element, and so keeps the focus.
#[component]
pub fn Controls(controls: Memo<Vec<Control<Message>>>) -> impl IntoView {
    let store = use_store();
    let is_primary = move |key| {
        unsubscribe_on_cleanup(ArcMemo::from(controls));
        controls.read().iter().any(|each| each.key == key && each.is_primary)
    };
    // One label may send another feature's message in another place.
    let identity = |control: &Control<Message>| (control.key, discriminant(&control.sends));
    // This is `<For>`, but with no parent for each button's owner. A parent would keep a little of
    // every button that it has ever had, and the toolbar lasts as long as the page.
    let button = move |_, Control { key, sends, .. }: Control<Message>| {
        let owner = Owner::default();
        let view = owner.with(|| {
            provide_context(store);
            view! { <Button key sends class:primary=move || is_primary(key) /> }
        });
        (drop, OwnedView::new_with_owner(view, owner))
    };
    move || keyed(controls.get(), identity, button)
}
