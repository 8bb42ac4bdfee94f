//! The numbers that tune the search. They were fitted by self-play, and
//! `scripts/bench --part techniques` shows what each technique earns.
//!
//! *Depth* is counted in fractions of a ply, since some moves cost less than others. A move's
//! *priority* is the logarithm of how likely it is to be the best, at 128 for a factor of e. Its
//! *gap* is how far its priority is below the highest. Scores are in *points*: see `score.rs`.

/// The depth of one full ply.
pub const PLY: i32 = 16;

/// Iterative deepening.
pub mod deepening {
    pub const MAX_PLIES: i32 = 60;
    /// How many more iterations look for a quicker win, or a slower loss, after a proof.
    pub const ITERATIONS_AFTER_A_PROOF: i32 = 12;
}

/// Aspiration windows.
pub mod aspiration {
    /// A search of up to this many plies gets the full window.
    pub const FULL_WINDOW_PLIES: i32 = 2;
    /// How many points the first window reaches on each side of the last score.
    pub const FIRST_MARGIN: i32 = 25;
    /// Past this margin, the window takes in every estimate.
    pub const MAX_MARGIN: i32 = 1_000;
}

/// Move ordering.
pub mod ordering {
    /// Added to the priority of a move near the last move: a local fight tends to go on.
    pub const NEAR_LAST_MOVE: i32 = 40;
    /// Added to the priority of a move near the mover's own previous move.
    pub const NEAR_OWN_MOVE: i32 = 110;
}

/// Extensions: a line with few real choices uses up less depth.
pub mod extension {
    /// The depth that a reply to a threat uses up.
    pub const FORCED_COST: i32 = 6;
    /// A move costs one less for each step by which the best priority leads the second best.
    pub const LEAD_STEP: i32 = 32;
    pub const MAX_LEAD: i32 = 512;
    pub const MIN_COST: i32 = 2;
}

/// Late move pruning: a move is skipped if it comes too late in the order, or its gap is too wide.
pub mod late_pruning {
    pub const BASE_MOVES: i32 = 2;
    pub const MOVES_PER_PLY: i32 = 2;
    pub const BASE_GAP: i32 = 300;
    pub const GAP_PER_PLY: i32 = 90;
}

/// Late move reductions: the depth that a late move loses in its first search.
pub mod reduction {
    pub const BASE: i32 = 10;
    /// Divides the product of the logarithms of the depth and of the move's place in the order.
    pub const LOG_DIVISOR: i32 = 80;
    /// The gap is multiplied by this plus the depth's logarithm, and divided by `GAP_DIVISOR`.
    pub const GAP_FACTOR: i32 = 56;
    pub const GAP_DIVISOR: i32 = 1_024;
    pub const MAX_GAP: i32 = 1_536;
    /// Divides the whole reduction on the principal variation.
    pub const PRINCIPAL_DIVISOR: i32 = 2;
}

/// Reverse futility pruning: how many points above the window an estimate must be to stand.
pub mod futility {
    pub const BASE_MARGIN: i32 = 40;
    pub const MARGIN_PER_PLY: i32 = 40;
}

/// The history heuristic: a move earns credit for a cutoff, and credit raises its priority.
pub mod history {
    pub const CREDIT_PER_DEPTH: i32 = 12;
    pub const MAX_CREDIT: i32 = 1_500;
    /// Each move that was tried in vain loses the credit divided by this.
    pub const PENALTY_DIVISOR: i32 = 2;
    pub const CREDIT_PER_BONUS: i32 = 64;
    pub const MAX_BONUS: i32 = 128;
}

/// Correction history: the network's past errors, summed, correct its next estimates.
pub mod correction {
    /// A larger error comes from a tactic, which says little about other positions.
    pub const MAX_ERROR: i32 = 300;
    /// An error counts in proportion to the plies searched, and in full at this many.
    pub const USUAL_PLIES: i32 = 6;
    pub const MAX_PLIES: i32 = 8;
    pub const ERROR_PER_POINT: i32 = 16;
    /// The most that each of the two tables corrects an estimate by.
    pub const MAX_POINTS: i32 = 128;
}

/// The proof-number search.
pub mod proof {
    /// It gets as much work as alpha-beta for every this many points that one side is ahead.
    pub const POINTS_PER_SHARE: u64 = 128;
    pub const MAX_SHARES: u64 = 16;
    /// Expanding a node takes as long as alpha-beta spends on this many positions.
    pub const NODES_PER_EXPANSION: u32 = 2;
    /// How many children are open at once. Each that is proved to lose makes room for the next.
    pub const WIDTH: usize = 16;
    /// Multiplies the disproof number of a side not under threat, for its unopened children.
    pub const UNFORCED_FACTOR: f32 = 2.5;
    /// A child is followed until it looks this many times as hard as the next best.
    pub const SWITCH_FACTOR: f32 = 2.0;
    /// This much of the network's value halves an untried move's proof number.
    pub const VALUE_TO_HALVE: f32 = 0.57;
    pub const MAX_VALUE: f32 = 6.0;
    /// This much gap doubles an untried move's proof number.
    pub const GAP_TO_DOUBLE: f32 = 170.0;
    /// This much gap doubles a move's proof number even after the move has been tried.
    pub const GAP_TO_DOUBLE_PENALTY: f32 = 380.0;
    pub const MAX_GAP: i32 = 2_000;
}
