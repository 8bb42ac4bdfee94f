//! The rounds of a training run, which can be stopped and resumed.
//!
//! Each piece of work has its own seed and file. So the result is the same however often the run is
//! stopped, and on any number of threads.

use std::fs;
use std::path::Path;

use fastrand::Rng;

use super::examples::Example;
use super::fitting::{self, Dataset};
use super::self_play;
use crate::parallel::on_threads;
use tictactoe::engine::position::Lookups;
use tictactoe::rules::{Rule, Shape};

const RULES: [Rule; 3] = [Rule::Freestyle, Rule::ExactlyFive, Rule::Renju];
const SIDES: std::ops::RangeInclusive<usize> = 9..=20;
/// The boards of successive batches, as places in `RULES` and sides. No side means one at random.
const BOARDS: [(usize, Option<usize>); 12] = [
    (0, Some(15)),
    (2, Some(15)),
    (1, Some(15)),
    (0, None),
    (0, Some(15)),
    (0, Some(20)),
    (2, Some(15)),
    (0, Some(15)),
    (1, None),
    (0, Some(15)),
    (2, None),
    (0, Some(15)),
];

/// The tables for each rule and side.
type Boards = [Vec<(Shape, Lookups)>; RULES.len()];

pub struct Plan {
    pub seed: u64,
    pub games_in_a_batch: usize,
    pub rounds: &'static [TrainingRound],
}

pub struct TrainingRound {
    /// How many batches of games to play.
    pub batches: usize,
    /// How many positions to search for each move.
    pub nodes: u32,
    /// How many times the fit goes through the games.
    pub passes: usize,
    /// How many of the latest rounds the fit takes its games from. Older games are weaker.
    pub memory: usize,
}

impl Plan {
    /// Keeps its work in `folder`, and returns the last round's weights.
    pub fn run(&self, folder: &Path, threads: usize) -> Vec<i8> {
        fs::create_dir_all(folder).expect("the folder is writable");
        let mut weights = fitting::at_random(&mut Rng::with_seed(self.seed));
        for round in 0..self.rounds.len() {
            let fitted = kept(&folder.join(format!("{round}-weights.bin")), || {
                let boards = boards(&weights);
                on_threads(threads, 0..self.rounds[round].batches as u64, |batch| {
                    self.games(folder, round, batch as usize, &boards);
                });
                let mut datasets = self.datasets(folder, round, &boards);
                let (passes, rng) = (self.rounds[round].passes, &mut self.rng(round, usize::MAX));
                let fitted = fitting::fit(&weights, &mut datasets, passes, rng);
                fitted.into_iter().map(i8::cast_unsigned).collect()
            });
            weights = fitted.into_iter().map(u8::cast_signed).collect();
        }
        weights
    }

    /// The games that the fit of this round learns from.
    fn datasets<'a>(&self, folder: &Path, latest: usize, boards: &'a Boards) -> Vec<Dataset<'a>> {
        let empty = |sides: &Vec<(Shape, Lookups)>| Dataset {
            rows: sides[0].1.line_rows().collect(),
            games: Vec::new(),
        };
        let mut datasets: Vec<_> = boards.iter().map(empty).collect();
        for round in (latest + 1).saturating_sub(self.rounds[latest].memory)..=latest {
            for batch in 0..self.rounds[round].batches {
                let (games, (shape, lookups)) = self.games(folder, round, batch, boards);
                let examples = games.lines().map(|game| Example::read(game, *shape, lookups));
                datasets[BOARDS[batch % BOARDS.len()].0].games.extend(examples);
            }
        }
        datasets
    }

    /// A batch of games, and the board that they are on.
    fn games<'a>(
        &self,
        folder: &Path,
        round: usize,
        batch: usize,
        boards: &'a Boards,
    ) -> (String, &'a (Shape, Lookups)) {
        let (rng, (rule, side)) = (&mut self.rng(round, batch), BOARDS[batch % BOARDS.len()]);
        let board = &boards[rule][side.unwrap_or_else(|| rng.usize(SIDES)) - SIDES.start()];
        let games = kept(&folder.join(format!("{round}-games-{batch}.txt")), || {
            let (TrainingRound { batches, nodes, .. }, rounds) =
                (&self.rounds[round], self.rounds.len());
            println!("Round {} of {rounds}: batch {} of {batches}", round + 1, batch + 1);
            let games = self_play::games(board.0, &board.1, *nodes, rng);
            games.take(self.games_in_a_batch).collect::<String>().into()
        });
        (String::from_utf8(games).expect("games are text"), board)
    }

    fn rng(&self, round: usize, batch: usize) -> Rng {
        let mix = |seed: u64, part: usize| Rng::with_seed(seed).u64(..) ^ u64::from(part as u32);
        Rng::with_seed([round, batch, 0].into_iter().fold(self.seed, mix))
    }
}

fn boards(weights: &[i8]) -> Boards {
    let board = |rule, side| {
        let shape = Shape::up_to(side, side, side, None).expect("a square").preferring(rule);
        (shape, Lookups::with_weights(shape, weights))
    };
    RULES.map(|rule| SIDES.map(|side| board(rule, side)).collect())
}

/// A file's bytes, made first if the file is missing. The file gets its name only once it is
/// complete.
fn kept(file: &Path, make: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    fs::read(file).unwrap_or_else(|_| {
        let (bytes, draft) = (make(), file.with_extension("draft"));
        fs::write(&draft, &bytes).and_then(|()| fs::rename(&draft, file)).expect("it is writable");
        bytes
    })
}
