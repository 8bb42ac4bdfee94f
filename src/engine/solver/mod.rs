//! The exact solver for small boards.
//!
//! It is minimax asked as a yes-or-no question: can the attacker force a line
//! within so many moves? Values and distances both follow from the answers.
//! Every short cut here is a theorem, never a guess.

mod pairing;
mod symmetry;

use std::cmp::Reverse;

use super::Verdict;
use crate::rules::{Board, Cell, Mark, Shape};
use pairing::can_pair_off;
use symmetry::Symmetries;

const MOST_CELLS: usize = 25;
/// Enough moves for one player to fill their half of the board.
const ENOUGH_MOVES: u8 = MOST_CELLS.div_ceil(2) as u8;
const TABLE_BITS: u32 = 18;

/// Whether the board is small enough for Expert to play it perfectly.
pub const fn is_solvable(shape: Shape) -> bool {
    shape.area() <= MOST_CELLS
}

/// A set of cells, one bit each.
type Bits = u32;

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy)]
struct Known {
    key: u64,
    /// This many moves are too few to win.
    too_few: u8,
    /// This many moves are enough.
    enough: u8,
}

impl Known {
    const fn nothing(key: u64) -> Self {
        Self { key, too_few: 0, enough: u8::MAX }
    }
}

/// What one side could still make of the board.
struct Prospects {
    /// Cells that complete a line at once.
    wins: Bits,
    /// For each cell, the weight of the live lines through it. A line's weight
    /// doubles with each mark in it, up to [`FULL_LINE`].
    weights: [u32; MOST_CELLS],
    /// The weight of all the live lines.
    total: u32,
}

const FULL_LINE: u32 = 1 << 16;

pub(super) struct Solver {
    lines: Vec<Bits>,
    symmetries: Symmetries,
    table: Vec<Known>,
}

impl Solver {
    pub fn new(shape: Shape) -> Self {
        Self {
            lines: shape.lines().map(|line| bits(line.cells())).collect(),
            symmetries: Symmetries::new(shape),
            table: vec![Known::nothing(0); 1 << TABLE_BITS],
        }
    }

    /// The exact result of `mark` playing the free `cell`.
    pub fn verdict(&mut self, board: &Board, mark: Mark, cell: Cell) -> Verdict {
        let (own, other) = (marks(board, mark) | bits([cell]), marks(board, mark.other()));
        if self.lines.iter().any(|line| line & !own == 0) {
            Verdict::Win(1)
        } else if let Some(moves) = fewest(|moves| self.attack(other, own, moves)) {
            Verdict::Loss(moves)
        } else if let Some(moves) = fewest(|moves| self.defend(own, other, moves)) {
            Verdict::Win(moves + 1)
        } else {
            Verdict::Draw
        }
    }

    /// The first of `cells`, which are all the free ones, that is as good as
    /// any: the quickest win, or else a draw, or else the slowest loss.
    pub fn best(&mut self, board: &Board, mark: Mark, cells: &[Cell]) -> Option<(Cell, Verdict)> {
        let (own, other) = (marks(board, mark), marks(board, mark.other()));
        if let Some(moves) = fewest(|moves| self.attack(own, other, moves)) {
            let wins_at_once = self.prospects(own, other, 1).wins;
            let cell = cells.iter().find(|&&cell| match moves {
                1 => wins_at_once & bits([cell]) != 0,
                _ => self.defend(own | bits([cell]), other, moves as u8 - 1),
            })?;
            return Some((*cell, Verdict::Win(moves)));
        }
        let mut losses = Vec::new();
        for &cell in cells {
            match fewest(|moves| self.attack(other, own | bits([cell]), moves)) {
                Some(moves) => losses.push((cell, moves)),
                None => return Some((cell, Verdict::Draw)),
            }
        }
        let (cell, moves) = losses.into_iter().min_by_key(|&(_, moves)| Reverse(moves))?;
        Some((cell, Verdict::Loss(moves)))
    }

