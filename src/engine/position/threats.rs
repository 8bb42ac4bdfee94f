//! What a mark in a free cell would make, taking all four directions together.

use super::patterns::Pattern;

/// The sum of one number for each of a cell's four patterns. The numbers are spaced so that the sum
/// alone identifies the threat.
pub type ThreatSum = u16;

const THREE: ThreatSum = 1;
const OPEN_THREE: ThreatSum = 3 * THREE + 1;
const FOUR: ThreatSum = 4 * OPEN_THREE + 1;
const OPEN_FOUR: ThreatSum = 2 * FOUR;
const FIVE: ThreatSum = 4 * OPEN_FOUR + 1;

pub const fn threat_value(pattern: Pattern) -> ThreatSum {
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

    const fn with(threat_value: ThreatSum) -> Self {
        match threat_value {
            FIVE.. => Self::Five,
            OPEN_FOUR.. => Self::OpenFour,
            _ if threat_value >= FOUR + OPEN_THREE => Self::FourAndOpenThree,
            _ if threat_value >= FOUR + THREE => Self::FourAndMore,
            FOUR.. => Self::Four,
            _ if threat_value >= 2 * OPEN_THREE => Self::TwoOpenThrees,
            _ => Self::Slight,
        }
    }
}

/// A lookup table from every [`ThreatSum`] to its threat.
pub struct ThreatTable([Threat; 4 * FIVE as usize + 1]);

impl ThreatTable {
    pub fn new() -> Self {
        Self(std::array::from_fn(|threat_value| Threat::with(threat_value as ThreatSum)))
    }

    pub fn of(&self, threat_value: ThreatSum) -> Threat {
        self.0[usize::from(threat_value)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Pattern::*;

    #[test]
    fn the_sum_tells_the_threat_of_every_four_patterns() {
        let (threats, count) = (ThreatTable::new(), Pattern::ALL.len());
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
            assert_eq!(
                threats.of(patterns.map(threat_value).iter().sum()),
                expected,
                "{patterns:?}"
            );
        }
    }
}
