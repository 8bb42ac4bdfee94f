//! Where the search looks further, less far, or not at all. `parameters` explains depth and gaps.

use super::parameters::{PLY, extension, futility, late_pruning, reduction};

/// The depth that a move uses up. A line with few branches is cheap to follow further:
/// one of replies to a threat, or where one move has a clear `lead` over the next.
pub fn cost(is_forced: bool, lead: i32) -> i32 {
    let usual = if is_forced { extension::FORCED_COST } else { PLY };
    let discount = lead.min(extension::MAX_LEAD) / extension::LEAD_STEP;
    (usual - discount).max(extension::MIN_COST)
}

/// Late move pruning: whether a move is too unlikely to try, when `tried` others came before it.
pub const fn prunes_late_move(depth: i32, tried: i32, gap: i32) -> bool {
    let max_moves = late_pruning::BASE_MOVES + late_pruning::MOVES_PER_PLY * depth / PLY;
    let max_gap = late_pruning::BASE_GAP + late_pruning::GAP_PER_PLY * depth / PLY;
    tried > max_moves || tried > 0 && gap > max_gap
}

/// Late move reductions: how much less deeply a late move is searched at first.
pub fn reduction(depth: i32, tried: i32, gap: i32) -> i32 {
    let log_depth = log2(depth.max(0) / PLY + 1);
    let for_lateness = log_depth * log2(tried + 1) / reduction::LOG_DIVISOR;
    let for_gap = gap.min(reduction::MAX_GAP) * (reduction::GAP_FACTOR + log_depth);
    reduction::BASE + for_lateness + for_gap / reduction::GAP_DIVISOR
}

/// How far a search to this depth is likely to fall short of the static evaluation.
pub const fn futility_margin(depth: i32) -> i32 {
    futility::BASE_MARGIN + futility::MARGIN_PER_PLY * depth / PLY
}

/// About 16 times the base-2 logarithm, in integers so that every device gets the same result.
fn log2(number: i32) -> i32 {
    let whole = number.ilog2();
    16 * whole as i32 + (number << 4 >> whole) - 16
}
