//! The size of a board and the length of a winning line.

use super::{Cell, Rule};

const SHORTEST_SIDE: usize = 2;
const LONGEST_SIDE: usize = 19;
const GOMOCUP_SIDE: usize = 20;

/// Columns, rows, how many marks in a row win, and the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    columns: usize,
    rows: usize,
    line: usize,
    rule: Rule,
}

/// Which measure of a [`Shape`] is out of range, with its largest allowed value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    /// Too few or too many columns.
    #[error("columns must be a number from 2 to {0}")]
    Columns(usize),
    /// Too few or too many rows.
    #[error("rows must be a number from 2 to {0}")]
    Rows(usize),
    /// A line that is too short, or that fits nowhere.
    #[error("the line must be a number from 2 to {0}")]
    Line(usize),
}

impl Shape {
    /// Common boards, from 3×3 to 15×15.
    pub const PRESETS: [Self; 5] = [
        Self::square(3, 3),
        Self::square(4, 4),
        Self::square(5, 4),
        Self::square(9, 5),
        Self::square(15, 5),
    ];

    /// 3×3, with 3 in a row.
    pub const TIC_TAC_TOE: Self = Self::PRESETS[0];
    /// 5×5, with 4 in a row.
    pub const FOUR_IN_A_ROW: Self = Self::PRESETS[2];
    /// 15×15, with 5 or more in a row.
    pub const GOMOKU: Self = Self::PRESETS[4];

    /// The three games that the chooser offers by name.
    pub(crate) const NAMED: [Self; 3] = [Self::TIC_TAC_TOE, Self::FOUR_IN_A_ROW, Self::GOMOKU];

    const fn square(side: usize, line: usize) -> Self {
        Self { columns: side, rows: side, line, rule: Rule::Freestyle }
    }

    /// A board of 2 to 19 columns and rows.
    ///
    /// # Errors
    /// If a side is out of range, or `line` is not from 2 to the longer side.
    pub fn new(columns: usize, rows: usize, line: usize) -> Result<Self, ShapeError> {
        Self::up_to(LONGEST_SIDE, columns, rows, Some(line))
    }

    /// The board of a record, a link or a save, which may also be Gomocup's 20×20. The default
    /// `line` is the shorter side, but at most 5.
    pub(crate) fn recorded(
        columns: usize,
        rows: usize,
        line: Option<usize>,
    ) -> Result<Self, ShapeError> {
        let is_gomocups = columns == GOMOCUP_SIDE && rows == GOMOCUP_SIDE;
        Self::up_to(if is_gomocups { GOMOCUP_SIDE } else { LONGEST_SIDE }, columns, rows, line)
    }

    /// A board whose sides may be as long as `longest`. Tournaments go beyond the page's limit.
    pub fn up_to(
        longest: usize,
        columns: usize,
        rows: usize,
        line: Option<usize>,
    ) -> Result<Self, ShapeError> {
        let line = line.unwrap_or(columns.min(rows).min(5));
        let longer = columns.max(rows);
        if !(SHORTEST_SIDE..=longest).contains(&columns) {
            Err(ShapeError::Columns(longest))
        } else if !(SHORTEST_SIDE..=longest).contains(&rows) {
            Err(ShapeError::Rows(longest))
        } else if !(SHORTEST_SIDE..=longer).contains(&line) {
            Err(ShapeError::Line(longer))
        } else {
            Ok(Self { columns, rows, line, rule: Rule::Freestyle })
        }
    }

    /// This board under another rule. `None` if that rule is for gomoku, and the board is not.
    pub fn under(self, rule: Rule) -> Option<Self> {
        let fits = self.is_gomoku() || matches!(rule, Rule::Freestyle | Rule::Unknown);
        fits.then_some(Self { rule, ..self })
    }

    /// This board under `rule` if the board allows that rule, and otherwise under freestyle.
    pub fn preferring(self, rule: Rule) -> Self {
        self.under(rule).filter(|_| rule != Rule::Unknown).unwrap_or(self.freestyle())
    }

    pub(crate) const fn is_gomoku(self) -> bool {
        self.line == 5 && self.columns >= 9 && self.rows >= 9
    }

    pub(crate) const fn is_gomocups(self) -> bool {
        self.columns == GOMOCUP_SIDE
    }

    /// This board under freestyle, where a longer run wins too.
    pub(crate) const fn freestyle(self) -> Self {
        Self { rule: Rule::Freestyle, ..self }
    }

    /// The rule in force.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// The width in cells.
    pub const fn columns(self) -> usize {
        self.columns
    }

    /// The height in cells.
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// How many marks in a row win.
    pub const fn line(self) -> usize {
        self.line
    }

    /// How many cells there are.
    pub const fn area(self) -> usize {
        self.columns * self.rows
    }

    /// Every cell, top row first.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(Cell::new)
    }

    /// The cell at a column and row, both counted from 0 at the top left.
    pub fn cell(self, column: usize, row: usize) -> Option<Cell> {
        (column < self.columns && row < self.rows).then(|| Cell::new(row * self.columns + column))
    }

    /// A cell's column and row, both counted from 0 at the top left.
    pub const fn locate(self, cell: Cell) -> (usize, usize) {
        (cell.index() % self.columns, cell.index() / self.columns)
    }

    /// The letter of a column, from `a` at the left.
    pub const fn column_letter(self, column: usize) -> char {
        (b'a' + column as u8) as char
    }

    /// The number of a row, from 1 at the bottom.
    pub const fn row_number(self, row: usize) -> usize {
        self.rows - row
    }

    /// A cell's name, as in chess.
    ///
    /// ```
    /// let shape = tictactoe::rules::Shape::PRESETS[0];
    /// assert_eq!(shape.name(shape.cell(0, 0).unwrap()), "a3");
    /// ```
    pub fn name(self, cell: Cell) -> String {
        let (column, row) = self.locate(cell);
        format!("{}{}", self.column_letter(column), self.row_number(row))
    }

    /// The cell with this lower-case name, if the board has one.
    pub fn named(self, name: &str) -> Option<Cell> {
        let (letter, number) = name.split_at_checked(1)?;
        let column = letter.bytes().next()?.checked_sub(b'a')?;
        self.cell(column.into(), self.rows.checked_sub(number.parse().ok()?)?)
    }
}
