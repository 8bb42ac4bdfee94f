//! Which moves are worth considering.

use super::patterns::Pattern;
use super::threats::threat_value;
use super::{CellSet, Position, Threat};
use crate::rules::{Cell, Direction, Mark};

impl Position<'_> {
    /// If the opponent threatens to win, the only moves that do not lose at once to that threat.
    /// Some of them may be forbidden.
    pub fn forced_replies(&self) -> Option<CellSet> {
        let (mover, opponent) = (self.mover, self.mover.other());
        if self.can_make(opponent, Threat::Five) {
            return Some(self.cells(opponent, Threat::Five));
        }
        let open_fours = self.cells(opponent, Threat::OpenFour);
        let spoilers = open_fours.iter().map(|cell| self.spoilers(cell)).reduce(|a, b| a & b)?;
        // If no single move stops every open four, return some moves anyway, so the loss has a
        // move.
        let blocks = if spoilers.is_empty() { open_fours } else { spoilers };
        let replies = blocks | self.fours(mover) | self.cells(mover, Threat::OpenFour);
        if !self.is_restricted(mover) {
            return Some(replies);
        }
        // What only looks like a double three may be a four as well.
        self.has_room_for_black().then(|| replies | self.cells(mover, Threat::TwoOpenThrees))
    }

    /// The cells that could stop the opponent's open four at `centre`: `centre` itself, and the
    /// other gaps in the lines that the four would nearly fill.
    fn spoilers(&self, centre: Cell) -> CellSet {
        let makes_four =
            |cell, direction| self.pattern(cell, self.mover.other(), direction) >= Pattern::Four;
        let mut spoilers = CellSet::default();
        spoilers.toggle(centre);
        for direction in
            Direction::ALL.into_iter().filter(|&direction| makes_four(centre, direction))
        {
            for (cell, _) in self.bitboards.near(centre, direction) {
                if cell != centre && makes_four(cell, direction) {
                    spoilers.toggle(cell);
                }
            }
        }
        spoilers
    }

    /// The free cells close to a mark.
    pub fn near_cells(&self) -> CellSet {
        self.free & self.near
    }

    /// The cells, free or not, that are close to this one.
    pub fn around(&self, cell: Cell) -> CellSet {
        self.lookups.neighbours[cell.index()]
    }

    /// The moves played in this search, latest first.
    pub fn latest_moves(&self) -> impl Iterator<Item = Cell> {
        self.played.iter().rev().map(|played| played.cell)
    }

    /// The free cells where `mark` would make this pattern or a stronger one.
    pub fn making(&self, mark: Mark, least: Pattern) -> CellSet {
        let makes_it = |&cell: &Cell| self.patterns(cell, mark).any(|pattern| pattern >= least);
        let may = |cell: &Cell| self.grid[cell.index()].threat_sums[mark] >= threat_value(least);
        self.free.iter().filter(may).filter(makes_it).collect()
    }
}
