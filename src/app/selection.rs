//! Which cell the player means: by mouse, by keyboard or by finger.

use crate::rules::{Cell, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    /// The board's one tab stop: the cell last in focus, at first the centre.
    pub cursor: Cell,
    pub hovered: Option<Cell>,
    /// Where a finger has aimed, in this position.
    pub aimed: Option<Cell>,
}

impl Selection {
    pub const fn new(shape: Shape) -> Self {
        let centre = Cell::new(shape.rows() / 2 * shape.columns() + shape.columns() / 2);
        Self { cursor: centre, hovered: None, aimed: None }
    }
}
