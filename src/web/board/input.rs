//! Turns the board's clicks, taps and keys into messages.

use leptos::ev::{Event, KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use web_sys::Element;

use crate::app::{Message, Model};
use crate::rules::{Cell, Shape};
use crate::web::browser::dom;
use crate::web::store::Store;

/// A finger cannot be trusted to hit a cell smaller than this, in CSS pixels.
const SMALLEST_FOR_A_FINGER: f64 = 32.0;

fn cell_of(shape: Shape, event: &Event) -> Option<Cell> {
    shape.named(&event_target::<Element>(event).id())
}

pub fn hover(store: Store, shape: Shape, event: &PointerEvent) {
    let cell = cell_of(shape, event).filter(|_| event.pointer_type() != "touch");
    if store.peek(|model| model.selection.hovered != cell) {
        store.dispatch(Message::CellHovered(cell));
    }
}

pub fn focus(store: Store, shape: Shape, event: &Event) {
    if let Some(cell) = cell_of(shape, event) {
        store.dispatch(Message::CellFocused(cell));
    }
}

/// Safari's clicks do not say what made them; but a finger hovers over nothing,
/// and a screen reader's click has no count.
fn is_by_finger(store: Store, event: &MouseEvent) -> bool {
    store.peek(|model| model.selection.hovered.is_none()) && event.detail() > 0
}

/// Whether a click came from a finger on a cell that it may have missed.
pub fn is_rough(store: Store, event: &MouseEvent) -> bool {
    is_by_finger(store, event)
        && event_target::<Element>(event).get_bounding_client_rect().width() < SMALLEST_FOR_A_FINGER
}

/// Moving the focus is a good part of a tap's delay, and a finger needs it only to leave a field.
pub fn press(store: Store, event: &MouseEvent) {
    if is_by_finger(store, event) && !dom::focus_is_on("INPUT") && !dom::focus_is_on("SELECT") {
        event.prevent_default();
    }
}

/// SVG elements get no click from the keyboard, so Enter and Space are handled here too.
pub fn key(store: Store, shape: Shape, event: &KeyboardEvent) {
    let Some(cell) = cell_of(shape, event) else { return };
    // In a review the arrows step through the game instead.
    let is_reviewing = store.peek(Model::is_reviewing);
    if event.alt_key() || event.meta_key() || is_reviewing {
        return;
    }
    match event.key().as_str() {
        "Enter" | " " => store.dispatch(Message::CellChosen(cell)),
        key => match destination(shape, cell, key, event.ctrl_key()) {
            Some(next) => dom::focus(&format!("#{}", shape.name(next))),
            None => return,
        },
    }
    event.prevent_default();
}

fn destination(shape: Shape, from: Cell, key: &str, with_control: bool) -> Option<Cell> {
    let (column, row) = shape.locate(from);
    let (right, bottom) = (shape.columns() - 1, shape.rows() - 1);
    match key {
        "ArrowLeft" => shape.cell(column.saturating_sub(1), row),
        "ArrowRight" => shape.cell(right.min(column + 1), row),
        "ArrowUp" => shape.cell(column, row.saturating_sub(1)),
        "ArrowDown" => shape.cell(column, bottom.min(row + 1)),
        "Home" => shape.cell(0, if with_control { 0 } else { row }),
        "End" => shape.cell(right, if with_control { bottom } else { row }),
        _ => None,
    }
}
