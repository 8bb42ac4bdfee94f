//! The board as the search sees it: every free cell's patterns, kept up to date
//! move by move. They serve evaluation, move ordering and threats alike.
//!
//! Names come from five in a row, but hold for any line length: a "five" is a
//! full line, a "four" is one short of it, a "three" two short.

mod bitboards;
mod candidates;
mod cell_set;
mod evaluation;
mod line_encoding;
mod line_table;
mod lookups;
mod patterns;
mod threats;

pub use cell_set::CellSet;
pub use lookups::Lookups;
pub use patterns::Pattern;
pub use threats::Threat;

use std::ops::Range;

use crate::engine::network::{Features, Lines};
use crate::rules::{Board, ByMark, Cell, Direction, Mark, Shape};
use bitboards::Bitboards;
use threats::Crossing;

/// One mark's free cells, by the threat that it would make in them.
type Threatening = [CellSet; Threat::ALL.len()];

/// What is known of a free cell.
#[derive(Clone, Copy, Default)]
struct FreeCell {
    lines: Lines,
    crossings: ByMark<Crossing>,
}

impl FreeCell {
    #[inline]
    fn set_line(&mut self, direction: Direction, (line_id, patterns): (u16, ByMark<Pattern>)) {
        self.lines[direction as usize] = line_id;
        self.crossings =
            ByMark::from_fn(|mark| self.crossings[mark].with(direction, patterns[mark]));
    }
}

/// What a move did to one of the cells in line with it.
struct Change {
    before: FreeCell,
    cell: Cell,
    direction: Direction,
    line_id: u16,
}

/// What it takes to undo a move.
struct Played {
    cell: Cell,
    threatening: ByMark<Threatening>,
    changes: Range<usize>,
}

pub struct Position<'a> {
    lookups: &'a Lookups,
    pub bitboards: Bitboards,
    grid: Vec<FreeCell>,
    threatening: ByMark<Threatening>,
    pub mover: Mark,
    key: u64,
    played: Vec<Played>,
    changes: Vec<Change>,
    accumulators: Vec<Features>,
}

impl<'a> Position<'a> {
    pub fn new(board: &Board, mover: Mark, lookups: &'a Lookups) -> Self {
        let mut position = Self::empty(board.shape(), lookups);
        for cell in board.shape().cells() {
            if let Some(mark) = board.mark(cell) {
                position.mover = mark;
                position.play(cell);
            }
        }
        let accumulators = vec![*position.accumulator()];
        Self { mover, played: Vec::new(), changes: Vec::new(), accumulators, ..position }
    }

    /// Its accumulator is zero, so that cells far from any mark count for nothing on a board of any size.
    fn empty(shape: Shape, lookups: &'a Lookups) -> Self {
        let mut position = Self {
            lookups,
            bitboards: Bitboards::new(shape),
            grid: vec![FreeCell::default(); shape.area()],
            threatening: ByMark::default(),
            mover: Mark::X,
            key: 0,
            played: Vec::new(),
            changes: Vec::new(),
            accumulators: vec![Features::NONE],
        };
        for cell in shape.cells() {
            for direction in Direction::ALL {
                let line = lookups.line_table.get(position.bitboards.around(cell, direction));
                position.grid[cell.index()].set_line(direction, line);
            }
            position.toggle_threats(cell);
        }
        position
    }

    pub fn key(&self) -> u64 {
        self.key ^ self.lookups.turn_keys[self.mover]
    }

    /// How many moves have been played since the position was set up.
    pub fn ply(&self) -> i32 {
        self.played.len() as i32
    }

    /// The free cells where `mark` would make exactly this threat.
    pub fn cells(&self, mark: Mark, threat: Threat) -> CellSet {
        self.threatening[mark][threat as usize]
    }

    pub fn can_make(&self, mark: Mark, threat: Threat) -> bool {
        !self.threatening[mark][threat as usize].is_empty()
    }

