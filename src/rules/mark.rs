//! The two marks, and a pair of values with one for each mark.

use std::fmt;
use std::ops::{Index, IndexMut};

/// What a player puts in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A cross.
    X,
    /// A nought.
    O,
}

impl Mark {
    /// X, then O.
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    /// What this mark adds to the sum of a line. Only a line that is full of
    /// one mark has a sum as far from zero as the line is long.
    ///
    /// ```
    /// use tictactoe::rules::Mark;
    ///
    /// assert_eq!(Mark::O.value() + Mark::X.value(), 0);
    /// ```
    pub const fn value(self) -> i32 {
        match self {
            Self::X => -1,
            Self::O => 1,
        }
    }

    /// The mark with this name, in either case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        match name {
            "X" | "x" => Some(Self::X),
            "O" | "o" => Some(Self::O),
            _ => None,
        }
    }

    /// The opponent's mark.
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// One value for X and one for O, indexed by [`Mark`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByMark<T>([T; 2]);

impl<T> ByMark<T> {
    /// Pairs X's value with O's.
    pub const fn new(x: T, o: T) -> Self {
        Self([x, o])
    }

    pub(crate) const fn both(&self) -> &[T; 2] {
        &self.0
    }

    pub(crate) fn from_fn(mut value_for: impl FnMut(Mark) -> T) -> Self {
        Self::new(value_for(Mark::X), value_for(Mark::O))
    }
}

impl<T> Index<Mark> for ByMark<T> {
    type Output = T;

    fn index(&self, mark: Mark) -> &T {
        &self.0[mark as usize]
    }
}

impl<T> IndexMut<Mark> for ByMark<T> {
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        &mut self.0[mark as usize]
    }
}
