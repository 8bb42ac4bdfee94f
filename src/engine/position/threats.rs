//! What a mark in a free cell would make, taking all four directions together.

use super::patterns::Pattern;
use crate::rules::Direction;

/// The four patterns that cross at a cell, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crossing(u16);

impl Crossing {
    /// Every crossing there can be.
    fn all() -> impl Iterator<Item = Self> {
        let is_real = |bits: &u16| (0..4).all(|at| bits >> (4 * at) & 15 <= Pattern::Five as u16);
        (0..=u16::MAX).filter(is_real).map(Self)
    }

    const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn get(self, direction: Direction) -> Pattern {
        Pattern::ALL[self.index() >> (4 * direction as usize) & 15]
    }

    pub const fn with(self, direction: Direction, pattern: Pattern) -> Self {
        let shift = 4 * direction as u16;
        Self(self.0 & !(15 << shift) | (pattern as u16) << shift)
    }

    /// The four patterns, strongest first.
    fn sorted(self) -> [Pattern; 4] {
        let mut patterns = Direction::ALL.map(|direction| self.get(direction));
        patterns.sort_unstable_by(|a, b| b.cmp(a));
        patterns
    }
}

/// How hard a move presses the opponent, from not at all to winning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Threat {
    /// It joins no other mark.
    #[default]
    Idle,
    /// It builds, but forces nothing.
    Quiet,
    OpenThree,
    TwoOpenThrees,
    /// A four that leads nowhere once it is blocked.
    Four,
    /// A four that also makes a three, from which another four may follow.
    FourAndMore,
    FourAndOpenThree,
    /// Two winning cells, on one line or on two.
    OpenFour,
    Five,
}

impl Threat {
    pub const ALL: [Self; 9] = [
        Self::Idle,
        Self::Quiet,
        Self::OpenThree,
        Self::TwoOpenThrees,
        Self::Four,
        Self::FourAndMore,
        Self::FourAndOpenThree,
        Self::OpenFour,
        Self::Five,
    ];

    fn of(crossing: Crossing) -> Self {
        use Pattern::*;
        match crossing.sorted() {
            [Five, ..] => Self::Five,
            [OpenFour, ..] | [Four, Four, ..] => Self::OpenFour,
            [Four, OpenThree | WideThree, ..] => Self::FourAndOpenThree,
            [Four, Three, ..] => Self::FourAndMore,
            [Four, ..] => Self::Four,
            [_, OpenThree | WideThree, ..] => Self::TwoOpenThrees,
            [OpenThree | WideThree, ..] => Self::OpenThree,
            [Two | OpenTwo | WideTwo | Three, ..] => Self::Quiet,
            _ => Self::Idle,
        }
    }
}

/// The threat of every crossing, listed in advance.
pub struct Threats(Box<[Threat; 1 << 16]>);

impl Threats {
    pub fn new() -> Self {
        let mut threats = Box::new([Threat::Idle; 1 << 16]);
        Crossing::all().for_each(|crossing| threats[crossing.index()] = Threat::of(crossing));
        Self(threats)
    }

    pub fn of(&self, crossing: Crossing) -> Threat {
        self.0[crossing.index()]
    }
}
