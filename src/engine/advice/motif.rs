//! The threats on a board, and what a move does to them. Each is read off the board, never guessed.
//!
//! A four is one mark short of a line and a three is two short, whatever the line's length.

use crate::engine::levels::heuristic::{line_completed, sets_a_trap};
use crate::engine::solver::is_solvable;
use crate::rules::{Board, Cell, Direction, Game, Line, Mark};

/// With a shorter line, a "three" would be a lone mark.
const SHORTEST_LINE: usize = 4;

/// One side's marks in a line that the side can still fill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub cells: Vec<Cell>,
    /// Whether the run has room at both ends, so that it lies in more than one such line.
    pub is_open: bool,
    /// The marks, with the free cells between and beside them that make the run a threat.
    pub span: Vec<Cell>,
}

impl Run {
    pub fn ends(&self) -> (Cell, Cell) {
        (self.cells[0], self.cells[self.cells.len() - 1])
    }

    pub fn ends_of_span(&self) -> (Cell, Cell) {
        (self.span[0], self.span[self.span.len() - 1])
    }
}

/// What a move does to the threats that a [`Motif`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveEffect {
    Makes,
    /// The move makes a four that Black may not block.
    Traps,
    Blocks,
    /// The move takes the cell where the opponent would make the threats.
    Prevents,
}

/// What a move does, and to which threats. Two that are made or prevented are a double threat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Motif {
    pub effect: MoveEffect,
    pub runs: Vec<Run>,
}

impl Motif {
    /// The most pressing thing that playing the free `cell` does, short of winning.
    pub fn of(game: &Game, cell: Cell) -> Option<Self> {
        let (board, mark, line) = (game.board(), game.turn(), game.shape().line());
        let wins = line_completed(board, mark, cell).is_some();
        if wins || line < SHORTEST_LINE || is_solvable(game.shape()) {
            return None;
        }
        let after = board.with(cell, mark);
        let (made, blocked) =
            (threats(&after, mark, cell), blocked(board, &after, mark.other(), cell));
        let mut prevented = threats(&board.with(cell, mark.other()), mark.other(), cell);
        prevented.retain(|_| board.foul(cell, mark.other()).is_none());
        // Name the longer run. Between runs of equal length, name the block.
        let longest = |runs: &[Run]| runs.iter().map(|run| run.cells.len()).max();
        let (effect, runs) = match () {
            () if made.len() == 1 && sets_a_trap(board, mark, cell) => (MoveEffect::Traps, made),
            () if longest(&made) > longest(&blocked) => (MoveEffect::Makes, made),
            () if !blocked.is_empty() => (MoveEffect::Blocks, blocked),
            () if prevented.len() > 1 => (MoveEffect::Prevents, prevented),
            () => return None,
        };
        Some(Self { effect, runs })
    }
}

/// Each four and open three that `mark` has on the board, the fours first.
pub fn standing_threats(board: &Board, mark: Mark) -> Vec<Run> {
    let mut all = Vec::new();
    for cell in board.shape().cells().filter(|&cell| board.mark(cell) == Some(mark)) {
        all.extend(threats(board, mark, cell).into_iter().filter(|run| run.cells[0] == cell));
    }
    let missing = |run: &Run| board.shape().line() - run.cells.len();
    all.sort_by_key(missing);
    // One block stops two threes that overlap in a line, so they are one threat.
    let mut distinct: Vec<Run> = Vec::new();
    for run in all {
        let overlaps =
            |other: &Run| run.cells.iter().filter(|cell| other.cells.contains(cell)).count() > 1;
        if missing(&run) == 1 || !distinct.iter().any(overlaps) {
            distinct.push(run);
        }
    }
    distinct
}

/// Of the lines through the free `cell` that `mark` has begun and can still fill, the fullest.
pub fn strongest_line(board: &Board, mark: Mark, cell: Cell) -> Option<Line> {
    let lines = board.shape().lines_through(cell);
    let begun = lines.filter(|&line| board.is_live(line, mark) && board.count(line, mark) > 0);
    begun.max_by_key(|&line| board.count(line, mark))
}

/// The runs of exactly `size` marks in the lines that pass through `cell` in one direction.
fn runs(board: &Board, mark: Mark, cell: Cell, direction: Direction, size: usize) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for line in board.shape().lines_through(cell).filter(|line| line.direction() == direction) {
        let cells: Vec<_> = line.cells().filter(|&each| board.mark(each) == Some(mark)).collect();
        if cells.len() == size && board.is_live(line, mark) {
            let all: Vec<_> = line.cells().collect();
            let [first, last] =
                [cells[0], cells[size - 1]].map(|end| all.partition_point(|&each| each < end));
            let span = all[first.saturating_sub(1)..all.len().min(last + 2)].to_vec();
            match runs.last_mut() {
                Some(last) if last.cells == cells => {
                    last.is_open = true;
                    last.span.extend(span);
                    last.span.sort_unstable();
                    last.span.dedup();
                }
                _ => runs.push(Run { cells, is_open: false, span }),
            }
        }
    }
    // Under renju, a three is open only if Black may make it a straight four.
    for run in runs.iter_mut().filter(|_| size == 3 && board.is_restricted(mark)) {
        run.is_open = run.is_open && board.is_open_three(run.cells[0], direction);
    }
    runs
}

/// The fours and open threes that the mark in `cell` is part of.
fn threats(board: &Board, mark: Mark, cell: Cell) -> Vec<Run> {
    let (line, mut threats) = (board.shape().line(), Vec::new());
    for direction in Direction::ALL {
        let fours = runs(board, mark, cell, direction, line - 1);
        if fours.is_empty() && line >= SHORTEST_LINE {
            threats.extend(
                runs(board, mark, cell, direction, line - 2).into_iter().find(|run| run.is_open),
            );
        }
        threats.extend(fours);
    }
    threats
}

/// The four of `mark` that a move to `cell` blocks, or else the open threes that the move closes.
fn blocked(before: &Board, after: &Board, mark: Mark, cell: Cell) -> Vec<Run> {
    let line = before.shape().line();
    let along_all = |size| {
        Direction::ALL.into_iter().flat_map(move |direction| {
            runs(before, mark, cell, direction, size).into_iter().map(move |run| (direction, run))
        })
    };
    let mut blocked = Vec::new();
    for (direction, run) in along_all(line - 1).chain(along_all(line - 2)) {
        // Look from one of the run's own marks, whose lines cover all the room that the run has.
        let is_open = |board| {
            let seen = runs(board, mark, run.cells[0], direction, run.cells.len());
            seen.iter().any(|each| each.cells == run.cells && each.is_open)
        };
        if run.cells.len() == line - 1 {
            return vec![Run { is_open: is_open(before), ..run }];
        }
        let is_part_of_four = !runs(before, mark, run.cells[0], direction, line - 1).is_empty();
        if is_open(before) && !is_open(after) && !is_part_of_four {
            blocked.push(Run { is_open: true, ..run });
        }
    }
    blocked
}
