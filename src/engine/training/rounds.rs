//! The course of a training, which can be stopped and taken up again.
//!
//! Each piece of work has a seed and a file of its own. So the result is the same
//! however often it is stopped, and on however many threads.

use std::fs;
use std::path::Path;

use fastrand::Rng;

use super::examples::Course;
use super::{fitting, self_play};
use crate::engine::position::Lookups;
use crate::rules::Shape;

/// The network is fitted to the games of so many of the latest rounds.
const ROUNDS_REMEMBERED: usize = 5;

pub struct Plan {
    pub seed: u64,
    pub games_in_a_batch: usize,
    pub rounds: &'static [Round],
}

pub struct Round {
    /// They take the two rules in turn.
    pub batches: usize,
    /// For each move.
    pub nodes: u32,
    /// How often the fit then goes through the games.
    pub passes: usize,
}

impl Plan {
    /// Keeps its work in `folder`, and returns the last round's weights.
    pub fn run(&self, folder: &Path, threads: usize) -> Vec<i8> {
        fs::create_dir_all(folder).expect("the folder is writable");
        let rules = [false, true].map(|is_exact| Shape::GOMOKU.under_rule(is_exact));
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
                let mut courses = lookups.each_ref().map(|(rule, it)| Course::new(*rule, it));
                for round in (round + 1).saturating_sub(ROUNDS_REMEMBERED)..=round {
                    for batch in 0..self.rounds[round].batches {
                        courses[batch % 2].add(&games(round, batch));
                    }
                }
                let (passes, rng) = (self.rounds[round].passes, &mut self.rng(round, usize::MAX));
                let fitted = fitting::fit(&weights, &mut courses, passes, rng);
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
            let (Round { batches, nodes, .. }, rounds) = (&self.rounds[round], self.rounds.len());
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

/// What the file holds, made first if it is missing. It gets its name only once it is whole.
fn kept(file: &Path, make: impl FnOnce() -> String) -> String {
    fs::read_to_string(file).unwrap_or_else(|_| {
        let (text, draft) = (make(), file.with_extension("draft"));
        fs::write(&draft, &text).and_then(|()| fs::rename(&draft, file)).expect("it is writable");
        text
    })
}
