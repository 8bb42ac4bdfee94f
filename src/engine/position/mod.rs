//! The board as the search sees it: every free cell's patterns, kept up to date move by move.
//! Evaluation, move ordering and threat detection all read the patterns.
//!
//! Names come from five in a row, but hold for any line length: a "five" is a
//! full line, a "four" is one short of it, a "three" two short.

mod bitboards;
mod candidates;
mod cell_set;
mod evaluation;
mod line_encoding;
mod line_rows;
mod line_table;
mod lookups;
mod patterns;
mod renju;
mod threat_index;
mod threats;

pub use cell_set::CellSet;
pub use line_rows::{LINE_WEIGHTS, is_shared_by_all};
pub use lookups::Lookups;
pub use patterns::{Pattern, mark_in_a_position};
pub use threats::Threat;

use std::ops::Range;

use crate::engine::network::{Lines, features::Features};
use crate::rules::{Board, ByMark, Cell, Direction, Mark, Shape};
use bitboards::Bitboards;
use threat_index::ThreatIndex;
use threats::ThreatSum;

/// No cell is in line with more than this many others, on 20×20.
const MOST_IN_LINE: usize = 4 * 19;

/// What is known of a free cell.
#[derive(Clone, Copy, Default)]
struct FreeCell {
    lines: Lines,
    threat_sums: ByMark<ThreatSum>,
    threats: ByMark<Threat>,
}

impl FreeCell {
    /// Updates the threats for one line that has been replaced.
    #[inline]
    fn recount(&mut self, old: u16, new: u16, lookups: &Lookups) {
        let (gone, come) =
            (lookups.line_table.threat_sums(old), lookups.line_table.threat_sums(new));
        self.threat_sums = ByMark::from_fn(|mark| self.threat_sums[mark] - gone[mark] + come[mark]);
        self.threats = ByMark::from_fn(|mark| lookups.threats[mark].of(self.threat_sums[mark]));
    }
}

/// How a move changed one free cell in line with it.
#[derive(Clone, Copy)]
struct CellChange {
    before: FreeCell,
    cell: Cell,
    direction: Direction,
    line_id: u16,
}

/// What it takes to undo a move.
struct UndoInfo {
    cell: Cell,
    changes: Range<usize>,
    threat_changes: usize,
    near: CellSet,
}

pub struct Position<'a> {
    lookups: &'a Lookups,
    pub bitboards: Bitboards,
    grid: Vec<FreeCell>,
    free: CellSet,
    /// The cells close to a mark, free or not.
    near: CellSet,
    threat_index: ThreatIndex,
    pub mover: Mark,
    key: u64,
    played: Vec<UndoInfo>,
    /// A stack, whose top is the end of the last move's changes. What lies above that is stale.
    changes: Vec<CellChange>,
    accumulators: Vec<Features>,
}

impl<'a> Position<'a> {
    pub fn new(board: &Board, mover: Mark, lookups: &'a Lookups) -> Self {
        let mut position = Self::empty(board.shape(), lookups);
        for cell in board.shape().cells() {
            if let Some(mark) = board.mark(cell) {
                position.mover = mark_in_a_position(board, mark);
                position.play(cell);
            }
        }
        let accumulators = vec![*position.accumulator()];
        let mover = mark_in_a_position(board, mover);
        Self { mover, played: Vec::new(), changes: Vec::new(), accumulators, ..position }
    }

    /// The empty board. Its accumulator is zero, so that cells far from any mark count for nothing
    /// on a board of any size.
    fn empty(shape: Shape, lookups: &'a Lookups) -> Self {
        let mut position = Self {
            lookups,
            bitboards: Bitboards::new(shape),
            grid: vec![FreeCell::default(); shape.area()],
            free: shape.cells().collect(),
            near: CellSet::default(),
            threat_index: ThreatIndex::default(),
            mover: Mark::X,
            key: 0,
            played: Vec::new(),
            changes: Vec::new(),
            accumulators: vec![Features::default()],
        };
        for cell in shape.cells() {
            let free = &mut position.grid[cell.index()];
            for direction in Direction::ALL {
                let closed = position.bitboards.around(cell, direction);
                let line_id = lookups.line_table.id(closed, direction);
                free.recount(free.lines[direction as usize], line_id, lookups);
                free.lines[direction as usize] = line_id;
            }
            position.threat_index.change(cell, ByMark::default(), free.threats);
        }
        position
    }

    pub fn key(&self) -> u64 {
        self.key ^ self.lookups.turn_keys[self.mover]
    }

    /// What the key would be, without the work of playing the move.
    pub fn key_after(&self, cell: Cell) -> u64 {
        let Lookups { keys, turn_keys, .. } = self.lookups;
        self.key ^ keys[cell.index()][self.mover] ^ turn_keys[self.mover.other()]
    }

    /// How many moves have been played since the position was set up.
    pub fn ply(&self) -> i32 {
        self.played.len() as i32
    }

    /// The free cells where `mark` would make exactly this threat.
    pub fn cells(&self, mark: Mark, threat: Threat) -> CellSet {
        self.threat_index.cells(mark, threat)
    }

    pub fn can_make(&self, mark: Mark, threat: Threat) -> bool {
        self.threat_index.count(mark, threat) > 0
    }

    pub fn count(&self, mark: Mark, threat: Threat) -> u16 {
        self.threat_index.count(mark, threat)
    }

