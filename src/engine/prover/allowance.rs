//! What the attacker is allowed in a proof.

/// A win needs a threat in each of its last moves: a three, a four and the five.
const MOVES_THAT_MUST_THREATEN: u16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    pub moves: u16,
    /// How many of them may be quiet, leaving no four or open three to answer.
    quiet: u16,
}

impl Allowance {
    pub const MOST_MOVES: u16 = 12;

    fn new(moves: u16, quiet: u16) -> Self {
        Self { moves, quiet: quiet.min(moves.saturating_sub(MOVES_THAT_MUST_THREATEN)) }
    }

    /// From the cheapest to try to the dearest: threats alone and ever more of them, then ever
    /// more quiet moves. The last leaves out no win of that many moves.
    pub fn widening(moves: u16) -> impl Iterator<Item = Self> {
        let longer = (0..=moves).map(|moves| Self::new(moves, 0));
        longer.chain((1..=Self::new(moves, moves).quiet).map(move |quiet| Self::new(moves, quiet)))
    }

    pub const fn has_quiet_moves(self) -> bool {
        self.quiet > 0
    }

    /// The same without its quiet moves, if it has any.
    pub fn threats_only(self) -> Option<Self> {
        self.has_quiet_moves().then_some(Self { quiet: 0, ..self })
    }

    /// What is left after a move, if that move is allowed.
    pub fn after(self, threatens: bool) -> Option<Self> {
        Some(Self::new(self.moves - 1, self.quiet.checked_sub((!threatens).into())?))
    }

    /// To XOR into a position's key. The odd factor spreads it over all the bits.
    pub fn key(self) -> u64 {
        u64::from(self.moves << 8 | self.quiet).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}
