//! How the network learns. `scripts/tune` runs it.
//!
//! The engine plays itself, and the network is fitted to what the search found: the moves
//! that it chose, and the scores that followed. A better network makes a better search,
//! so each round has better games to learn from.

mod examples;
mod fitting;
mod gradient;
mod self_play;

use std::fmt::Write;
use std::fs;

use fastrand::Rng;

use crate::engine::network::FEATURES;
use crate::engine::position::Lookups;
use crate::rules::Shape;

const GOMOKU: Shape = Shape::PRESETS[4];
const GAMES_IN_A_ROUND: usize = 20_000;
/// The games of every round so far, one on each line.
const GAMES_FILE: &str = "target/self-play.txt";

/// Plays a round, and returns the new source of `weights.rs`.
pub fn tune() -> String {
    let mut games = fs::read_to_string(GAMES_FILE).unwrap_or_default();
    let (lookups, rng) = (Lookups::new(GOMOKU), &mut Rng::with_seed(games.len() as u64));
    games.extend(self_play::games(&lookups, rng).take(GAMES_IN_A_ROUND));
    fs::write(GAMES_FILE, &games).expect("the build folder is writable");
    source(&fitting::fit(examples::read(&games, &lookups), &lookups, rng))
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
