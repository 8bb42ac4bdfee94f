//! Which moves to try, and in what order.

use super::cell_set::CellSet;
use super::pattern::Pattern;
use super::position::Position;
use super::threat::Threat;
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
            for (cell, _) in self.lanes.near(centre, direction) {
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

/// Moves waiting their turn. Most searches stop after one or two, so finding
/// the best each time is cheaper than sorting them all.
#[derive(Default)]
pub struct Queue {
    packed: Vec<i32>,
    /// XORed into each cell, so that ties do not always go to the same corner.
    shuffle: usize,
}

/// A move and its urge are packed in one number, with the cell in the low bits.
const CELL_BITS: u32 = 9;
const CELL_MASK: usize = (1 << CELL_BITS) - 1;

impl Queue {
    pub fn fill(&mut self, position: &Position, cells: CellSet, first: Option<Cell>) {
        let urge =
            |cell| if Some(cell) == first { i32::from(i16::MAX) } else { position.urge(cell) };
        self.shuffle = position.key() as usize & CELL_MASK;
self.packed.clear();
        self.packed.extend(cells.iter().map(|cell| urge(cell) << CELL_BITS | (cell.index() ^ self.shuffle) as i32));
    }

    /// The most urgent move left.
    pub fn pop(&mut self) -> Option<Cell> {
        let best = self.packed.iter().copied().max()?;
        let at = self.packed.iter().position(|&packed| packed == best)?;
        self.packed.swap_remove(at);
        Some(Cell::new(best as usize & CELL_MASK ^ self.shuffle))
    }
}
