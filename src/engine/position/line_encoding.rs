//! One line through a free cell, from one mark's side, encoded as inputs for the network.

use super::patterns::{Pattern, Surroundings};
use crate::rules::Shape;

/// The network knows five in a row.
pub const FIVE: Shape = Shape::GOMOKU;

/// The inputs of a line: one for each pattern, then for a foul, then for each form of live line.
const FOUL: usize = Pattern::ALL.len();
const FIRST_FORM: usize = FOUL + 1;
pub const INPUTS: usize = FIRST_FORM + 3 * 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LineEncoding {
    pub pattern: Pattern,
    /// Whether this line alone makes the cell forbidden.
    pub is_foul: bool,
    /// For each live line through the cell, a number that encodes the cell's place and the marks in
    /// it. The numbers are sorted, so that mirror images get the same encoding.
    lines: [Option<u8>; 5],
}

impl LineEncoding {
    /// Encodes a cell's surroundings. Works only for five in a row.
    pub fn new(surroundings: Surroundings, shape: Shape) -> Self {
        let mut lines = [None; 5];
        for (slot, line) in lines.iter_mut().zip(surroundings.live_lines(shape)) {
            let start = line.trailing_zeros();
            let marks = ((surroundings.own & line) >> start) as u8;
            let place = (Surroundings::centre(shape) - start) as u8;
            let mirrored = (4 - place, marks.reverse_bits() >> 3);
            let (place, marks) = mirrored.min((place, marks));
            let below = marks & ((1 << place) - 1);
            *slot = Some(16 * place + ((marks ^ below) >> 1 | below));
        }
        lines.sort_unstable();
        Self {
            pattern: Pattern::read(surroundings, shape),
            is_foul: surroundings.is_foul(shape),
            lines,
        }
    }

    /// A typical five-in-a-row form of a pattern, which stands in for it on boards with other line
    /// lengths.
    pub fn typical(pattern: Pattern) -> Self {
        let picture = match pattern {
            Pattern::Dead => "..O.*.O..",
            Pattern::One => "...O*....",
            Pattern::OpenOne => "....*....",
            Pattern::Two => "..OX*....",
            Pattern::OpenTwo => ".X..*....",
            Pattern::WideTwo => "...X*....",
            Pattern::Three => ".OXX*....",
            Pattern::OpenThree => ".XX.*....",
            Pattern::WideThree => "..XX*....",
            Pattern::Four => "OXXX*....",
            Pattern::OpenFour => ".XXX*....",
            Pattern::Five => "XXXX*....",
        };
        Self::new(Surroundings::pictured(picture), FIVE)
    }

    pub fn inputs(self) -> impl Iterator<Item = usize> {
        let forms = self.lines.into_iter().flatten().map(|form| FIRST_FORM + usize::from(form));
        forms.chain([self.pattern as usize]).chain(self.is_foul.then_some(FOUL))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_typical_form_has_its_pattern() {
        assert_eq!(
            Pattern::ALL.map(|pattern| LineEncoding::typical(pattern).pattern),
            Pattern::ALL
        );
    }

    #[test]
    fn mirror_images_look_alike_and_other_marks_do_not() {
        let of = |picture| LineEncoding::new(Surroundings::pictured(picture), FIVE);
        assert_eq!(of("O.X.*X..O"), of("O..X*.X.O"));
        assert_ne!(of("O.X.*X..O"), of("O..X*X..O"));
    }
}
