//! Bitboards: the marks as the bits of a number, one for each whole row, column and diagonal.

use super::line_table::FURTHEST_LISTED;
use super::patterns::reach;
use crate::rules::{ByMark, Cell, Direction, Mark, Shape};

/// Which bitboard a cell is in for one direction, and where in that bitboard.
#[derive(Clone, Copy)]
struct BitPosition {
    bitboard: u16,
    /// Steps from the bitboard's first cell.
    step: u16,
}

/// For each row, column and diagonal, the cells closed to each mark: the opponent's cells, and
/// those beyond the edge. Each bitboard has `padding` at its start, so that shifting it by a cell's step
/// brings that cell's surroundings to the lowest bits.
pub struct Bitboards {
    closed: Vec<ByMark<u64>>,
    places: Vec<[BitPosition; 4]>,
    strides: [usize; 4],
    reach: usize,
    padding: usize,
}

impl Bitboards {
    pub fn new(shape: Shape) -> Self {
        let (reach, padding) = (reach(shape), reach(shape).max(FURTHEST_LISTED));
        let strides = Direction::ALL.map(|direction| direction.stride(shape));
        let mut bitboards =
            Self { closed: Vec::new(), places: Vec::new(), strides, reach, padding };
        for cell in shape.cells() {
            let places = Direction::ALL.map(|direction| match direction.room(shape, cell) {
                (0, ahead) => {
                    let edges = !(((2 << ahead) - 1) << padding);
                    bitboards.closed.push(ByMark::new(edges, edges));
                    BitPosition { bitboard: bitboards.closed.len() as u16 - 1, step: 0 }
                }
                (behind, _) => {
                    let previous = cell.index() - strides[direction as usize];
                    BitPosition {
                        step: behind as u16,
                        ..bitboards.places[previous][direction as usize]
                    }
                }
            });
            bitboards.places.push(places);
        }
        bitboards
    }

    /// Puts `mark` in a free cell, or takes it out again.
    pub fn toggle(&mut self, cell: Cell, mark: Mark) {
        for BitPosition { bitboard, step } in self.places[cell.index()] {
            self.closed[usize::from(bitboard)][mark.other()] ^=
                1 << (usize::from(step) + self.padding);
        }
    }

    /// The cells closed to each mark around `cell` along a direction. Its own bit follows the padding.
    pub fn around(&self, cell: Cell, direction: Direction) -> ByMark<u64> {
        let BitPosition { bitboard, step } = self.places[cell.index()][direction as usize];
        ByMark::from_fn(|mark| self.closed[usize::from(bitboard)][mark] >> step)
    }

    /// The free cells within reach of `cell` along a direction, each with the cells closed to each
    /// mark around it. `cell` itself is included if it is free.
    #[inline]
    pub fn near(
        &self,
        cell: Cell,
        direction: Direction,
    ) -> impl Iterator<Item = (Cell, ByMark<u64>)> + use<> {
        let BitPosition { bitboard, step } = self.places[cell.index()][direction as usize];
        let (closed, step) = (self.closed[usize::from(bitboard)], usize::from(step));
        let (stride, reach) = (self.strides[direction as usize], self.reach);
        let within_reach = ((2 << (2 * reach)) - 1) << (step + self.padding - reach);
        let mut free = (!(closed[Mark::X] | closed[Mark::O]) & within_reach) >> self.padding;
        let first = cell.index() - step * stride;
        std::iter::from_fn(move || {
            let step = (free != 0).then(|| free.trailing_zeros() as usize)?;
            free &= free - 1;
            Some((Cell::new(first + step * stride), ByMark::from_fn(|mark| closed[mark] >> step)))
        })
    }
}
