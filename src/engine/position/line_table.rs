//! The lookup table of lines: what surrounds a free cell in one direction, for both marks. There
//! are only about a thousand kinds of line, so each is worked out once. A kind has two ids: an even
//! one for rows and columns, and an odd one for diagonals, which cross other lines differently.

use std::collections::HashMap;

use super::line_encoding::{FIVE, LineEncoding};
use super::patterns::{Pattern, Surroundings, reach};
use super::threats::{FOUL, ThreatSum, threat_value};
use crate::rules::{ByMark, Direction, Mark, Shape};

/// The greatest reach that gets a full table. Longer lines have too many cases, and are read each
/// time.
pub const FURTHEST_LISTED: usize = 5;
const SIDE_MASK: u64 = (1 << FURTHEST_LISTED) - 1;
/// How many ways the cells on one side can be closed to the two marks.
const SIDE_KEYS: usize = 1 << (2 * FURTHEST_LISTED);

pub struct LineTable {
    shape: Shape,
    /// For the cells behind a free cell and those ahead, two numbers whose sum is a place in `listed`.
    behind: [u16; SIDE_KEYS],
    ahead: [u16; SIDE_KEYS],
    /// The kind of line for each pair of sides. Empty if the reach is too long.
    listed: Vec<u16>,
    pub encodings: Vec<ByMark<LineEncoding>>,
    threat_sums: Vec<ByMark<ThreatSum>>,
}

impl LineTable {
    pub fn new(shape: Shape) -> Self {
        let pairs = Pattern::ALL.into_iter().flat_map(|x| Pattern::ALL.map(|o| (x, o)));
        let typical =
            pairs.map(|(x, o)| ByMark::new(LineEncoding::typical(x), LineEncoding::typical(o)));
        let (behind, ahead, (listed, threat_sums)) =
            ([0; SIDE_KEYS], [0; SIDE_KEYS], Default::default());
        let mut table =
            Self { shape, behind, ahead, listed, encodings: typical.collect(), threat_sums };
        if reach(shape) <= FURTHEST_LISTED {
            table.list();
        }
        let value =
            |line: LineEncoding| if line.is_foul { FOUL } else { threat_value(line.pattern) };
        let threat_sums = |both: &ByMark<LineEncoding>| ByMark::from_fn(|mark| value(both[mark]));
        Self { threat_sums: table.encodings.iter().map(threat_sums).collect(), ..table }
    }

    fn list(&mut self) {
        let (reach, mut kinds) = (reach(self.shape), HashMap::new());
        let sides = self.number_the_sides(reach);
        for (behind, ahead) in sides.iter().flat_map(|&a| sides.iter().map(move |&b| (a, b))) {
            let closed = ByMark::from_fn(|mark| {
                behind[mark].reverse_bits() >> (64 - reach) | ahead[mark] << (reach + 1)
            });
            let kind = if self.shape.line() == FIVE.line() {
                let encodings = Mark::BOTH
                    .map(|mark| LineEncoding::new(Surroundings::of(closed, mark), self.shape));
                *kinds.entry(encodings).or_insert_with(|| {
                    self.encodings.push(ByMark::new(encodings[0], encodings[1]));
                    self.encodings.len() as u16 - 1
                })
            } else {
                self.typical(closed)
            };
            self.listed.push(kind);
        }
    }

    /// Fills `behind` and `ahead`, and returns the sides that differ in what matters.
    fn number_the_sides(&mut self, reach: usize) -> Vec<ByMark<u64>> {
        let all = (0..=SIDE_MASK).flat_map(|x| (0..=SIDE_MASK).map(move |o| ByMark::new(x, o)));
        let sides: Vec<_> = all.clone().filter(|&side| side == simplified(side, reach)).collect();
        for side in all {
            let simplest = simplified(side, reach);
            let number = sides.partition_point(|each| each.both() < simplest.both());
            let reversed =
                ByMark::from_fn(|mark| side[mark].reverse_bits() >> (64 - FURTHEST_LISTED));
            self.ahead[side_key(side)] = number as u16;
            self.behind[side_key(reversed)] = (number * sides.len()) as u16;
        }
        sides
    }

    /// The line's id, given the cells closed to each mark from the lowest bit up.
    #[inline]
    pub fn id(&self, closed: ByMark<u64>, direction: Direction) -> u16 {
        let kind = if self.listed.is_empty() {
            self.typical(closed)
        } else {
            let ahead = ByMark::from_fn(|mark| closed[mark] >> (FURTHEST_LISTED + 1));
            self.listed[usize::from(self.behind[side_key(closed)] + self.ahead[side_key(ahead)])]
        };
        2 * kind + u16::from(matches!(direction, Direction::DownRight | Direction::DownLeft))
    }

    pub fn pattern(&self, id: u16, mark: Mark) -> Pattern {
        self.encodings[usize::from(id / 2)][mark].pattern
    }

    #[inline]
    pub fn threat_sums(&self, id: u16) -> ByMark<ThreatSum> {
        self.threat_sums[usize::from(id / 2)]
    }

    /// The kind that is typical of this line's two patterns. The typical kinds come first in the
    /// table.
    #[inline(never)]
    fn typical(&self, closed: ByMark<u64>) -> u16 {
        let [x, o] =
            Mark::BOTH.map(|mark| Pattern::read(Surroundings::of(closed, mark), self.shape));
        x as u16 * Pattern::ALL.len() as u16 + o as u16
    }
}

#[inline]
fn side_key(closed: ByMark<u64>) -> usize {
    ((closed[Mark::X] & SIDE_MASK) << FURTHEST_LISTED | closed[Mark::O] & SIDE_MASK) as usize
}

/// One side of a free cell, nearest first, with a wall where both marks' lines have been stopped.
/// Nothing from there on can matter.
fn simplified(side: ByMark<u64>, reach: usize) -> ByMark<u64> {
    let wall = side[Mark::X].trailing_zeros().max(side[Mark::O].trailing_zeros()).min(reach as u32);
    ByMark::from_fn(|mark| (side[mark] | u64::MAX << wall) & SIDE_MASK)
}

#[test]
fn the_table_agrees_with_reading_any_surroundings_afresh() {
    use crate::rules::Rule;
    let rng = &mut fastrand::Rng::with_seed(1);
    for rule in [Rule::Freestyle, Rule::ExactlyFive, Rule::Renju] {
        let shape = FIVE.preferring(rule);
        let table = LineTable::new(shape);
        for _ in 0..200_000 {
            let (stones, black) =
                (rng.u64(..) & !(1 << FURTHEST_LISTED), rng.u64(..) | rng.u64(..));
            let closed = ByMark::new(stones & !black, stones & black);
            let within_reach =
                ByMark::from_fn(|mark| closed[mark] >> (FURTHEST_LISTED - reach(shape)));
            let afresh = ByMark::from_fn(|mark| {
                LineEncoding::new(Surroundings::of(within_reach, mark), shape)
            });
            assert_eq!(
                table.encodings[usize::from(table.id(closed, Direction::ALL[0]) / 2)],
                afresh
            );
        }
    }
}
