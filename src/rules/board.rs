//! The marks on the board. The board reports sums, and the game judges them.

use super::{Cell, Line, Mark, Shape};

/// A flat list of cells, each empty or marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    shape: Shape,
    black: Mark,
    cells: Vec<Option<Mark>>,
}

impl Board {
    /// An empty board, on which this mark has the black stones.
    pub fn new(shape: Shape, black: Mark) -> Self {
        Self { shape, black, cells: vec![None; shape.area()] }
    }

    /// The mark that has the black stones.
    pub const fn black(&self) -> Mark {
        self.black
    }

    /// The board's size, line length and rule.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The mark in a cell, if there is one.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        self.cells.get(cell.index()).copied().flatten()
    }

    pub(crate) fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        self.cells[cell.index()] = mark;
    }

    /// A copy with `mark` in `cell`.
    pub(crate) fn with(&self, cell: Cell, mark: Mark) -> Self {
        let mut board = self.clone();
        board.set(cell, Some(mark));
        board
    }

    /// These marks on `shape`, which may differ from the board's own only in its rule.
    pub(crate) fn under(&self, shape: Shape, black: Mark) -> Self {
        Self { shape, black, cells: self.cells.clone() }
    }

    /// The empty cells, top row first.
    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.shape.cells().filter(|&cell| self.mark(cell).is_none())
    }

    /// The line sum: +1 for each O and −1 for each X.
    pub fn sum(&self, line: Line) -> i32 {
        line.cells().filter_map(|cell| self.mark(cell)).map(Mark::value).sum()
    }

    /// Whether filling `line` with `mark` would make six or more, where `mark` needs exactly five.
    pub(crate) fn is_overline(&self, line: Line, mark: Mark) -> bool {
        self.shape.rule().needs_exactly_five(mark == self.black)
            && line.flanks(self.shape).any(|cell| self.mark(cell) == Some(mark))
    }

    /// Whether `mark` would win by filling the rest of a line.
    pub(crate) fn is_live(&self, line: Line, mark: Mark) -> bool {
        self.count(line, mark.other()) == 0 && !self.is_overline(line, mark)
    }

    /// How many cells of a line hold `mark`.
    pub(crate) fn count(&self, line: Line, mark: Mark) -> usize {
        line.cells().filter(|&cell| self.mark(cell) == Some(mark)).count()
    }
}
