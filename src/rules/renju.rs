//! Renju's forbidden points. Unless the move makes five, Black may not make an overline, two fours
//! or two open threes.

use super::{Board, Cell, Direction, Line, Mark, Rule};

/// With fewer black stones than this in line with a point, no move there can be forbidden.
const FEWEST_STONES_FOR_A_FOUL: usize = 4;

/// Why a point is forbidden to Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// The move makes six or more in a row.
    Overline,
    /// The move makes two fours, in two lines or in one.
    DoubleFour,
    /// The move makes two open threes.
    DoubleThree,
}

impl Board {
    /// Why `mark` may not play in the free `cell`, if it may not.
    pub fn foul(&self, cell: Cell, mark: Mark) -> Option<Foul> {
        let is_possible = self.is_restricted(mark) && self.has_enough_for_a_foul(cell);
        is_possible.then(|| self.with(cell, mark).foul_made_by(cell))?
    }

    /// The free cells in which `mark` may play, top row first.
    pub fn legal_cells(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        self.free_cells().filter(move |&cell| self.foul(cell, mark).is_none())
    }

    /// Whether some points may be forbidden to `mark`.
    pub(crate) fn is_restricted(&self, mark: Mark) -> bool {
        self.shape().rule() == Rule::Renju && mark == self.black()
    }

    /// The rule itself, for a black stone that has just been put in `cell`.
    pub(super) fn foul_made_by(&self, cell: Cell) -> Option<Foul> {
        let fours = || Direction::ALL.map(|direction| self.fours(cell, direction));
        let threes = || Direction::ALL.into_iter().filter(|&along| self.is_open_three(cell, along));
        if self.makes_five(cell) {
            None
        } else if self.shape().lines_through(cell).any(|line| self.count(line, self.black()) == 5) {
            Some(Foul::Overline)
        } else if fours().iter().map(|fours| fours.count).sum::<usize>() >= 2 {
            Some(Foul::DoubleFour)
        } else {
            (threes().count() >= 2).then_some(Foul::DoubleThree)
        }
    }

    /// Whether the black stone in `cell` is part of a three that Black could legally make a straight
    /// four. Whether that move is legal is the question that led here, so the rule calls itself.
    pub(crate) fn is_open_three(&self, cell: Cell, direction: Direction) -> bool {
        let lines = self.live_lines(cell, direction, 3);
        let mut gaps = lines.flat_map(Line::cells).filter(|&gap| self.mark(gap).is_none());
        self.fours(cell, direction).count == 0
            && gaps.any(|gap| {
                let next = self.with(gap, self.black());
                next.fours(cell, direction).is_straight
                    && !next.makes_five(gap)
                    && next.foul_made_by(gap).is_none()
            })
    }

    fn makes_five(&self, cell: Cell) -> bool {
        Direction::ALL.into_iter().any(|along| self.live_lines(cell, along, 5).next().is_some())
    }

    /// A straight four can become five at either end. It lies in two lines, but is one four.
    fn fours(&self, cell: Cell, direction: Direction) -> Fours {
        let stones = |line: Line| line.cells().filter(|&each| self.mark(each).is_some());
        match self.live_lines(cell, direction, 4).collect::<Vec<_>>()[..] {
            [one, other] if stones(one).eq(stones(other)) => Fours { count: 1, is_straight: true },
            ref lines => Fours { count: lines.len(), is_straight: false },
        }
    }

    /// The lines through `cell` that hold this many black stones, and could become exactly five.
    fn live_lines(
        &self,
        cell: Cell,
        along: Direction,
        stones: usize,
    ) -> impl Iterator<Item = Line> {
        self.shape().lines_through(cell).filter(move |&line| {
            line.direction() == along
                && self.count(line, self.black()) == stones
                && self.is_live(line, self.black())
        })
    }

    /// Saves time, since most points are far from any stone.
    fn has_enough_for_a_foul(&self, cell: Cell) -> bool {
        let stones_along = |direction: Direction| {
            let ((behind, ahead), stride) =
                (direction.room(self.shape(), cell), direction.stride(self.shape()));
            let within_reach =
                cell.index() - behind.min(4) * stride..=cell.index() + ahead.min(4) * stride;
            within_reach
                .step_by(stride)
                .filter(|&at| self.mark(Cell::new(at)) == Some(self.black()))
                .count()
        };
        Direction::ALL.map(stones_along).iter().sum::<usize>() >= FEWEST_STONES_FOR_A_FOUL
    }
}

/// The fours that a stone is part of, along one direction.
struct Fours {
    count: usize,
    is_straight: bool,
}
