//! Guesses about where not to look. `scripts/bench --part techniques` shows what each earns.
//!
//! A move's priority is the logarithm of how likely it is to be the best, at 128 for a factor of e.
//! Its `gap` is how far that falls short of the likeliest move's.

/// Depth is counted in fractions of a ply, as some moves cost less than others.
pub const PLY: i32 = 16;

/// How far the first window reaches on each side of the last score.
pub const ASPIRATION: i32 = 25;

/// Added to the priority of a move near the last one, and near the one before: a fight tends to go on.
pub const NEARBY_BONUSES: [i32; 2] = [40, 110];

/// The depth that a move uses up. A line with few branches is cheap to follow further:
/// one of replies to a threat, or where one move has a clear `lead` over the next.
pub fn cost(is_forced: bool, lead: i32) -> i32 {
    let usual = if is_forced { 3 * PLY / 8 } else { PLY };
    (usual - lead.min(512) / 32).max(2)
}

/// Late move pruning: whether a move is too unlikely to try, when `tried` others came before it.
pub const fn prunes_late_move(depth: i32, tried: i32, gap: i32) -> bool {
    tried > 2 + 2 * depth / PLY || tried > 0 && gap > 300 + 90 * depth / PLY
}

/// Late move reductions: how much less deeply to look at such a move, at first.
pub fn reduction(depth: i32, tried: i32, gap: i32) -> i32 {
    let log_depth = log2(depth.max(0) / PLY + 1);
    10 + log_depth * log2(tried + 1) / 80 + gap.min(1536) * (56 + log_depth) / 1024
}

/// The margin of futility pruning: how far a search of this depth is likely to fall short of the evaluation.
pub const fn futility_margin(depth: i32) -> i32 {
    40 + 40 * depth / PLY
}

/// Sixteen times the logarithm, near enough. Whole numbers are the same on every device.
fn log2(number: i32) -> i32 {
    let whole = number.ilog2();
    16 * whole as i32 + (number << 4 >> whole) - 16
}
