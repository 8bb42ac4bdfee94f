//! What a mark in a free cell would make, taking all four directions together.

use super::patterns::Pattern;

/// The sum of one number for each of a cell's four patterns. The numbers are spaced so that the sum
/// alone identifies the threat.
pub type ThreatSum = u16;

const THREE: ThreatSum = 1;
const OPEN_THREE: ThreatSum = 3 * THREE + 1;
const FOUR: ThreatSum = 4 * OPEN_THREE + 1;
const OPEN_FOUR: ThreatSum = 4 * FOUR + 1;
/// An overline, or two fours in one line, where those are forbidden.
pub const FOUL: ThreatSum = 2 * OPEN_FOUR;
const FIVE: ThreatSum = 4 * FOUL + 1;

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
    /// For Black under renju, this is any move that looks like a double three, with a four or not.
    TwoOpenThrees,
    /// Under renju, Black's overline or double four.
    Forbidden,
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
            _ if threat_value >= 2 * FOUR => Self::OpenFour,
            _ if threat_value >= FOUR + OPEN_THREE => Self::FourAndOpenThree,
            _ if threat_value >= FOUR + THREE => Self::FourAndMore,
            FOUR.. => Self::Four,
            _ if threat_value >= 2 * OPEN_THREE => Self::TwoOpenThrees,
            _ => Self::Slight,
        }
    }

    /// The threat of a side to which renju forbids some points.
    const fn restricted(threat_value: ThreatSum) -> Self {
        let rest = threat_value % OPEN_FOUR;
        let (fours, open_threes) =
            (threat_value / OPEN_FOUR + rest / FOUR, rest % FOUR / OPEN_THREE);
        match threat_value {
            FIVE.. => Self::Five,
            _ if fours >= 2 => Self::Forbidden,
            _ if open_threes >= 2 => Self::TwoOpenThrees,
            _ => Self::with(threat_value),
        }
    }
}

/// A lookup table from every [`ThreatSum`] to its threat.
pub struct ThreatTable([Threat; 4 * FIVE as usize + 1]);

impl ThreatTable {
    pub fn new(is_restricted: bool) -> Self {
        let threat = if is_restricted { Threat::restricted } else { Threat::with };
        Self(std::array::from_fn(|threat_value| threat(threat_value as ThreatSum)))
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
        let (threats, count) = (ThreatTable::new(false), Pattern::ALL.len());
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
