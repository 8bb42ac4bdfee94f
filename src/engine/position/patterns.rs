//! What a mark in a free cell would make along one direction.

use crate::rules::{ByMark, Mark};

/// From weakest to strongest. An "open" pattern can grow into an open four,
/// which has two winning cells and cannot be blocked; a "wide" one can in
/// several ways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// No line through the cell can still be filled.
    #[default]
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

use Pattern::*;

impl Pattern {
    pub const ALL: [Self; 12] = [
        Dead, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour,
        Five,
    ];

    /// Reads the `2 * line - 1` cells centred on a free one, given as bits: those
    /// that the player holds, and those closed to them.
    fn read(own: u64, closed: u64, line: usize) -> Self {
        let own = own | 1 << (line - 1);
        let windows = (0..line).map(|start| ((1 << line) - 1) << start);
        let gaps = windows.filter(|window| window & closed == 0).map(|window| window & !own);

        // Lines that share all their marks but not their gaps make a pattern open.
        let (mut missing, mut ways, mut previous) = (u32::MAX, 0, 0);
        for gap in gaps {
            let count = gap.count_ones();
            if count < missing {
                (missing, ways, previous) = (count, 0, gap);
            } else if count == missing {
                ways += u32::from((gap ^ previous).count_ones() == 2);
                previous = gap;
            }
        }
        match (missing, ways) {
            (u32::MAX, _) => Dead,
            (0, _) => Five,
            (1, 0) => Four,
            (1, _) => OpenFour,
            (2, 0) => Three,
            (2, 1) => OpenThree,
            (2, _) => WideThree,
            (3, 0) => Two,
            (3, 1) => OpenTwo,
            (3, _) => WideTwo,
            (_, 0) => One,
            (_, _) => OpenOne,
        }
    }
}

/// Longer lines have too many surroundings to list, and are read each time.
const LONGEST_LISTED_LINE: usize = 5;

/// Reads patterns for one line length, from a list made in advance if it can.
pub struct Patterns {
    line: usize,
    listed: Vec<ByMark<Pattern>>,
}

impl Patterns {
    pub fn new(line: usize) -> Self {
        let span = 2 * line - 1;
        let mut patterns = Self { line, listed: Vec::new() };
        if line <= LONGEST_LISTED_LINE {
            let centre = 1 << (line - 1);
            let read = |key: u64| match ByMark::new(key >> span, key & ((1 << span) - 1)) {
                closed if (closed[Mark::X] | closed[Mark::O]) & centre != 0 => ByMark::default(),
                closed => patterns.read(closed),
            };
            patterns.listed = (0..1 << (2 * span)).map(read).collect();
        }
        patterns
    }

    /// Each mark's pattern, given the cells closed to each from the lowest bit up.
    #[inline]
    pub fn get(&self, closed: ByMark<u64>) -> ByMark<Pattern> {
        if self.listed.is_empty() {
            return self.read(closed);
        }
        let span = 2 * self.line - 1;
        let mask = (1 << span) - 1;
        self.listed[((closed[Mark::X] & mask) << span | closed[Mark::O] & mask) as usize]
    }

    fn read(&self, closed: ByMark<u64>) -> ByMark<Pattern> {
        ByMark::from_fn(|mark| {
            Pattern::read(closed[mark.other()] & !closed[mark], closed[mark], self.line)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_are_read_for_the_starred_cell() {
        for (cells, expected) in [
            ("XXXX*....", Five),
            (".XXX*....", OpenFour),
            ("X.XX*.X..", OpenFour),
            ("OXXX*....", Four),
            ("XX.X*O...", Four),
            ("..XX*....", WideThree),
            (".X.X*....", OpenThree),
            (".OXX*....", Three),
            ("X.X.*....", Three),
            ("...X*....", WideTwo),
            (".X..*....", OpenTwo),
            ("....*....", OpenOne),
            (".OXX*.O..", Dead),
            (".X*..", OpenFour),
        ] {
            let bits =
                |of| cells.bytes().rev().fold(0, |bits, cell| bits << 1 | u64::from(cell == of));
            assert_eq!(
                Pattern::read(bits(b'X'), bits(b'O'), cells.len().div_ceil(2)),
                expected,
                "{cells}"
            );
        }
    }
}
