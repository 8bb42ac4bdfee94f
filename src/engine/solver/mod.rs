//! The exact solver, for boards of up to 64 cells.
//!
//! The solver is minimax asked as a yes-or-no question: can the attacker force a line within a
//! number of moves? Values and distances both follow from the answers. Every short cut here is a
//! theorem, never a guess.

mod bits;
mod maker_breaker;
mod pairing;
mod potential;
mod symmetry;

use std::cmp::Reverse;

use super::budget::Budget;
use super::table::{HashTable, TableKey};
use super::verdict::Verdict;
use crate::rules::{Board, Cell, Mark, Shape};
use bits::{Bits, MAX_CELLS, bits, fibonacci_hash, take_heaviest, union};
use maker_breaker::Breaker;
use pairing::pair_off;
use potential::Potential;
use symmetry::Symmetries;

/// Up to this many cells, every position is solved in a fraction of a second.
const MAX_CELLS_ALWAYS_SOLVED: usize = 25;
/// Enough moves for one player to fill their half of the board.
const ENOUGH_MOVES: u8 = MAX_CELLS as u8 / 2;
const TABLE_BITS: u32 = 18;

/// Whether the board is small enough for Expert to play it perfectly.
pub const fn is_solvable(shape: Shape) -> bool {
    shape.area() <= MAX_CELLS_ALWAYS_SOLVED
}

/// Whether the board fits the solver's bit sets. Every board with a choice of rules is too large,
/// which matters because the short cuts assume that a mark never harms its owner.
pub const fn is_within_reach(shape: Shape) -> bool {
    shape.area() <= MAX_CELLS
}

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Bounds {
    /// This many moves are too few to win.
    too_few: u8,
    /// This many moves are enough to win.
    enough: Option<u8>,
}

pub(super) struct Solver {
    lines: Vec<Bits>,
    symmetries: Symmetries,
    table: HashTable<[Bits; 2], Bounds>,
    breaker: Breaker,
    /// Once the budget is spent, answers are meaningless, and are neither stored nor returned.
    budget: Budget,
}

impl Solver {
    pub fn new(shape: Shape) -> Self {
        Self {
            lines: shape.lines().map(|line| bits(line.cells())).collect(),
            symmetries: Symmetries::new(shape),
            table: HashTable::new(TABLE_BITS),
            breaker: Breaker::new(),
            budget: Budget::unlimited(),
        }
    }

    /// The best move: the quickest win, or else a draw, or else the slowest loss. The first of
    /// `cells` among equals is chosen. `None` if the budget ran out, or the quickest win is not in `cells`.
    pub fn best(
        &mut self,
        board: &Board,
        mark: Mark,
        cells: &[Cell],
        budget: Budget,
    ) -> Option<(Cell, Verdict)> {
        self.budget = budget;
        let best = self.best_of(marks(board, mark), marks(board, mark.other()), cells);
        best.filter(|_| !self.budget.spent)
    }

    fn best_of(&mut self, own: Bits, other: Bits, cells: &[Cell]) -> Option<(Cell, Verdict)> {
        if let Some(moves) = self.quickest_win(own, other) {
            let wins_at_once = self.potential(own, other, 1).wins;
            let cell = cells.iter().find(|&&cell| match moves {
                1 => wins_at_once & bits([cell]) != 0,
                _ => self.defend(own | bits([cell]), other, moves as u8 - 1),
            })?;
            return Some((*cell, Verdict::Win(moves)));
        }
        let mut losses = Vec::new();
        for &cell in cells {
            match self.quickest_win(other, own | bits([cell])) {
                Some(moves) => losses.push((cell, moves)),
                None => return Some((cell, Verdict::Draw)),
            }
        }
        let (cell, moves) = losses.into_iter().min_by_key(|&(_, moves)| Reverse(moves))?;
        Some((cell, Verdict::Loss(moves)))
    }

    /// How many moves the attacker, who is to move, needs to force a line.
    fn quickest_win(&mut self, attacker: Bits, defender: Bits) -> Option<u16> {
        let gaps: Vec<_> = self.gaps(attacker, defender, ENOUGH_MOVES).collect();
        let first_moves = self.symmetries.distinct(union(&gaps), [attacker, defender]);
        if self.breaker.holds(&gaps, first_moves, &mut self.budget) {
            return None;
        }
        fewest(|moves| self.attack(attacker, defender, moves))
    }

    /// Whether the attacker, who is to move, can force a line within `moves`.
    fn attack(&mut self, attacker: Bits, defender: Bits, moves: u8) -> bool {
        let check = self.symmetries.key([attacker, defender]);
        let hash = fibonacci_hash(fibonacci_hash(check[0]) ^ check[1]) >> (64 - TABLE_BITS);
        let key = TableKey { hash, check };
        let known = self.table.get(key).unwrap_or_default();
        let is_known_to_win = known.enough.is_some_and(|enough| moves >= enough);
        if self.budget.spent || moves <= known.too_few || is_known_to_win {
            return is_known_to_win;
        }
        self.budget.count_slow_node();
        let own = self.potential(attacker, defender, moves);
        if own.wins != 0 || own.rules_out_a_win_on_the_move() {
            return own.wins != 0;
        }
        let other = self.potential(defender, attacker, moves - 1);
        let wins = pair_off(self.gaps(attacker, defender, moves).collect()).is_none()
            && choices(&own, &other).any(|cell| self.defend(attacker | cell, defender, moves - 1));
        if !self.budget.spent {
            let bounds = match wins {
                true => Bounds { enough: Some(moves), ..known },
                false => Bounds { too_few: moves, ..known },
            };
            self.table.put(key, bounds);
        }
        wins
    }

    /// Whether the attacker can force a line within `moves`, with the defender to move.
    fn defend(&mut self, attacker: Bits, defender: Bits, moves: u8) -> bool {
        let other = self.potential(attacker, defender, moves);
        if self.budget.spent || other.rules_out_a_win() {
            return false;
        }
        let own = self.potential(defender, attacker, moves);
        own.wins == 0
            && choices(&own, &other).all(|cell| self.attack(attacker, defender | cell, moves))
    }

    /// The free cells of each line that `own` could fill within `moves`.
    fn gaps(&self, own: Bits, other: Bits, moves: u8) -> impl Iterator<Item = Bits> {
        let live = self.lines.iter().filter(move |&line| line & other == 0);
        live.map(move |line| line & !own).filter(move |gap| gap.count_ones() <= moves.into())
    }

    fn potential(&self, own: Bits, other: Bits, moves: u8) -> Potential {
        Potential::of(self.gaps(own, other, moves))
    }
}

/// The moves worth trying, highest potential first. A threat must be blocked. A cell on no live
/// line can be skipped, since a mark never harms its owner.
fn choices(own: &Potential, other: &Potential) -> impl Iterator<Item = Bits> {
    let mut cells = if other.wins == 0 { own.cells | other.cells } else { other.wins };
    let weight = |cell: usize| own.weights[cell] + other.weights[cell];
    std::iter::from_fn(move || take_heaviest(&mut cells, weight))
}

/// The fewest moves that are enough to win, if any number is.
fn fewest(mut wins_within: impl FnMut(u8) -> bool) -> Option<u16> {
    let mut tries = 1..=ENOUGH_MOVES;
    wins_within(ENOUGH_MOVES).then(|| tries.find(|&moves| wins_within(moves)))?.map(u16::from)
}

fn marks(board: &Board, mark: Mark) -> Bits {
    bits(board.shape().cells().filter(|&cell| board.mark(cell) == Some(mark)))
}
