//! The moves that a proof has to try, likeliest first. The order comes from the patterns and not
//! the network, so that a puzzle's defence stays the same when the network is trained again.

use std::cmp::Reverse;

use super::Allowance;
use crate::engine::position::{CellSet, Pattern, Position};
use crate::rules::{Cell, Mark};

/// A guess at what each [`Pattern`] is worth.
const WEIGHTS: [u32; Pattern::ALL.len()] = [0, 0, 1, 2, 4, 5, 6, 12, 13, 12, 40, 100];

/// The moves that the attacker must try.
pub fn attacks(position: &Position, allowed: Allowance) -> CellSet {
    let (attacker, defender) = (position.mover, position.mover.other());
    if let Some(forced) = position.forced_replies() {
        return forced;
    }
    match (allowed.has_quiet_moves(), allowed.moves) {
        // Even a closed three can be a threat, by crossing another.
        (false, _) => position.making(attacker, Pattern::Three),
        // A cell on no line that either side has time to fill is no better than any other.
        (true, 4) => {
            position.making(attacker, Pattern::Two) | position.making(defender, Pattern::Three)
        }
        (true, _) => position.free_cells(),
    }
}

/// The defender's moves, in groups to try in turn: the forced replies, or else every free cell.
pub fn defences(position: &Position, killer: Option<Cell>) -> [CellSet; 3] {
    let all = position.forced_replies().unwrap_or_else(|| position.free_cells());
    // A counter-threat leaves the attacker few choices, which makes a proof short. But the first
    // reply is the one that a person sees, and a block teaches them more.
    let delays = if position.ply() == 0 { CellSet::default() } else { all & threats(position) };
    let killer = (all & killer.into_iter().collect()).without(delays);
    [delays, killer, all.without(delays | killer)]
}

/// Sorts moves: the `killer` first, then the moves that build most for `mark` or block most.
pub fn in_order(
    position: &Position,
    cells: CellSet,
    mark: Mark,
    killer: Option<Cell>,
) -> Vec<Cell> {
    let mut cells: Vec<_> = cells.iter().collect();
    cells.sort_by_cached_key(|&cell| {
        let worth = 2 * weight(position, cell, mark) + weight(position, cell, mark.other());
        (Some(cell) != killer, Reverse(worth))
    });
    cells
}

/// Where the side to move would make a four or an open three.
fn threats(position: &Position) -> CellSet {
    position.making(position.mover, Pattern::OpenThree)
}

fn weight(position: &Position, cell: Cell, mark: Mark) -> u32 {
    position.patterns(cell, mark).map(|pattern| WEIGHTS[pattern as usize]).sum()
}
