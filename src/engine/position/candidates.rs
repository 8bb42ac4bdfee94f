//! Which moves are worth considering.

use super::patterns::Pattern;
use super::{CellSet, Position, Threat};
use crate::rules::{Cell, Direction};

impl Position<'_> {
    /// If the opponent threatens to win, the only moves that do not lose to it.
    pub fn forced_replies(&self) -> Option<CellSet> {
        let (mover, waiter) = (self.mover, self.mover.other());
        if self.can_make(waiter, Threat::Five) {
            return Some(self.cells(waiter, Threat::Five));
        }
        let open_fours = self.cells(waiter, Threat::OpenFour);
        let spoilers = open_fours.iter().map(|cell| self.spoilers(cell)).reduce(|a, b| a & b)?;
        // If no one move spoils them all, the loss still needs a move to lose with.
        let blocks = if spoilers.is_empty() { open_fours } else { spoilers };
        Some(blocks | self.fours(mover) | self.cells(mover, Threat::OpenFour))
    }

    /// The cells that could stop the opponent's open four at `centre`: itself,
    /// and the other gaps in the lines that it would nearly fill.
    fn spoilers(&self, centre: Cell) -> CellSet {
        let makes_four = |cell, direction| {
            self.crossing(cell, self.mover.other()).get(direction) >= Pattern::Four
        };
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

    /// The free cells that join nothing for either side.
    pub fn idle_cells(&self) -> CellSet {
        self.cells(self.mover, Threat::Idle) & self.cells(self.mover.other(), Threat::Idle)
    }

    /// The free cells that join something for one side or the other.
    pub fn busy_cells(&self) -> CellSet {
        self.free_cells().without(self.idle_cells())
    }
}
