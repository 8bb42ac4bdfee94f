//! Which cell the player means: by mouse, by keyboard or by finger.

use leptos::prelude::*;
use tictactoe::rules::{Cell, Shape};
use tictactoe::series::{Event, Phase, Player, Ticket};

use super::review::Reviewer;
use super::store::Store;

#[derive(Clone, Copy)]
pub struct Pointer {
    store: Store,
    reviewer: Reviewer,
    hovered: RwSignal<Option<Cell>>,
    focused: RwSignal<Option<(Shape, Cell)>>,
    aimed: RwSignal<Option<(Ticket, Cell)>>,
}

impl Pointer {
    pub fn new(store: Store, reviewer: Reviewer) -> Self {
        Self {
            store,
            reviewer,
            hovered: RwSignal::new(None),
            focused: RwSignal::new(None),
            aimed: RwSignal::new(None),
        }
    }

    /// The board's one tab stop: the cell last in focus, or else the centre.
    pub fn cursor(self, shape: Shape) -> Option<Cell> {
        let focused = self.focused.get().filter(|&(on, _)| on == shape).map(|(_, cell)| cell);
        focused.or(shape.cell(shape.columns() / 2, shape.rows() / 2))
    }

    pub fn focus(self, shape: Shape, cell: Cell) {
        if self.cursor(shape) != Some(cell) {
            self.focused.set(Some((shape, cell)));
        }
    }

    /// The cell under the mouse.
    pub fn hovered(self) -> Option<Cell> {
        self.hovered.get()
    }

    pub fn hover(self, cell: Option<Cell>) {
        if self.hovered() != cell {
            self.hovered.set(cell);
        }
    }

    /// The cell that a finger has aimed at in this position.
    pub fn aimed(self) -> Option<Cell> {
        let (ticket, cell) = self.aimed.get()?;
        (ticket == self.store.series().ticket() && self.can_play(cell)).then_some(cell)
    }

    pub fn can_play(self, cell: Cell) -> bool {
        let series = self.store.series();
        let board = series.game().board();
        // The hovered cell may be left over from a larger board.
        cell.index() < board.shape().area()
            && board.mark(cell).is_none()
            && matches!(series.phase(), Phase::Turn(_, Player::Human))
            && !self.reviewer.is_open()
    }

    pub fn play(self, cell: Cell) {
        if self.can_play(cell) {
            self.store.dispatch(Event::CellChosen(cell));
        }
    }

    /// A first tap aims, and a second on the same cell plays.
    pub fn aim_or_play(self, cell: Cell) {
        if self.aimed() == Some(cell) {
            self.play(cell);
        } else {
            self.aimed.set(Some((self.store.series().ticket(), cell)));
        }
    }
}
