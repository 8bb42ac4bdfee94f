//! The board as the search sees it: every free cell's patterns, kept up to date
//! move by move. They serve evaluation, move ordering and threats alike.
//!
//! Names come from five in a row, but hold for any line length: a "five" is a
//! full line, a "four" is one short of it, a "three" two short.

mod bitboards;
mod candidates;
mod cell_set;
mod patterns;
pub mod ratings;
pub mod threats;
pub mod weights;

pub use cell_set::CellSet;
pub use patterns::Pattern;
pub use threats::Threat;

use fastrand::Rng;

use crate::rules::{Board, ByMark, Cell, Direction, Mark, Shape};
use bitboards::Bitboards;
use patterns::Patterns;
use ratings::{Rating, Ratings};
use threats::Crossing;

/// What is worked out once for a shape of board.
pub struct Lookups {
    patterns: Patterns,
    ratings: Ratings,
    /// A random number for each mark in each cell, and for each side to move.
    /// XORed together they identify a position (Zobrist hashing).
    keys: Vec<ByMark<u64>>,
    turn_keys: ByMark<u64>,
    /// How many points chance may add to an evaluation, or take from it.
    noise: i32,
}

impl Lookups {
    pub fn new(shape: Shape, noise: i32, rng: &mut Rng) -> Self {
        let mut keys = || ByMark::from_fn(|_| rng.u64(..));
        Self {
            patterns: Patterns::new(shape.line()),
            ratings: Ratings::new(),
            noise,
            turn_keys: keys(),
            keys: shape.cells().map(|_| keys()).collect(),
        }
    }
}

/// One mark's free cells, summed up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    cells: [CellSet; Threat::ALL.len()],
    pub worth_moving: i32,
    pub worth_waiting: i32,
}

impl Summary {
    /// Counts a cell in (`sign` 1) or out (−1).
    #[inline]
    fn count(&mut self, cell: Cell, rating: &Rating, sign: i32) {
        self.cells[rating.threat as usize].toggle(cell);
        self.worth_moving += sign * i32::from(rating.moving);
        self.worth_waiting += sign * i32::from(rating.waiting);
    }
}

/// What it takes to undo a move.
struct Played {
    cell: Cell,
    summaries: ByMark<Summary>,
    changes_before: usize,
}

pub struct Position<'a> {
    lookups: &'a Lookups,
    pub bitboards: Bitboards,
    crossings: Vec<ByMark<Crossing>>,
    pub summaries: ByMark<Summary>,
    pub mover: Mark,
    key: u64,
    played: Vec<Played>,
    changes: Vec<(Cell, ByMark<Crossing>)>,
}

impl<'a> Position<'a> {
    pub fn new(board: &Board, mover: Mark, lookups: &'a Lookups) -> Self {
        let shape = board.shape();
        let mut position = Self {
            lookups,
            bitboards: Bitboards::new(shape),
            crossings: vec![ByMark::default(); shape.area()],
            summaries: ByMark::default(),
            mover,
            key: 0,
            played: Vec::new(),
            changes: Vec::new(),
        };
        for cell in shape.cells() {
            if let Some(mark) = board.mark(cell) {
                position.toggle(cell, mark);
            }
        }
        for cell in board.free_cells() {
            for direction in Direction::ALL {
                let patterns = lookups.patterns.get(position.bitboards.around(cell, direction));
                let old = position.crossings[cell.index()];
                position.crossings[cell.index()] =
                    ByMark::from_fn(|mark| old[mark].with(direction, patterns[mark]));
            }
            position.count(cell, 1);
        }
        position
    }

