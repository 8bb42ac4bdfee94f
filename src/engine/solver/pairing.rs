//! A proof that a player cannot win, with no search at all.
//!
//! If the free cells can be paired off so that each of the player's live lines
//! holds a whole pair, the opponent need only answer each move with its partner.

/// Whether such a pairing is found, given each line's free cells as bits. The
/// attempt is greedy, so `false` proves nothing.
pub(super) fn can_pair_off(mut lines: Vec<u32>) -> bool {
    // The line with the fewest cells left has the least choice, so it chooses first.
    while let Some(&line) = lines.iter().min_by_key(|line| line.count_ones()) {
        let pairs = cells(line)
            .flat_map(|first| cells(line & (first - 1)).map(move |second| first | second));
        let Some(pair) =
            pairs.max_by_key(|&pair| lines.iter().filter(|&line| line & pair == pair).count())
        else {
            return false;
        };
        lines.retain(|line| line & pair != pair);
        lines.iter_mut().for_each(|line| *line &= !pair);
    }
    true
}

/// Each set bit, on its own.
fn cells(mut bits: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
