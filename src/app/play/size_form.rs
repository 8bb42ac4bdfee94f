//! The fields for a board of any size, and its rule.

use crate::formats::size;
use crate::rules::{Shape, ShapeError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SizeMessage {
    /// Show the fields, though the board is one of the presets.
    Open,
    Preset(Shape),
    Typed(usize, String),
    FieldLeft,
    Apply,
    ExactSet(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SizeForm {
    pub is_open: bool,
    /// Columns, rows and line length, as typed.
    pub texts: [String; 3],
    /// A fault is named when a field is left or the board is asked for, not at
    /// the "1" on the way to "15"; and it goes as soon as it is mended.
    is_checking: bool,
    /// The board in play.
    shape: Shape,
}

impl SizeForm {
    pub fn new(shape: Shape) -> Self {
        Self {
            is_open: !Shape::PRESETS.contains(&shape.freestyle()),
            texts: [shape.columns(), shape.rows(), shape.line()].map(|number| number.to_string()),
            is_checking: false,
            shape,
        }
    }

    /// Returns the board that was asked for, if one was.
    pub fn update(&mut self, message: SizeMessage) -> Option<Shape> {
        match message {
            SizeMessage::Open => self.is_open = true,
            SizeMessage::Preset(shape) => {
                *self = Self::new(under_rule(shape, self.shape.is_exact()));
                return Some(self.shape);
            }
            SizeMessage::Typed(field, text) => self.texts[field] = text,
            SizeMessage::FieldLeft => self.is_checking = self.read().is_err(),
            SizeMessage::Apply => {
                self.is_checking = self.read().is_err();
                return Some(under_rule(self.read().ok()?, self.shape.is_exact()));
            }
            SizeMessage::ExactSet(is_exact) => return Some(under_rule(self.shape, is_exact)),
        }
        None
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

/// Exactly five lasts from one board to the next, for as long as they allow it.
fn under_rule(shape: Shape, is_exact: bool) -> Shape {
    shape.exact().filter(|_| is_exact).unwrap_or(shape.freestyle())
}