    pub fn key(&self) -> u64 {
        self.key ^ self.lookups.turn_keys[self.mover]
    }

    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key
            ^ self.lookups.keys[cell.index()][self.mover]
            ^ self.lookups.turn_keys[self.mover.other()]
    }

    /// A few points, fixed for this position but different for each engine, to vary its play.
    pub fn noise(&self) -> i32 {
        i32::from((self.key() >> 56) as i8) * self.lookups.noise / 128
    }

    /// How many moves have been played since the position was set up.
    pub fn ply(&self) -> i32 {
        self.played.len() as i32
    }

    /// The free cells where `mark` would make exactly this threat.
    pub fn cells(&self, mark: Mark, threat: Threat) -> CellSet {
        self.summaries[mark].cells[threat as usize]
    }

    pub fn can_make(&self, mark: Mark, threat: Threat) -> bool {
        !self.summaries[mark].cells[threat as usize].is_empty()
    }

    /// The free cells where `mark` would make a four that can be blocked.
    pub fn fours(&self, mark: Mark) -> CellSet {
        self.cells(mark, Threat::Four)
            | self.cells(mark, Threat::FourAndMore)
            | self.cells(mark, Threat::FourAndOpenThree)
    }

    pub fn free_cells(&self) -> CellSet {
        self.summaries[Mark::X].cells.into_iter().fold(CellSet::default(), |all, cells| all | cells)
    }

    pub fn crossing(&self, cell: Cell, mark: Mark) -> Crossing {
        self.crossings[cell.index()][mark]
    }

    pub fn rating(&self, cell: Cell, mark: Mark) -> &Rating {
        self.lookups.ratings.get(self.crossing(cell, mark))
    }

    pub fn play(&mut self, cell: Cell) {
        self.played.push(Played {
            cell,
            summaries: self.summaries,
            changes_before: self.changes.len(),
        });
        self.count(cell, -1);
        self.toggle(cell, self.mover);
        self.reread_around(cell);
        self.mover = self.mover.other();
    }

    pub fn undo(&mut self) {
        let Some(played) = self.played.last() else { return };
        for (cell, crossings) in self.changes.drain(played.changes_before..) {
            self.crossings[cell.index()] = crossings;
        }
        self.summaries = played.summaries;
        self.mover = self.mover.other();
        self.toggle(played.cell, self.mover);
        self.played.truncate(self.played.len() - 1);
    }

    fn toggle(&mut self, cell: Cell, mark: Mark) {
        self.bitboards.toggle(cell, mark);
        self.key ^= self.lookups.keys[cell.index()][mark];
    }

    fn count(&mut self, cell: Cell, sign: i32) {
        for mark in Mark::BOTH {
            let rating = self.lookups.ratings.get(self.crossing(cell, mark));
            self.summaries[mark].count(cell, rating, sign);
        }
    }

    /// A move changes only the patterns that point at it: 32 at most, for five in a row.
    /// Most of the search's time is spent here.
    fn reread_around(&mut self, centre: Cell) {
        let Lookups { patterns, ratings, .. } = self.lookups;
        for direction in Direction::ALL {
            for (cell, surroundings) in self.bitboards.near(centre, direction) {
                let (old, patterns) = (self.crossings[cell.index()], patterns.get(surroundings));
                let new = ByMark::from_fn(|mark| old[mark].with(direction, patterns[mark]));
                self.crossings[cell.index()] = new;
                self.changes.push((cell, old));
                for mark in Mark::BOTH {
                    self.summaries[mark].count(cell, ratings.get(old[mark]), -1);
                    self.summaries[mark].count(cell, ratings.get(new[mark]), 1);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Game;

    #[test]
    fn playing_and_undoing_agree_with_reading_the_board_afresh() {
        let mut rng = Rng::with_seed(1);
        for (columns, rows, line) in
            [(2, 2, 2), (2, 9, 3), (7, 6, 4), (15, 15, 5), (12, 9, 7), (19, 19, 19)]
        {
            let shape = Shape::new(columns, rows, line).unwrap();
            let lookups = Lookups::new(shape, 0, &mut rng);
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
                let afresh = Position::new(game.board(), game.turn(), &lookups);
                assert_eq!((position.key(), position.summaries), (afresh.key(), afresh.summaries));
            }
        }
    }
}
