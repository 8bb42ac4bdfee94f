//! What a mark in a free cell would make along one direction.

use crate::rules::{Board, ByMark, Mark, Rule, Shape};

/// Under renju a position gives this mark the black stones, so that one set of tables serves both.
pub const BLACK: Mark = Mark::X;

/// The mark that stands for a board's `mark` in its position, and the other way round.
pub fn mark_in_a_position(board: &Board, mark: Mark) -> Mark {
    if board.is_restricted(BLACK.other()) { mark.other() } else { mark }
}

/// How far away a mark can change a cell's pattern. One cell further, where six do not win.
pub const fn reach(shape: Shape) -> usize {
    shape.line() - 1 + shape.rule().needs_exactly_five(true) as usize
}

/// The cells within reach of a free cell, as bits: those that a player holds, and those closed to
/// them.
#[derive(Clone, Copy)]
pub struct Surroundings {
    pub own: u64,
    closed: u64,
    is_black: bool,
}

impl Surroundings {
    pub fn of(closed: ByMark<u64>, mark: Mark) -> Self {
        Self {
            own: closed[mark.other()] & !closed[mark],
            closed: closed[mark],
            is_black: mark == BLACK,
        }
    }

    /// X's surroundings, from a picture such as `.OXX*....` in which `*` is the free cell.
    pub fn pictured(cells: &str) -> Self {
        let bits = |of| cells.bytes().rev().fold(0, |bits, cell| bits << 1 | u64::from(cell == of));
        Self { own: bits(b'X'), closed: bits(b'O'), is_black: true }
    }

    /// Which bit is the free cell's.
    pub const fn centre(shape: Shape) -> u32 {
        reach(shape) as u32
    }

    /// The lines through the free cell that would win if the player filled them.
    pub fn live_lines(self, shape: Shape) -> impl Iterator<Item = u64> {
        let is_exact = shape.rule().needs_exactly_five(self.is_black);
        let is_flanked = move |line: u64| (line << 1 | line >> 1) & !line & self.own != 0;
        lines(shape).filter(move |&line| line & self.closed == 0 && !(is_exact && is_flanked(line)))
    }

    /// Whether this one direction makes the cell forbidden, by an overline or by two fours.
    pub fn is_foul(self, shape: Shape) -> bool {
        let own = self.own | 1 << Self::centre(shape);
        let is_a_four = |line: &u64| (line & own).count_ones() == 4;
        let mut fours = self.live_lines(shape).filter(is_a_four).map(|line| line & own);
        let is_overline = || lines(shape).any(|line| line & !own == 0);
        (shape.rule(), self.is_black) == (Rule::Renju, true)
            && Pattern::read(self, shape) != Five
            && (is_overline() || fours.next().is_some_and(|first| fours.any(|next| next != first)))
    }
}

/// Every line through a free cell, as the bits of its surroundings.
fn lines(shape: Shape) -> impl Iterator<Item = u64> {
    let (length, first) = (shape.line(), reach(shape) + 1 - shape.line());
    (first..first + length).map(move |start| ((1 << length) - 1) << start)
}

/// What a mark would make in one direction, from weakest to strongest. An "open" pattern can grow
/// into an open four, which has two winning cells and cannot be blocked. A "wide" one can in
/// several ways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    pub fn read(surroundings: Surroundings, shape: Shape) -> Self {
        let own = surroundings.own | 1 << Surroundings::centre(shape);
        let gaps = surroundings.live_lines(shape).map(|line| line & !own);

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
            let shape = Shape::new(15, 15, cells.len().div_ceil(2)).unwrap();
            assert_eq!(Pattern::read(Surroundings::pictured(cells), shape), expected, "{cells}");
        }
    }

    #[test]
    fn under_exactly_five_a_line_that_would_make_six_is_dead() {
        let shape = Shape::GOMOKU.under(Rule::ExactlyFive).unwrap();
        for (cells, expected) in [
            (".XXXX*.....", Five),
            (".XXXX*X....", Dead),
            ("XXXXX*.....", Dead),
            ("X.XXX*.....", Four),
            ("X.XXX*O....", Dead),
            ("X.XXX*.X...", Dead),
            ("..XXX*..X..", OpenFour),
        ] {
            assert_eq!(Pattern::read(Surroundings::pictured(cells), shape), expected, "{cells}");
        }
    }
}
