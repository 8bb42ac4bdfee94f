//! A proof that a player cannot win, by way of a simpler game.
//!
//! In the Maker–Breaker game only one side, Maker, makes lines, and the other only blocks.
//! Who can hold Maker off like that can do so in the real game too. A position is
//! no more than its gaps: the free cells of each of Maker's live lines.
//!
//! A proof is given as its relevance zone: the cells that Breaker needs. Maker may have all
//! the others for nothing, so one proof answers every move outside its zone.

use super::bits::{Bits, MOST_CELLS, each, index, scrambled, take_heaviest, union};
use super::pairing::pair_off;
use super::prospects::Prospects;
use crate::engine::budget::Budget;

/// Breaker tries only its likeliest replies, so a failure proves nothing.
const MOST_REPLIES: usize = 6;
const TABLE_BITS: u32 = 16;

pub struct Breaker {
    /// The hashes of positions met before, with Maker to move, each with its zone if it has one.
    table: Vec<(u64, Option<Bits>)>,
}

impl Breaker {
    pub fn new() -> Self {
        Self { table: vec![(0, None); 1 << TABLE_BITS] }
    }

    /// Whether Breaker is proved to hold, whichever of these `moves` Maker makes first.
    pub fn holds(&mut self, gaps: &[Bits], moves: Bits, budget: &mut Budget) -> bool {
        !gaps.iter().any(|gap| gap.is_power_of_two()) && self.answer(gaps, moves, budget).is_some()
    }

    /// Breaker's proof, with Maker to move.
    fn zone(&mut self, mut gaps: Vec<Bits>, budget: &mut Budget) -> Option<Bits> {
        budget.count_slow_node();
        if budget.spent || gaps.iter().any(|gap| gap.is_power_of_two()) {
            return None;
        }
        let twins = pair_off_twins(&mut gaps);
        let hash = gaps.iter().fold(1, |hash, &gap| scrambled(hash ^ scrambled(gap)));
        let slot = (hash >> (64 - TABLE_BITS)) as usize;
        if self.table[slot].0 != hash {
            let prospects = Prospects::of(gaps.iter().copied());
            let zone = pair_off(gaps.clone())
                .or(prospects.are_too_light_after_a_move().then_some(prospects.cells))
                .or_else(|| self.answer(&gaps, prospects.cells, budget));
            if budget.spent {
                return None;
            }
            self.table[slot] = (hash, zone);
        }
        Some(self.table[slot].1? | twins)
    }

    /// Finds a reply to each of Maker's `moves`, the strongest first.
    fn answer(&mut self, gaps: &[Bits], mut moves: Bits, budget: &mut Budget) -> Option<Bits> {
        let (weights, rivals) = (Prospects::of(gaps.iter().copied()).weights, dominators(gaps));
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

/// For each cell, those that lie on every line through it. Maker would as soon have any of them.
fn dominators(gaps: &[Bits]) -> [Bits; MOST_CELLS] {
    let mut shared = [Bits::MAX; MOST_CELLS];
    gaps.iter().for_each(|&gap| each(gap).for_each(|cell| shared[index(cell)] &= gap));
    shared
}

/// Two cells that lie on the very same lines make a pair that costs nothing, so
/// those lines are taken out. Returns the cells that were paired.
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

/// Breaker's likeliest moves: those on many lines that themselves cross many short ones.
fn replies(gaps: &[Bits]) -> impl Iterator<Item = Bits> + use<> {
    let spread = |weight: &dyn Fn(Bits) -> u32| {
        let mut weights = [0; MOST_CELLS];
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
    std::iter::from_fn(move || take_heaviest(&mut cells, |cell| weights[cell])).take(MOST_REPLIES)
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
