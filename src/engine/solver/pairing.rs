//! A proof that a player cannot win, with no search at all.
//!
//! If the free cells can be paired off so that each of the player's live lines
//! holds a whole pair, the opponent need only answer each move with its partner.

use super::bits::{Bits, each};

/// A pair's score for each line that it covers.
const COVERING: i32 = 16;

/// Tries to find such a pairing, given each line's free cells, and returns the paired cells. The
/// attempt is greedy, so `None` proves nothing.
pub fn pair_off(mut gaps: Vec<Bits>) -> Option<Bits> {
    let (mut paired, mut crossing) = (0, Vec::with_capacity(gaps.len()));
    // The line with the fewest cells left has the least choice, so it chooses first.
    while let Some(&gap) = gaps.iter().min_by_key(|gap| gap.count_ones()) {
        crossing.clear();
        crossing.extend(gaps.iter().filter(|&other| other & gap != 0));
        let pairs =
            each(gap).flat_map(|first| each(gap & (first - 1)).map(move |second| first | second));
        let pair =
            pairs.max_by_key(|&pair| crossing.iter().map(|&gap| worth(pair, gap)).sum::<i32>())?;
        gaps.retain(|gap| gap & pair != pair);
        gaps.iter_mut().for_each(|gap| *gap &= !pair);
        paired |= pair;
    }
    Some(paired)
}

/// A pair's score for one line. A pair with only one cell in the line takes a cell from it, which
/// costs more the fewer the line has.
const fn worth(pair: Bits, gap: Bits) -> i32 {
    match gap & pair {
        0 => 0,
        shared if shared == pair => COVERING,
        _ => -((4 * COVERING) >> gap.count_ones()),
    }
}
