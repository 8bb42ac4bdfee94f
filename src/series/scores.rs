//! Results, counted separately for each pairing of players, and Auto's ranks that follow from them.

use super::{Rating, Seat};
use crate::rules::{ByMark, Outcome, Shape};

/// One pairing's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games won by each side.
    pub wins: ByMark<u32>,
    /// Games drawn.
    pub draws: u32,
}

impl Tally {
    /// With one more result counted.
    pub(crate) fn with(mut self, outcome: Outcome) -> Self {
        let count = match outcome {
            Outcome::Won(mark) => &mut self.wins[mark],
            Outcome::Draw => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// One for each pairing that has finished a game.
    pub tallies: Vec<(ByMark<Seat>, Tally)>,
    /// One for each board on which a person has beaten Auto, or lost to it, under either rule.
    pub ratings: Vec<(Shape, Rating)>,
}

impl Scores {
    pub fn of(&self, pairing: ByMark<Seat>) -> Tally {
        find(&self.tallies, pairing).unwrap_or_default()
    }

    pub fn rating(&self, shape: Shape) -> Rating {
        find(&self.ratings, shape.freestyle()).unwrap_or(Rating::FIRST)
    }

    pub fn add(&mut self, pairing: ByMark<Seat>, shape: Shape, outcome: Outcome) {
        let tally = self.of(pairing).with(outcome);
        put(&mut self.tallies, pairing, tally);
        let has = |seat| pairing.both().contains(&seat);
        if let Outcome::Won(winner) = outcome
            && has(Seat::HUMAN)
            && has(Seat::Auto)
        {
            let rating = self.rating(shape).after(pairing[winner] == Seat::HUMAN);
            put(&mut self.ratings, shape.freestyle(), rating);
        }
    }

    /// Restart clears the scores, but Auto still knows its player.
    pub fn restarted(self) -> Self {
        Self { tallies: Vec::new(), ..self }
    }
}

fn find<Key: PartialEq, Value: Copy>(list: &[(Key, Value)], key: Key) -> Option<Value> {
    list.iter().find(|(each, _)| *each == key).map(|&(_, value)| value)
}

fn put<Key: PartialEq, Value>(list: &mut Vec<(Key, Value)>, key: Key, value: Value) {
    list.retain(|(each, _)| *each != key);
    list.push((key, value));
}
