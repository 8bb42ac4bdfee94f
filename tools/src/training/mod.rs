//! How the network learns. `scripts/tune` runs it.
//!
//! The engine plays itself, and the network is fitted to what the search found: the moves
//! that it chose, and the scores that followed. A better network makes a better search,
//! so each round has better games to learn from. The first begins with weights at random.

mod cells;
mod examples;
mod fitting;
mod gradient;
mod head;
mod rounds;
mod self_play;
#[cfg(test)]
mod tests;
mod vectors;

use rounds::{Plan, TrainingRound};

/// The first networks are so poor that a long search would be wasted on them.
const PLAN: Plan = Plan {
    seed: 1,
    games_in_a_batch: 100,
    rounds: &[
        TrainingRound { batches: 12, nodes: 200, passes: 8, memory: 1 },
        TrainingRound { batches: 24, nodes: 300, passes: 4, memory: 2 },
        TrainingRound { batches: 36, nodes: 500, passes: 4, memory: 3 },
        TrainingRound { batches: 48, nodes: 700, passes: 3, memory: 4 },
        TrainingRound { batches: 72, nodes: 1_000, passes: 2, memory: 5 },
        TrainingRound { batches: 96, nodes: 1_000, passes: 2, memory: 6 },
        TrainingRound { batches: 120, nodes: 1_500, passes: 1, memory: 7 },
        TrainingRound { batches: 144, nodes: 1_500, passes: 1, memory: 8 },
        TrainingRound { batches: 144, nodes: 2_000, passes: 4, memory: 3 },
        TrainingRound { batches: 96, nodes: 2_000, passes: 3, memory: 3 },
        TrainingRound { batches: 96, nodes: 2_000, passes: 3, memory: 4 },
        TrainingRound { batches: 96, nodes: 3_000, passes: 3, memory: 4 },
        TrainingRound { batches: 96, nodes: 3_000, passes: 3, memory: 5 },
        TrainingRound { batches: 96, nodes: 3_000, passes: 3, memory: 5 },
        TrainingRound { batches: 96, nodes: 4_000, passes: 2, memory: 5 },
        TrainingRound { batches: 96, nodes: 4_000, passes: 2, memory: 5 },
        TrainingRound { batches: 96, nodes: 4_000, passes: 3, memory: 8 },
    ],
};

/// Plays every round that is still to play, and returns the bytes of `weights.bin`.
pub fn tune() -> Vec<u8> {
    let weights = PLAN.run("target/training".as_ref(), crate::parallel::cores());
    weights.into_iter().map(i8::cast_unsigned).collect()
}
