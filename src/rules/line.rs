//! Lines: runs of cells, found by striding through the flat list.

use super::{Cell, Shape};

/// The way a line runs. Every direction leads forwards through the flat list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Along a row.
    Across,
    /// Along a column.
    Down,
    /// Along a diagonal like `\`.
    DownRight,
    /// Along a diagonal like `/`.
    DownLeft,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Across, Self::Down, Self::DownRight, Self::DownLeft];

    /// How far one step moves in the flat list.
    pub(crate) const fn stride(self, shape: Shape) -> usize {
        match self {
            Self::Across => 1,
            Self::Down => shape.columns(),
            Self::DownRight => shape.columns() + 1,
            Self::DownLeft => shape.columns() - 1,
        }
    }

    /// How many steps fit behind and ahead of `cell`. A stride knows nothing of edges, so this
    /// limit is what stops a line from wrapping round the board.
    pub(crate) fn room(self, shape: Shape, cell: Cell) -> (usize, usize) {
        let (left, above) = shape.locate(cell);
        let (right, below) = (shape.columns() - 1 - left, shape.rows() - 1 - above);
        match self {
            Self::Across => (left, right),
            Self::Down => (above, below),
            Self::DownRight => (left.min(above), right.min(below)),
            Self::DownLeft => (right.min(above), left.min(below)),
        }
    }
}

/// Exactly as many cells in a row as it takes to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    start: usize,
    stride: usize,
    length: usize,
    direction: Direction,
}

impl Line {
    /// The line's cells, from first to last.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.length).map(move |step| self.cell(step))
    }

    /// The first cell and the last.
    pub const fn ends(self) -> (Cell, Cell) {
        (self.cell(0), self.cell(self.length - 1))
    }

    /// The way the line runs.
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// The cells just beyond the line's two ends, where the board has them.
    pub(crate) fn flanks(self, shape: Shape) -> impl Iterator<Item = Cell> {
        let (behind, ahead) = self.direction.room(shape, self.cell(0));
        let before = (behind > 0).then(|| Cell::new(self.start - self.stride));
        before.into_iter().chain((ahead >= self.length).then(|| self.cell(self.length)))
    }

    const fn cell(self, step: usize) -> Cell {
        Cell::new(self.start + step * self.stride)
    }
}

impl Shape {
    /// Every line that includes `cell`.
    pub fn lines_through(self, cell: Cell) -> impl Iterator<Item = Line> {
        let length = self.line();
        Direction::ALL.into_iter().flat_map(move |direction| {
            let stride = direction.stride(self);
            let (behind, ahead) = direction.room(self, cell);
            let steps_back = (length - 1).saturating_sub(ahead)..behind.min(length - 1) + 1;
            steps_back.map(move |back| {
                let start = cell.index() - back * stride;
                Line { start, stride, length, direction }
            })
        })
    }

    /// Every line on the board, once.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        self.cells().flat_map(move |cell| {
            self.lines_through(cell).filter(move |line| line.start == cell.index())
        })
    }
}
