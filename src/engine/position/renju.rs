//! Renju, read from the patterns. `rules/renju.rs` has the plain form, to which the tests hold this one.

use super::patterns::{BLACK, Pattern};
use super::{CellSet, Position, Threat};
use crate::rules::{Cell, Direction, Mark};

/// Two moves change no more cells than this: each its own, and five on every side.
const CELLS_THAT_TWO_MOVES_CHANGE: usize = 2 + 40;

impl Position<'_> {
    pub const fn is_renju(&self) -> bool {
        self.lookups.is_renju
    }

    /// Whether some points may be forbidden to `mark`.
    pub fn is_restricted(&self, mark: Mark) -> bool {
        self.is_renju() && mark == BLACK
    }

    /// The cells that are forbidden to the side to move.
    pub fn forbidden(&mut self) -> CellSet {
        if !self.is_restricted(self.mover) {
            return CellSet::default();
        }
        self.suspects().iter().filter(|&cell| self.is_forbidden(cell)).collect()
    }

    /// Whether the side to move has only forbidden points left, which is a draw.
    pub fn is_stalemate(&mut self) -> bool {
        let free = self.free;
        self.is_restricted(self.mover) && free == self.suspects() && free == self.forbidden()
    }

    /// Whether Black is sure to have a legal move after one more move of each side. White's threats
    /// force nothing otherwise, since Black might escape into a stalemate.
    pub fn has_room_for_black(&self) -> bool {
        self.free.without(self.suspects()).len() > CELLS_THAT_TWO_MOVES_CHANGE
    }

    /// The cells that are forbidden to Black, or look like it.
    fn suspects(&self) -> CellSet {
        self.cells(BLACK, Threat::Forbidden) | self.cells(BLACK, Threat::TwoOpenThrees)
    }

    /// Whether Black may not play in a free cell.
    pub fn is_forbidden(&mut self, cell: Cell) -> bool {
        match self.blacks_threat(cell) {
            Threat::TwoOpenThrees => {
                let threes = Direction::ALL.map(|direction| self.blacks_pattern(cell, direction));
                self.bitboards.toggle(cell, BLACK);
                let real =
                    Direction::ALL.into_iter().zip(threes).filter(|&(direction, pattern)| {
                        matches!(pattern, Pattern::OpenThree | Pattern::WideThree)
                            && self.can_become_a_straight_four(cell, direction)
                    });
                let is_double = real.take(2).count() == 2;
                self.bitboards.toggle(cell, BLACK);
                is_double
            }
            threat => threat == Threat::Forbidden,
        }
    }

    /// A three becomes a straight four at the nearest free cell, on one side of `stone` or the other.
    fn can_become_a_straight_four(&mut self, stone: Cell, direction: Direction) -> bool {
        let free = || self.bitboards.near(stone, direction).map(|(cell, _)| cell);
        let nearest =
            [free().take_while(|&cell| cell < stone).last(), free().find(|&cell| cell > stone)];
        nearest.into_iter().flatten().any(|cell| {
            self.blacks_pattern(cell, direction) == Pattern::OpenFour
                && self.blacks_threat(cell) != Threat::Five
                && !self.is_forbidden(cell)
        })
    }

    /// Reads the bitboards alone, since `is_forbidden` tries its stones nowhere else.
    fn line_id(&self, cell: Cell, direction: Direction) -> u16 {
        self.lookups.line_table.id(self.bitboards.around(cell, direction), direction)
    }

    fn blacks_pattern(&self, cell: Cell, direction: Direction) -> Pattern {
        self.lookups.line_table.pattern(self.line_id(cell, direction), BLACK)
    }

    fn blacks_threat(&self, cell: Cell) -> Threat {
        let value =
            |direction| self.lookups.line_table.threat_sums(self.line_id(cell, direction))[BLACK];
        self.lookups.threats[BLACK].of(Direction::ALL.map(value).iter().sum())
    }
}
