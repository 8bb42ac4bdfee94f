//! How much thinking is allowed.

/// Milliseconds since any fixed moment. The library has no clock of its own.
pub type Clock = fn() -> f64;

/// When a search must stop. Boards of up to 25 cells are solved regardless of the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// After this many milliseconds.
    Millis(u32),
    /// After this many positions, which gives the same answer on every device.
    Nodes(u32),
}

impl Limit {
    /// The fraction `shares / parts` of this limit.
    pub(super) fn part(self, shares: u32, parts: u32) -> Self {
        let of = |whole| (u64::from(whole) * u64::from(shares) / u64::from(parts)) as u32;
        match self {
            Self::Millis(millis) => Self::Millis(of(millis)),
            Self::Nodes(nodes) => Self::Nodes(of(nodes)),
        }
    }
}

/// The clock is read only this often, as a reading costs about as much as visiting a position.
pub const NODES_BETWEEN_CLOCK_READINGS: u64 = 256;
/// One of the solver's positions costs about as much as this many of the search's.
const SLOW_NODE: u32 = 8;

/// Counts a search's work against its limit.
pub struct Budget {
    limit: Limit,
    clock: Clock,
    started: f64,
    pub nodes: u64,
    pub spent: bool,
}

impl Budget {
    pub fn start(limit: Limit, clock: Clock) -> Self {
        let spent = matches!(limit, Limit::Millis(0) | Limit::Nodes(0));
        Self { limit, clock, started: clock(), nodes: 0, spent }
    }

    /// A budget that is never spent, because its clock stands still.
    pub fn unlimited() -> Self {
        Self::start(Limit::Millis(1), || 0.0)
    }

    pub fn count_slow_node(&mut self) {
        self.count_nodes(SLOW_NODE);
    }

    pub fn count_nodes(&mut self, count: u32) {
        (0..count).for_each(|_| self.count_node());
    }

    pub fn count_node(&mut self) {
        self.nodes += 1;
        self.spent |= match self.limit {
            Limit::Nodes(nodes) => self.nodes >= nodes.into(),
            Limit::Millis(millis) => {
                self.nodes.is_multiple_of(NODES_BETWEEN_CLOCK_READINGS)
                    && (self.clock)() - self.started >= millis.into()
            }
        };
    }
}
