//! The fields for a board of any size.

use crate::formats::size;
use crate::rules::{Shape, ShapeError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SizeMessage {
    Typed(usize, String),
    FieldLeft,
    Apply,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SizeForm {
    /// Columns, rows and line length, as typed.
    texts: [String; 3],
    /// Whether to show an error. Checking starts when a field is left or the form is applied, so
    /// that the "1" on the way to "15" is not reported.
    is_checking: bool,
}

impl SizeForm {
    pub fn new(shape: Shape) -> Self {
        Self {
            texts: [shape.columns(), shape.rows(), shape.line()].map(|number| number.to_string()),
            is_checking: false,
        }
    }

    /// Applies a message, and returns the board if the form was applied and is valid.
    pub fn update(&mut self, message: SizeMessage) -> Option<Shape> {
        match message {
            SizeMessage::Typed(field, text) => self.texts[field] = text,
            SizeMessage::FieldLeft => self.is_checking = self.read().is_err(),
            SizeMessage::Apply => {
                self.is_checking = self.read().is_err();
                return self.read().ok();
            }
        }
        None
    }

    pub fn typed(&self, field: usize) -> &str {
        &self.texts[field]
    }

    fn read(&self) -> Result<Shape, ShapeError> {
        size::read(&self.texts[0], &self.texts[1], &self.texts[2])
    }

    pub fn fault(&self) -> Option<ShapeError> {
        self.read().err().filter(|_| self.is_checking)
    }

    pub fn field_at_fault(&self) -> Option<usize> {
        Some(match self.fault()? {
            ShapeError::Columns(_) => 0,
            ShapeError::Rows(_) => 1,
            ShapeError::Line(_) => 2,
        })
    }
}
