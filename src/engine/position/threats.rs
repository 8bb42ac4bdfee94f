//! What a mark in a free cell would make, taking all four directions together.

use super::patterns::Pattern;

/// The sum of a number for each of a cell's four patterns. The numbers are
/// spaced so that the sum alone tells the threat.
pub type Pressure = u16;

const THREE: Pressure = 1;
const OPEN_THREE: Pressure = 3 * THREE + 1;
const FOUR: Pressure = 4 * OPEN_THREE + 1;
const OPEN_FOUR: Pressure = 2 * FOUR;
const FIVE: Pressure = 4 * OPEN_FOUR + 1;

pub const fn pressure(pattern: Pattern) -> Pressure {
    match pattern {
        Pattern::Five => FIVE,
        Pattern::OpenFour => OPEN_FOUR,
        Pattern::Four => FOUR,
        Pattern::OpenThree | Pattern::WideThree => OPEN_THREE,
        Pattern::Three => THREE,
        _ => 0,
    }
}

/// How hard a move presses the opponent, from hardly at all to winning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Threat {
    /// At most one open three.
    #[default]
    Slight,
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
    pub const KINDS: usize = Self::Five as usize + 1;

    const fn with(pressure: Pressure) -> Self {
        match pressure {
            FIVE.. => Self::Five,
            OPEN_FOUR.. => Self::OpenFour,
            _ if pressure >= FOUR + OPEN_THREE => Self::FourAndOpenThree,
            _ if pressure >= FOUR + THREE => Self::FourAndMore,
            FOUR.. => Self::Four,
            _ if pressure >= 2 * OPEN_THREE => Self::TwoOpenThrees,
            _ => Self::Slight,
        }
    }
}

/// The threat of every pressure, listed in advance.
pub struct Threats([Threat; 4 * FIVE as usize + 1]);

impl Threats {
    pub fn new() -> Self {
        Self(std::array::from_fn(|pressure| Threat::with(pressure as Pressure)))
    }

    pub fn of(&self, pressure: Pressure) -> Threat {
        self.0[usize::from(pressure)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Pattern::*;

    #[test]
    fn the_sum_tells_the_threat_of_every_four_patterns() {
        let (threats, count) = (Threats::new(), Pattern::ALL.len());
        for number in 0..count.pow(4) {
            let mut patterns = [0, 1, 2, 3].map(|at| Pattern::ALL[number / count.pow(at) % count]);
            patterns.sort_by(|first, second| second.cmp(first));
            let expected = match patterns {
                [Five, ..] => Threat::Five,
                [OpenFour, ..] | [Four, Four, ..] => Threat::OpenFour,
                [Four, OpenThree | WideThree, ..] => Threat::FourAndOpenThree,
                [Four, Three, ..] => Threat::FourAndMore,
                [Four, ..] => Threat::Four,
                [_, OpenThree | WideThree, ..] => Threat::TwoOpenThrees,
                _ => Threat::Slight,
            };
            assert_eq!(threats.of(patterns.map(pressure).iter().sum()), expected, "{patterns:?}");
        }
    }
}
