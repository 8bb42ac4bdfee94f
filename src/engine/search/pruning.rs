//! Guesses about where not to look. `docs/engine.md` has what each one earns.

/// Depth is counted in fractions of a ply, as some moves cost less than others.
pub const PLY: i32 = 16;

/// A reply to an open three has few rivals, so it is cheap to follow further.
pub const FORCED_REPLY: i32 = PLY / 2;

/// How far the first window reaches on each side of the last score.
pub const ASPIRATION: i32 = 30;

/// Late move pruning: how many moves are worth trying with this much depth left.
pub fn moves_worth_trying(depth: i32) -> i32 {
    4 + 3 * depth.max(0) / (2 * PLY)
}

/// How much less deeply to look at a move when `tried` others came before it.
pub fn late_move_reduction(depth: i32, tried: i32) -> i32 {
    6 * log2((depth / PLY).max(0) + 2) * log2(tried + 1) / 256
}

/// The margin of futility pruning: how far a search of this depth is likely to fall short of the evaluation.
pub fn likely_fall(depth: i32) -> i32 {
    40 + 30 * depth / PLY
}

/// Sixteen times the logarithm, near enough. Whole numbers are the same on every device.
fn log2(number: i32) -> i32 {
    let whole = number.ilog2();
    16 * whole as i32 + (number << 4 >> whole) - 16
}
