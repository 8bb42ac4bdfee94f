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
const FURTHEST_LISTED: usize = 5;

pub struct LineTable {
    shape: Shape,
    reach: usize,
    /// The kind of line for each arrangement of closed cells within reach. Empty if the reach is
    /// too long.
    listed: Vec<u16>,
    encodings: Vec<ByMark<LineEncoding>>,
    threat_sums: Vec<ByMark<ThreatSum>>,
}

impl LineTable {
    pub fn new(shape: Shape) -> Self {
        let pairs = Pattern::ALL.into_iter().flat_map(|x| Pattern::ALL.map(|o| (x, o)));
        let typical =
            pairs.map(|(x, o)| ByMark::new(LineEncoding::typical(x), LineEncoding::typical(o)));
        let (listed, threat_sums) = Default::default();
        let mut table =
            Self { shape, reach: reach(shape), listed, encodings: typical.collect(), threat_sums };
        if table.reach <= FURTHEST_LISTED {
            table.list();
        }
        let value =
            |line: LineEncoding| if line.is_foul { FOUL } else { threat_value(line.pattern) };
        let threat_sums = |both: &ByMark<LineEncoding>| ByMark::from_fn(|mark| value(both[mark]));
        Self { threat_sums: table.encodings.iter().map(threat_sums).collect(), ..table }
    }

    fn list(&mut self) {
        let (reach, mut kinds) = (self.reach, HashMap::new());
        self.listed = vec![0; 1 << (4 * reach)];
        let sides = sides(reach);
        for (behind, ahead) in sides.iter().flat_map(|&a| sides.iter().map(move |&b| (a, b))) {
            let closed = ByMark::from_fn(|mark| {
                behind[mark].reverse_bits() >> (64 - reach) | ahead[mark] << (reach + 1)
            });
            let key = self.key(closed);
            self.listed[key] = if self.shape.line() == FIVE.line() {
                let encodings = Mark::BOTH
                    .map(|mark| LineEncoding::new(Surroundings::of(closed, mark), self.shape));
                *kinds.entry(encodings).or_insert_with(|| {
                    self.encodings.push(ByMark::new(encodings[0], encodings[1]));
                    self.encodings.len() as u16 - 1
                })
            } else {
                self.typical(closed)
            };
        }
    }

    /// The network's inputs for each line id, in order.
    pub fn inputs(&self) -> impl Iterator<Item = ByMark<Vec<usize>>> {
        self.encodings.iter().flat_map(|both| {
            [false, true].map(|is_diagonal| ByMark::from_fn(|mark| both[mark].inputs(is_diagonal)))
        })
    }

    /// The line's id, given the cells closed to each mark from the lowest bit up.
    #[inline]
    pub fn id(&self, closed: ByMark<u64>, direction: Direction) -> u16 {
        let kind = if self.listed.is_empty() {
            self.typical(closed)
        } else {
            self.listed[self.key(closed)]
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

    /// The index into `listed`. The centre cell is always free, and so is left out.
    #[inline]
    fn key(&self, closed: ByMark<u64>) -> usize {
        let behind = (1 << self.reach) - 1;
        let [x, o] = closed.both().map(|bits| bits & behind | bits >> 1 & behind << self.reach);
        (x << (2 * self.reach) | o) as usize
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

/// Every way to fill this many cells on one side, nearest first. Cells past the edge are closed to
/// both.
fn sides(cells: usize) -> Vec<ByMark<u64>> {
    let edge = (1 << cells) - 1;
    let mut all = vec![ByMark::new(edge, edge)];
    for rest in cells.checked_sub(1).map(sides).unwrap_or_default() {
        let with_nearest = |(x, o)| ByMark::new(rest[Mark::X] << 1 | x, rest[Mark::O] << 1 | o);
        all.extend([(0, 0), (0, 1), (1, 0)].map(with_nearest));
    }
    all
}