    /// Whether the attacker, who is to move, can force a line within `moves`.
    fn attack(&mut self, attacker: Bits, defender: Bits, moves: u8) -> bool {
        let key = self.symmetries.key(attacker, defender);
        let slot = (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - TABLE_BITS)) as usize;
        let mut known =
            Some(self.table[slot]).filter(|known| known.key == key).unwrap_or(Known::nothing(key));
        if moves <= known.too_few || moves >= known.enough {
            return moves >= known.enough;
        }
        let own = self.prospects(attacker, defender, moves);
        // The Erdős–Selfridge theorem: a defender who always takes the heaviest
        // cell keeps the total from growing past what the next move makes it.
        let heaviest = own.weights.iter().max().unwrap_or(&0);
        if own.wins != 0 || own.total + heaviest < FULL_LINE {
            return own.wins != 0;
        }
        let other = self.prospects(defender, attacker, moves - 1);
        let wins = !can_pair_off(self.gaps(attacker, defender, moves).collect())
            && choices(&own, &other).any(|cell| self.defend(attacker | cell, defender, moves - 1));
        *(if wins { &mut known.enough } else { &mut known.too_few }) = moves;
        self.table[slot] = known;
        wins
    }

    /// The same question with the defender to move: do all defences fail?
    fn defend(&mut self, attacker: Bits, defender: Bits, moves: u8) -> bool {
        let other = self.prospects(attacker, defender, moves);
        if other.total < FULL_LINE {
            return false;
        }
        let own = self.prospects(defender, attacker, moves);
        own.wins == 0
            && choices(&own, &other).all(|cell| self.attack(attacker, defender | cell, moves))
    }

    /// The free cells of each line that `own` could fill within `moves`.
    fn gaps(&self, own: Bits, other: Bits, moves: u8) -> impl Iterator<Item = Bits> {
        let live = self.lines.iter().filter(move |&line| line & other == 0);
        live.map(move |line| line & !own).filter(move |gap| gap.count_ones() <= moves.into())
    }

    /// Weighs those lines.
    fn prospects(&self, own: Bits, other: Bits, moves: u8) -> Prospects {
        let mut prospects = Prospects { wins: 0, weights: [0; MOST_CELLS], total: 0 };
        for mut missing in self.gaps(own, other, moves) {
            let count = missing.count_ones();
            if count == 1 {
                prospects.wins |= missing;
            }
            prospects.total += FULL_LINE >> count;
            while missing != 0 {
                prospects.weights[missing.trailing_zeros() as usize] += FULL_LINE >> count;
                missing &= missing - 1;
            }
        }
        prospects
    }
}

/// The moves worth trying, heaviest first. A threat must be blocked, and a cell
/// on no live line is no better than any other, since a mark never harms its owner.
fn choices(own: &Prospects, other: &Prospects) -> impl Iterator<Item = Bits> + use<> {
    let mut weights: [u32; MOST_CELLS] = std::array::from_fn(|cell| match other.wins {
        0 => own.weights[cell] + other.weights[cell],
        threats => threats >> cell & 1,
    });
    std::iter::from_fn(move || {
        let heaviest = (0..MOST_CELLS).max_by_key(|&cell| weights[cell])?;
        (std::mem::take(&mut weights[heaviest]) > 0).then_some(1 << heaviest)
    })
}

/// The fewest moves that are enough to win, if any number is.
fn fewest(mut wins_within: impl FnMut(u8) -> bool) -> Option<u16> {
    wins_within(ENOUGH_MOVES).then(|| (1..).find(|&moves| wins_within(moves)))?.map(u16::from)
}

fn marks(board: &Board, mark: Mark) -> Bits {
    bits(board.shape().cells().filter(|&cell| board.mark(cell) == Some(mark)))
}

fn bits(cells: impl IntoIterator<Item = Cell>) -> Bits {
    cells.into_iter().map(|cell| 1 << cell.index()).sum()
}
