//! How many moves the attacker may use in a proof, and how many of them may be quiet.

/// The last three moves of a win all threaten: a three, a four and the five.
const MOVES_THAT_MUST_THREATEN: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub moves: u16,
    /// How many of the moves may be quiet, leaving no four or open three to answer.
    quiet: u16,
}

impl Allowance {
    pub const MAX_MOVES: u16 = 12;

    fn new(moves: u16, quiet: u16) -> Self {
        Self { moves, quiet: quiet.min(moves.saturating_sub(MOVES_THAT_MUST_THREATEN)) }
    }

    /// Ever wider allowances, cheapest first: more and more threats, then more and more quiet
    /// moves. The last allows every win of that many moves.
    pub fn widening(moves: u16) -> impl Iterator<Item = Self> {
        let longer = (0..=moves).map(|moves| Self::new(moves, 0));
        longer.chain((1..=Self::new(moves, moves).quiet).map(move |quiet| Self::new(moves, quiet)))
    }

    pub const fn has_quiet_moves(self) -> bool {
        self.quiet > 0
    }

    /// This allowance without its quiet moves, or `None` if it has none.
    pub fn threats_only(self) -> Option<Self> {
        self.has_quiet_moves().then_some(Self { quiet: 0, ..self })
    }

    /// The allowance that is left after a move, or `None` if the move is not allowed.
    pub fn after(self, threatens: bool) -> Option<Self> {
        Some(Self::new(self.moves - 1, self.quiet.checked_sub((!threatens).into())?))
    }

    /// A hash to XOR into a position's key. The odd factor spreads the allowance over all the bits.
    pub fn key(self) -> u64 {
        u64::from(self.moves << 8 | self.quiet).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}
