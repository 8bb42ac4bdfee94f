//! The fields for a board of any size.

use leptos::prelude::*;
use tictactoe::formats::size;
use tictactoe::rules::{Shape, ShapeError};
use tictactoe::wording::notices;

use super::button::Button;
use super::live;

const LABELS: [&str; 3] = ["Columns", "Rows", "Line length"];

#[component]
pub fn CustomSize(shape: Shape, choose: impl Fn(Shape) + Copy + Send + 'static) -> impl IntoView {
    let texts = [shape.columns(), shape.rows(), shape.line()]
        .map(|number| RwSignal::new(number.to_string()));
    let read = move || size::read(&texts[0].get(), &texts[1].get(), &texts[2].get());
    // A fault is named when a field is left or the board is asked for, not at
    // the "1" on the way to "15"; and it goes as soon as it is mended.
    let is_checking = RwSignal::new(false);
    let fault = move || read().err().filter(|_| is_checking.get());
    let check = move || is_checking.set(read().is_err());
    let submit = move || {
        check();
        read().into_iter().for_each(choose);
    };
    let field = move |index: usize| {
        let is_at_fault = move || fault().map(field_at_fault) == Some(index);
        view! {
            <label>
                <span>{LABELS[index]}</span>
                <input
                    type="text"
                    inputmode="numeric"
                    aria-invalid=live::flag(is_at_fault)
                    aria-describedby=live::attribute(move || is_at_fault().then_some("size-fault"))
                    prop:value=texts[index].get_untracked()
                    on:input=move |event| texts[index].set(event_target_value(&event))
                    on:change=move |_| check()
                    on:keydown=move |event| if event.key() == "Enter" { submit() }
                />
            </label>
        }
    };
    let message =
        |fault| view! { <p id="size-fault" role="alert">{notices::bad_size(fault)}</p> }.into_any();
    view! {
        <div class="custom">
            {(0..LABELS.len()).map(field).collect_view()}
            {Button::new("Apply", submit).class("primary").view()}
            {live::views(move || fault().map(message))}
        </div>
    }
}

const fn field_at_fault(fault: ShapeError) -> usize {
    match fault {
        ShapeError::Columns(_) => 0,
        ShapeError::Rows(_) => 1,
        ShapeError::Line(_) => 2,
    }
}
