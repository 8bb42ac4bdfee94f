//! Scores, of which each belongs to one board and one pairing, and Auto's rank on each board.

use super::{Dated, GameRecord, Player, Rating};
use crate::rules::{ByMark, Game, Outcome, Shape};

/// How many finished games [`Scores::counted`] remembers.
const MAX_COUNTED: usize = 30;

/// One pairing's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games won by each side.
    pub wins: ByMark<u32>,
    /// Games drawn.
    pub draws: u32,
}

impl Tally {
    /// This tally with one more result counted.
    pub(crate) fn with(mut self, outcome: Outcome) -> Self {
        let count = match outcome {
            Outcome::Won(mark) => &mut self.wins[mark],
            Outcome::Draw => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }
}

/// A board here is a shape under any rule.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    pub tallies: Vec<((Shape, ByMark<Player>), Tally)>,
    pub ratings: Vec<(Shape, Dated<Rating>)>,
    /// How many of the latest results in a row were a person's draws on 3×3.
    pub draws_running: u32,
    /// A fingerprint of each of the latest games between two people, so that old links to a game
    /// cannot score it again.
    pub counted: Vec<u32>,
}

impl Scores {
    pub fn tally(&self, shape: Shape, players: ByMark<Player>) -> Tally {
        find(&self.tallies, (shape.freestyle(), players)).unwrap_or_default()
    }

    pub fn clear(&mut self, shape: Shape, players: ByMark<Player>) {
        self.tallies.retain(|(key, _)| *key != (shape.freestyle(), players));
    }

    pub fn rating(&self, shape: Shape) -> Dated<Rating> {
        find(&self.ratings, shape.freestyle()).unwrap_or(Dated { at: 0, value: Rating::FIRST })
    }

    /// Takes a rating, if it is later than the one that the board has.
    pub fn offer_rating(&mut self, shape: Shape, rating: Dated<Rating>) {
        if rating > self.rating(shape) {
            put(&mut self.ratings, shape.freestyle(), rating);
        }
    }

    /// Counts a result for the players who were seated at the end of the game.
    pub fn add(&mut self, GameRecord { game, players, .. }: &GameRecord, outcome: Outcome) {
        let tally = self.tally(game.shape(), *players).with(outcome);
        put(&mut self.tallies, (game.shape().freestyle(), *players), tally);
        let is_running = (outcome, game.shape()) == (Outcome::Draw, Shape::TIC_TAC_TOE)
            && players.both().contains(&Player::Human);
        self.draws_running = if is_running { self.draws_running.saturating_add(1) } else { 0 };
        if *players == Player::TWO_PEOPLE {
            self.counted.insert(0, fingerprint(game));
            self.counted.truncate(MAX_COUNTED);
        }
    }

    pub fn has_counted(&self, game: &Game) -> bool {
        self.counted.contains(&fingerprint(game))
    }
}

fn fingerprint(game: &Game) -> u32 {
    let start = [game.shape().columns(), game.shape().area(), game.black() as usize];
    let numbers = start.into_iter().chain(game.moves().iter().map(|cell| cell.index()));
    numbers.fold(0, |hash: u32, number| hash.wrapping_mul(401).wrapping_add(number as u32))
}

fn find<Key: PartialEq, Value: Copy>(list: &[(Key, Value)], key: Key) -> Option<Value> {
    list.iter().find(|(each, _)| *each == key).map(|&(_, value)| value)
}

fn put<Key: PartialEq, Value>(list: &mut Vec<(Key, Value)>, key: Key, value: Value) {
    list.retain(|(each, _)| *each != key);
    list.push((key, value));
}