    /// The free cells where `mark` would make a four that can be blocked.
    pub fn fours(&self, mark: Mark) -> CellSet {
        self.cells(mark, Threat::Four)
            | self.cells(mark, Threat::FourAndMore)
            | self.cells(mark, Threat::FourAndOpenThree)
    }

    pub fn free_cells(&self) -> CellSet {
        self.threatening[Mark::X].into_iter().fold(CellSet::default(), |all, cells| all | cells)
    }

    pub fn crossing(&self, cell: Cell, mark: Mark) -> Crossing {
        self.grid[cell.index()].crossings[mark]
    }

    pub fn play(&mut self, cell: Cell) {
        let (ply, first) = (self.played.len(), self.changes.len());
        self.played.push(Played { cell, threatening: self.threatening, changes: first..first });
        self.toggle_threats(cell);
        self.toggle(cell, self.mover);
        self.reread_around(cell);
        self.played[ply].changes.end = self.changes.len();
        self.mover = self.mover.other();
    }

    pub fn undo(&mut self) {
        let Some(played) = self.played.last() else { return };
        for change in self.changes.drain(played.changes.start..) {
            self.grid[change.cell.index()] = change.before;
        }
        self.threatening = played.threatening;
        self.mover = self.mover.other();
        self.toggle(played.cell, self.mover);
        self.accumulators.truncate(self.played.len());
        self.played.truncate(self.played.len() - 1);
    }

    fn toggle(&mut self, cell: Cell, mark: Mark) {
        self.bitboards.toggle(cell, mark);
        self.key ^= self.lookups.keys[cell.index()][mark];
    }

    /// Enters a cell under the threat that each mark would make there, or takes it out again.
    #[inline]
    fn toggle_threats(&mut self, cell: Cell) {
        for mark in Mark::BOTH {
            let threat = self.lookups.threats.of(self.crossing(cell, mark));
            self.threatening[mark][threat as usize].toggle(cell);
        }
    }

    /// A move changes only the patterns that point at it: 32 at most, for five in a row.
    fn reread_around(&mut self, centre: Cell) {
        let Lookups { line_table, threats, .. } = self.lookups;
        for direction in Direction::ALL {
            for (cell, closed) in self.bitboards.near(centre, direction) {
                let (free, line) = (&mut self.grid[cell.index()], line_table.get(closed));
                let before = *free;
                free.set_line(direction, line);
                for mark in Mark::BOTH {
                    for crossing in [before.crossings[mark], free.crossings[mark]] {
                        self.threatening[mark][threats.of(crossing) as usize].toggle(cell);
                    }
                }
                self.changes.push(Change { before, cell, direction, line_id: line.0 });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::rules::Game;

    #[test]
    fn playing_and_undoing_agree_with_reading_the_board_afresh() {
        let mut rng = Rng::with_seed(1);
        let sizes = [(2, 2, 2), (2, 9, 3), (7, 6, 4), (15, 15, 5), (12, 9, 7), (19, 19, 19)];
        let shapes = sizes.map(|(columns, rows, line)| Shape::new(columns, rows, line).unwrap());
        for shape in shapes.into_iter().chain(Shape::PRESETS[3].exact()) {
            let lookups = Lookups::new(shape);
            let mut game = Game::new(shape, Mark::X);
            let mut position = Position::new(game.board(), Mark::X, &lookups);
            for _ in 0..100 {
                let cell = Cell::new(rng.usize(..shape.area()));
                if game.play(cell).is_ok() {
                    position.play(cell);
                } else {
                    game.undo();
                    position.undo();
                }
                let mut afresh = Position::new(game.board(), game.turn(), &lookups);
                assert_eq!(position.key(), afresh.key());
                assert_eq!(position.threatening, afresh.threatening);
                assert!(rng.bool() || position.accumulator() == afresh.accumulator());
            }
        }
    }
}
