//! How the network learns. `scripts/tune` runs it.
//!
//! The engine plays itself, and the network is fitted to what the search found: the moves
//! that it chose, and the scores that followed. A better network makes a better search,
//! so each round has better games to learn from. The first begins with weights at random.

mod examples;
mod fitting;
mod gradient;
mod rounds;
mod self_play;
#[cfg(test)]
mod tests;

use std::fmt::Write;

use rounds::{Plan, TrainingRound};
use tictactoe::engine::network::features::FEATURES;

/// The first networks are so poor that a long search would be wasted on them.
const PLAN: Plan = Plan {
    seed: 1,
    games_in_a_batch: 100,
    rounds: &[
        TrainingRound { batches: 10, nodes: 300, passes: 6 },
        TrainingRound { batches: 20, nodes: 500, passes: 4 },
        TrainingRound { batches: 30, nodes: 1_000, passes: 3 },
        TrainingRound { batches: 40, nodes: 1_500, passes: 2 },
        TrainingRound { batches: 50, nodes: 2_000, passes: 2 },
        TrainingRound { batches: 60, nodes: 3_000, passes: 2 },
        TrainingRound { batches: 80, nodes: 3_000, passes: 2 },
        TrainingRound { batches: 100, nodes: 4_000, passes: 2 },
        TrainingRound { batches: 100, nodes: 4_000, passes: 2 },
        TrainingRound { batches: 120, nodes: 5_000, passes: 2 },
        TrainingRound { batches: 120, nodes: 6_000, passes: 2 },
        TrainingRound { batches: 120, nodes: 6_000, passes: 8 },
    ],
};

/// Plays every round that is still to play, and returns the new source of `weights.rs`.
pub fn tune() -> String {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    source(&PLAN.run("target/training".as_ref(), threads))
}

fn source(weights: &[i8]) -> String {
    let mut source = format!(
        "//! Written by `scripts/tune`: a row for each input of the network, and then its head.\n\n\
         #[rustfmt::skip]\npub static WEIGHTS: [i8; {}] = [\n",
        weights.len()
    );
    for row in weights.chunks(FEATURES) {
        let row: String = row.iter().map(|weight| format!("{weight},")).collect();
        writeln!(source, "    {row}").unwrap();
    }
    source + "];\n"
}