    /// One cell where `mark` would make this threat, if there is any.
    pub fn first(&self, mark: Mark, threat: Threat) -> Option<Cell> {
        self.can_make(mark, threat).then(|| self.cells(mark, threat).iter().next())?
    }

    /// The free cells where `mark` would make a four that can be blocked.
    pub fn fours(&self, mark: Mark) -> CellSet {
        self.cells(mark, Threat::Four)
            | self.cells(mark, Threat::FourAndMore)
            | self.cells(mark, Threat::FourAndOpenThree)
    }

    pub const fn area(&self) -> usize {
        self.grid.len()
    }

    pub const fn free_cells(&self) -> CellSet {
        self.free
    }

    /// What `mark` would make in a free cell, along one direction.
    pub fn pattern(&self, cell: Cell, mark: Mark, direction: Direction) -> Pattern {
        self.lookups.line_table.pattern(self.lines(cell)[direction as usize], mark)
    }

    /// What `mark` would make in a free cell, along each of the four directions.
    pub fn patterns(&self, cell: Cell, mark: Mark) -> impl Iterator<Item = Pattern> {
        Direction::ALL.into_iter().map(move |direction| self.pattern(cell, mark, direction))
    }

    pub fn play(&mut self, cell: Cell) {
        let threat_changes = self.threat_index.changes();
        self.threat_index.change(cell, self.grid[cell.index()].threats, ByMark::default());
        self.toggle(cell, self.mover);
        let changes = self.reread_around(cell, self.lookups);
        self.note_threats(changes.clone(), self.lookups);
        self.played.push(UndoInfo { cell, changes, threat_changes, near: self.near });
        self.near = self.near | self.around(cell);
        self.mover = self.mover.other();
    }

    pub fn undo(&mut self) {
        let Some(played) = self.played.pop() else { return };
        for change in &self.changes[played.changes] {
            self.grid[change.cell.index()] = change.before;
        }
        self.threat_index.rewind_to(played.threat_changes);
        self.near = played.near;
        self.mover = self.mover.other();
        self.toggle(played.cell, self.mover);
        self.accumulators.truncate(self.played.len() + 1);
    }

    #[inline]
    fn toggle(&mut self, cell: Cell, mark: Mark) {
        self.bitboards.toggle(cell, mark);
        self.free.toggle(cell);
        self.key ^= self.lookups.keys[cell.index()][mark];
    }

    /// Updates the lines of the free cells in line with a move, and returns where their changes are.
    fn reread_around(&mut self, centre: Cell, lookups: &Lookups) -> Range<usize> {
        let first = self.played.last().map_or(0, |played| played.changes.end);
        if self.changes.len() < first + MOST_IN_LINE {
            let (before, direction) = (FreeCell::default(), Direction::ALL[0]);
            let stale = CellChange { before, cell: centre, direction, line_id: 0 };
            self.changes.resize(first + MOST_IN_LINE, stale);
        }
        let (grid, changes, mut end) = (&mut self.grid[..], &mut self.changes[..], first);
        for direction in Direction::ALL {
            for (cell, closed) in self.bitboards.near(centre, direction) {
                let (free, line_id) =
                    (&mut grid[cell.index()], lookups.line_table.id(closed, direction));
                // A line that stays the same is written too, and then written over. That saves a
                // branch which is hard to predict.
                changes[end] = CellChange { before: *free, cell, direction, line_id };
                end += usize::from(free.lines[direction as usize] != line_id);
                free.lines[direction as usize] = line_id;
            }
        }
        first..end
    }

    /// Updates the threats. This is a separate loop because its branch is hard to predict, and
    /// would stall the table lookups in `reread_around`.
    fn note_threats(&mut self, changes: Range<usize>, lookups: &Lookups) {
        let grid = self.grid.as_mut_slice();
        for &CellChange { before, cell, direction, line_id } in &self.changes[changes] {
            let free = &mut grid[cell.index()];
            free.recount(before.lines[direction as usize], line_id, lookups);
            let (old, new) = (before.threats, free.threats);
            if old != new {
                self.threat_index.change(cell, old, new);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::rules::{Game, Rule};
    use Threat::*;

    const REAL_THREATS: [Threat; 6] =
        [TwoOpenThrees, Four, FourAndMore, FourAndOpenThree, OpenFour, Five];

    #[test]
    fn playing_and_undoing_agree_with_reading_the_board_afresh() {
        let mut rng = Rng::with_seed(1);
        let sizes = [(2, 2, 2), (2, 9, 3), (7, 6, 4), (15, 15, 5), (12, 9, 7), (19, 19, 19)];
        let shapes = sizes.map(|(columns, rows, line)| Shape::new(columns, rows, line).unwrap());
        for shape in shapes.into_iter().chain(Shape::PRESETS[3].under(Rule::ExactlyFive)) {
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
                assert_eq!(position.near_cells(), afresh.near_cells());
                for (mark, threat) in
                    Mark::BOTH.iter().flat_map(|&mark| REAL_THREATS.map(|threat| (mark, threat)))
                {
                    let cells = position.cells(mark, threat);
                    assert_eq!(cells, afresh.cells(mark, threat));
                    assert_eq!(usize::from(position.count(mark, threat)), cells.iter().count());
                }
                assert!(rng.bool() || position.accumulator() == afresh.accumulator());
            }
        }
    }
}
