//! The rounds of a training run, which can be stopped and resumed.
//!
//! Each piece of work has its own seed and file. So the result is the same however often the run is
//! stopped, and on any number of threads.

use std::fs;
use std::path::Path;

use fastrand::Rng;

use super::examples::Dataset;
use super::{fitting, self_play};
use tictactoe::engine::position::Lookups;
use tictactoe::rules::{Rule, Shape};

/// The network is fitted to the games of this many of the latest rounds.
const ROUNDS_REMEMBERED: usize = 5;

pub struct Plan {
    pub seed: u64,
    pub games_in_a_batch: usize,
    pub rounds: &'static [TrainingRound],
}

pub struct TrainingRound {
    /// How many batches of games to play. Batches alternate between the two rules.
    pub batches: usize,
    /// How many positions to search for each move.
    pub nodes: u32,
    /// How many times the fit goes through the games.
    pub passes: usize,
}

impl Plan {
    /// Keeps its work in `folder`, and returns the last round's weights.
    pub fn run(&self, folder: &Path, threads: usize) -> Vec<i8> {
        fs::create_dir_all(folder).expect("the folder is writable");
        let rules =
            [Rule::Freestyle, Rule::ExactlyFive].map(|rule| Shape::GOMOKU.under(rule).unwrap());
        let mut weights = fitting::at_random(&mut Rng::with_seed(self.seed));
        for round in 0..self.rounds.len() {
            let lookups = rules.map(|rule| (rule, Lookups::with_weights(rule, &weights)));
            let games = |round, batch| self.games(folder, round, batch, &lookups[batch % 2]);
            std::thread::scope(|scope| {
                for thread in 0..threads {
                    let own = (thread..self.rounds[round].batches).step_by(threads);
                    scope.spawn(move || own.for_each(|batch| drop(games(round, batch))));
                }
            });
            let fitted = kept(&folder.join(format!("{round}-weights.txt")), || {
                let mut datasets =
                    lookups.each_ref().map(|(rule, lookups)| Dataset::new(*rule, lookups));
                for round in (round + 1).saturating_sub(ROUNDS_REMEMBERED)..=round {
                    for batch in 0..self.rounds[round].batches {
                        datasets[batch % 2].add(&games(round, batch));
                    }
                }
                let (passes, rng) = (self.rounds[round].passes, &mut self.rng(round, usize::MAX));
                let fitted = fitting::fit(&weights, &mut datasets, passes, rng);
                fitted.iter().map(|weight| format!("{weight}\n")).collect()
            });
            weights = fitted.lines().map(|weight| weight.parse().expect("a weight")).collect();
        }
        weights
    }

    fn games(
        &self,
        folder: &Path,
        round: usize,
        batch: usize,
        (rule, lookups): &(Shape, Lookups),
    ) -> String {
        kept(&folder.join(format!("{round}-games-{batch}.txt")), || {
            let (TrainingRound { batches, nodes, .. }, rounds) =
                (&self.rounds[round], self.rounds.len());
            println!("Round {} of {rounds}: batch {} of {batches}", round + 1, batch + 1);
            let rng = &mut self.rng(round, batch);
            self_play::games(*rule, lookups, *nodes, rng).take(self.games_in_a_batch).collect()
        })
    }

    fn rng(&self, round: usize, batch: usize) -> Rng {
        let mix = |seed: u64, part: usize| Rng::with_seed(seed).u64(..) ^ u64::from(part as u32);
        Rng::with_seed([round, batch, 0].into_iter().fold(self.seed, mix))
    }
}

/// A file's text, made first if the file is missing. The file gets its name only once it is
/// complete.
fn kept(file: &Path, make: impl FnOnce() -> String) -> String {
    fs::read_to_string(file).unwrap_or_else(|_| {
        let (text, draft) = (make(), file.with_extension("draft"));
        fs::write(&draft, &text).and_then(|()| fs::rename(&draft, file)).expect("it is writable");
        text
    })
}
