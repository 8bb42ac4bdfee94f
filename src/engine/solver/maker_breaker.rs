//! A proof that a player cannot win, by way of a simpler game.
//!
//! In the Maker–Breaker game only one side, Maker, makes lines, and the other only blocks. A player
//! who can hold Maker off by blocking can do so in the real game too. A position is described by
//! its gaps: the free cells of each of Maker's live lines.
//!
//! A proof comes with its relevance zone: the cells that Breaker needs. The proof holds even if
//! Maker owns every other cell, so it answers every move outside the zone.

use super::bits::{Bits, MAX_CELLS, each, fibonacci_hash, index, take_heaviest, union};
use super::pairing::pair_off;
use super::potential::Potential;
use crate::engine::budget::Budget;
use crate::engine::table::{HashTable, TableKey};

/// Breaker tries only its likeliest replies, so a failure proves nothing.
const MAX_REPLIES: usize = 6;
const TABLE_BITS: u32 = 16;

pub struct Breaker {
    /// The zone of each position searched so far, with Maker to move; `None` if no proof was found.
    table: HashTable<u64, Option<Bits>>,
}

impl Breaker {
    pub fn new() -> Self {
        Self { table: HashTable::new(TABLE_BITS) }
    }

    /// Whether Breaker is proved to hold, whichever of these `moves` Maker makes first.
    pub fn holds(&mut self, gaps: &[Bits], moves: Bits, budget: &mut Budget) -> bool {
        !gaps.iter().any(|gap| gap.is_power_of_two()) && self.answer(gaps, moves, budget).is_some()
    }

    /// The zone of a proof that Breaker holds, with Maker to move. `None` if no proof is found.
    fn zone(&mut self, mut gaps: Vec<Bits>, budget: &mut Budget) -> Option<Bits> {
        budget.count_slow_node();
        if budget.spent || gaps.iter().any(|gap| gap.is_power_of_two()) {
            return None;
        }
        let twins = pair_off_twins(&mut gaps);
        let hash = gaps.iter().fold(1, |hash, &gap| fibonacci_hash(hash ^ fibonacci_hash(gap)));
        let key = TableKey { hash: hash >> (64 - TABLE_BITS), check: hash };
        if let Some(zone) = self.table.get(key) {
            return Some(zone? | twins);
        }
        let potential = Potential::of(gaps.iter().copied());
        let zone = pair_off(gaps.clone())
            .or(potential.rules_out_a_win_on_the_move().then_some(potential.cells))
            .or_else(|| self.answer(&gaps, potential.cells, budget));
        if budget.spent {
            return None;
        }
        self.table.put(key, zone);
        Some(zone? | twins)
    }

    /// Finds a reply to each of Maker's `moves`, strongest first, and returns the combined zone.
    fn answer(&mut self, gaps: &[Bits], mut moves: Bits, budget: &mut Budget) -> Option<Bits> {
        let (weights, rivals) = (Potential::of(gaps.iter().copied()).weights, dominators(gaps));
        let mut zone = 0;
        while let Some(cell) = take_heaviest(&mut moves, |cell| weights[cell]) {
            let after: Vec<_> = gaps.iter().map(|gap| gap & !cell).collect();
            let needed = replies(&after).find_map(|reply| {
                let left = after.iter().copied().filter(|gap| gap & reply == 0).collect();
                Some(reply | self.zone(left, budget)?)
            });
            let needed = needed.or(after.is_empty().then_some(0))?;
            zone |= cell | needed;
            moves = each(moves & needed).filter(|&other| rivals[index(other)] & cell == 0).sum();
        }
        Some(zone)
    }
}

/// For each cell, the cells that lie on every line through it, and so are at least as good for
/// Maker.
fn dominators(gaps: &[Bits]) -> [Bits; MAX_CELLS] {
    let mut shared = [Bits::MAX; MAX_CELLS];
    gaps.iter().for_each(|&gap| each(gap).for_each(|cell| shared[index(cell)] &= gap));
    shared
}

/// Pairs up cells that lie on exactly the same lines, and removes those lines: Breaker answers one
/// twin with the other. Returns the cells that were paired.
fn pair_off_twins(gaps: &mut Vec<Bits>) -> Bits {
    let (rivals, mut paired) = (dominators(gaps), 0);
    for cell in each(union(gaps)) {
        let is_twin = |&other: &Bits| rivals[index(other)] & cell != 0;
        if paired & cell == 0
            && let Some(twin) = each(rivals[index(cell)] & !cell & !paired).find(is_twin)
        {
            gaps.retain(|gap| gap & cell == 0);
            paired |= cell | twin;
        }
    }
    if paired == 0 { 0 } else { paired | pair_off_twins(gaps) }
}

/// Breaker's likeliest moves: cells on many lines that themselves cross many short lines.
fn replies(gaps: &[Bits]) -> impl Iterator<Item = Bits> + use<> {
    let spread = |weight: &dyn Fn(Bits) -> u32| {
        let mut weights = [0; MAX_CELLS];
        for &gap in gaps {
            let share = weight(gap) / gap.count_ones();
            each(gap).for_each(|cell| weights[index(cell)] += share);
        }
        weights
    };
    let direct = spread(&|_| 600);
    let weights = spread(&|gap| each(gap).map(|cell| direct[index(cell)]).sum());
    let threat = gaps.iter().copied().find(|gap| gap.is_power_of_two());
    let mut cells = threat.unwrap_or_else(|| union(gaps));
    std::iter::from_fn(move || take_heaviest(&mut cells, |cell| weights[cell])).take(MAX_REPLIES)
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use fastrand::Rng;

    use super::*;

    /// Plain minimax, with Maker to move and allowed to pass.
    fn maker_wins(gaps: Vec<Bits>, known: &mut HashMap<Vec<Bits>, bool>) -> bool {
        if let Some(&wins) = known.get(&gaps) {
            return wins;
        }
        let wins = gaps.iter().any(|gap| gap.count_ones() < 2)
            || each(union(&gaps)).any(|cell| {
                each(union(&gaps) & !cell).all(|reply| {
                    let left = gaps.iter().filter(|&gap| gap & reply == 0);
                    maker_wins(left.map(|gap| gap & !cell).collect(), known)
                })
            });
        known.insert(gaps, wins);
        wins
    }

    #[test]
    fn breaker_holds_in_each_zone_though_maker_has_every_other_cell() {
        let (mut rng, mut breaker, mut searched) = (Rng::with_seed(1), Breaker::new(), 0);
        for _ in 0..3_000 {
            let count = rng.usize(4..14);
            let mut gap = |_| (0..rng.usize(3..7)).fold(0, |gap, _| gap | 1 << rng.u32(..12));
            let (gaps, budget): (Vec<Bits>, _) =
                ((0..count).map(&mut gap).collect(), &mut Budget::unlimited());
            if let Some(zone) = breaker.zone(gaps.clone(), budget) {
                let in_zone = gaps.iter().map(|gap| gap & zone).collect();
                assert!(!maker_wins(in_zone, &mut HashMap::new()), "{gaps:?}");
                searched += usize::from(budget.nodes > 20);
            }
        }
        assert!(searched > 300, "only {searched} needed a search");
    }
}
