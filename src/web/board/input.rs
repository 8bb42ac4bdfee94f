//! Turns the board's clicks, taps and keys into messages.

use leptos::ev::{Event, KeyboardEvent, MouseEvent, PointerEvent};
use leptos::prelude::*;
use web_sys::Element;

use crate::app::board::Message;
use crate::rules::{Cell, Shape};
use crate::web::browser::dom;
use crate::web::store::{Store, use_store};

/// A finger cannot be trusted to hit a cell smaller than this, in CSS pixels.
const SMALLEST_FOR_A_FINGER: f64 = 32.0;

#[derive(Clone, Copy)]
pub struct Input {
    store: Store,
    shape: Shape,
    /// The cell under the mouse. Only the preview depends on it, so it need not be in the model.
    pub hovered: RwSignal<Option<Cell>>,
}

impl Input {
    pub fn new(shape: Shape) -> Self {
        Self { store: use_store(), shape, hovered: RwSignal::new(None) }
    }

    pub fn hover(self, event: &PointerEvent) {
        let cell = if event.pointer_type() == "touch" { None } else { self.cell_of(event) };
        if cell != self.hovered.get_untracked() {
            self.hovered.set(cell);
        }
    }

    pub fn focus(self, event: &Event) {
        if let Some(cell) = self.cell_of(event) {
            self.store.dispatch(Message::Focused(cell));
        }
    }

    pub fn click(self, cell: Cell, event: &MouseEvent) {
        let width = || event_target::<Element>(event).get_bounding_client_rect().width();
        let may_have_missed = self.is_by_finger(event) && width() < SMALLEST_FOR_A_FINGER;
        let message = if may_have_missed { Message::Touched(cell) } else { Message::Chosen(cell) };
        self.store.dispatch(message);
    }

    /// Decides whether a press moves the focus. Moving it is a good part of a tap's delay, and a
    /// finger has no need of it. In a review the focus stays off the board, so that
    /// the arrow keys keep stepping through the game.
    pub fn press(self, event: &MouseEvent) {
        if self.store.peek(|model| model.review_view().is_some()) {
            event.prevent_default();
            dom::focus(dom::REVIEW);
        } else if self.is_by_finger(event) {
            event.prevent_default();
        }
    }

    /// SVG elements get no click from the keyboard, so Enter and Space are handled here too.
    pub fn key(self, event: &KeyboardEvent) {
        let Some(cell) = self.cell_of(event) else { return };
        if event.alt_key() || event.meta_key() {
            return;
        }
        match event.key().as_str() {
            // A repeating key may have been pressed in the field or button that the focus came
            // from.
            "Enter" | " " if event.repeat() => {}
            "Enter" | " " => self.store.dispatch(Message::Chosen(cell)),
            key => match destination(self.shape, cell, key, event.ctrl_key()) {
                Some(next) => dom::focus(&format!("#{}", self.shape.name(next))),
                None => return,
            },
        }
        event.prevent_default();
    }

    fn cell_of(self, event: &Event) -> Option<Cell> {
        self.shape.named(&event_target::<Element>(event).id())
    }

    /// Whether a click came from a finger. Safari's clicks do not say, but a finger hovers over
    /// nothing, and a screen reader's click has a `detail` of 0.
    fn is_by_finger(self, event: &MouseEvent) -> bool {
        self.hovered.get().is_none() && event.detail() > 0
    }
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
