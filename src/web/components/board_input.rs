//! Turns the board's clicks, taps and keys into cells.

use leptos::ev::{Event, KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use tictactoe::rules::{Cell, Shape};
use web_sys::Element;

use super::Page;
use crate::web::browser::dom;
use crate::web::pointer::Pointer;

/// A finger cannot be trusted to hit a cell smaller than this, in CSS pixels.
const SMALLEST_FOR_A_FINGER: f64 = 32.0;

fn cell_of(shape: Shape, event: &Event) -> Option<Cell> {
    shape.named(&event_target::<Element>(event).id())
}

pub fn hover(pointer: Pointer, shape: Shape, event: &PointerEvent) {
    pointer.hover(if event.pointer_type() == "touch" { None } else { cell_of(shape, event) });
}

pub fn focus(pointer: Pointer, shape: Shape, event: &Event) {
    if let Some(cell) = cell_of(shape, event) {
        pointer.focus(shape, cell);
    }
}

/// Safari's clicks do not say what made them; but a finger hovers over nothing,
/// and a screen reader's click has no count.
fn is_by_finger(pointer: Pointer, event: &MouseEvent) -> bool {
    pointer.hovered().is_none() && event.detail() > 0
}

/// Moving the focus is a good part of a tap's delay, and a finger needs it only to leave a field.
pub fn press(pointer: Pointer, event: &MouseEvent) {
    let is_typing = document().active_element().is_some_and(|focus| focus.tag_name() == "INPUT");
    if is_by_finger(pointer, event) && !is_typing {
        event.prevent_default();
    }
}

pub fn click(pointer: Pointer, shape: Shape, event: &MouseEvent) {
    let Some(cell) = cell_of(shape, event) else { return };
    pointer.focus(shape, cell);
    if is_by_finger(pointer, event)
        && event_target::<Element>(event).get_bounding_client_rect().width() < SMALLEST_FOR_A_FINGER
    {
        pointer.aim_or_play(cell);
    } else {
        pointer.play(cell);
    }
}

/// SVG elements get no click from the keyboard, so Enter and Space are handled here too.
pub fn key(page: Page, shape: Shape, event: &KeyboardEvent) {
    let Some(cell) = cell_of(shape, event) else { return };
    // In a review the arrows step through the game instead.
    if event.alt_key() || event.meta_key() || page.reviewer.is_open() {
        return;
    }
    match event.key().as_str() {
        "Enter" | " " => page.pointer.play(cell),
        key => match destination(shape, cell, key, event.ctrl_key()) {
            Some(next) => dom::focus(&shape.name(next)),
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
