//! The select `Rule`, with a line that explains the rule in force.

use leptos::prelude::*;

use crate::app::Message;
use crate::app::board::wording::rule_name;
use crate::language::text;
use crate::rules::Rule;
use crate::web::controls::Select;
use crate::web::store::use_store;

/// The message key of each playable rule's explanation.
const HELP: [&str; Rule::PLAYABLE.len()] =
    ["rules.freestyle-help", "rules.exact-help", "rules.renju-help"];

/// Shows nothing on a board that has no choice of rules.
#[component]
pub fn RuleField() -> impl IntoView {
    let store = use_store();
    let chosen = store.select(|model| {
        let shape = Some(model.game().shape()).filter(|shape| shape.is_gomoku())?;
        Rule::PLAYABLE.iter().position(|&rule| rule == shape.rule())
    });
    view! {
        <Show when=move || chosen.get().is_some()>
            <Select
                label=text("rules.rule")
                options=Rule::PLAYABLE.map(|rule| rule_name(rule).into()).into()
                chosen
                on_choice=move |index: usize| store.dispatch(Message::RuleChosen(Rule::PLAYABLE[index]))
            />
            <p class="help" prop:textContent=move || text(HELP[chosen.get().unwrap_or(0)]) />
        </Show>
    }
}
