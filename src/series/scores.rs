//! Results, counted separately for each pairing of players, and Auto's ranks that follow from them.

use super::{Player, Rating};
use crate::rules::{ByMark, Mark, Outcome, Shape};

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

/// Combines two tallies count by count.
fn combined(first: Tally, second: Tally, combine: fn(u32, u32) -> u32) -> Tally {
    let wins = ByMark::from_fn(|mark: Mark| combine(first.wins[mark], second.wins[mark]));
    Tally { wins, draws: combine(first.draws, second.draws) }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// A tally for each pairing that has finished a game.
    pub tallies: Vec<(ByMark<Player>, Tally)>,
    /// Auto's rating for each board on which a person has won or lost against it, under either
    /// rule.
    pub ratings: Vec<(Shape, Rating)>,
}

impl Scores {
    pub fn of(&self, pairing: ByMark<Player>) -> Tally {
        find(&self.tallies, pairing).unwrap_or_default()
    }

    pub fn rating(&self, shape: Shape) -> Rating {
        find(&self.ratings, shape.freestyle()).unwrap_or(Rating::FIRST)
    }

    pub fn add(&mut self, pairing: ByMark<Player>, shape: Shape, outcome: Outcome) {
        let tally = self.of(pairing).with(outcome);
        put(&mut self.tallies, pairing, tally);
        let has = |player| pairing.both().contains(&player);
        if let Outcome::Won(winner) = outcome
            && has(Player::Human)
            && has(Player::Auto)
        {
            let rating = self.rating(shape).after(pairing[winner] == Player::Human);
            put(&mut self.ratings, shape.freestyle(), rating);
        }
    }

    /// What these scores have and `other` lacks: the surplus of each count, and each rating that is
    /// based on more results.
    pub fn lead_over(&self, other: &Self) -> Self {
        let mut lead = self.clone();
        for (pairing, tally) in &mut lead.tallies {
            *tally = combined(*tally, other.of(*pairing), u32::saturating_sub);
        }
        lead.tallies.retain(|(_, tally)| *tally != Tally::default());
        lead.ratings.retain(|(shape, rating)| rating.results > other.rating(*shape).results);
        lead
    }

    pub fn add_all(&mut self, more: &Self) {
        for &(pairing, tally) in &more.tallies {
            let sum = combined(self.of(pairing), tally, u32::saturating_add);
            put(&mut self.tallies, pairing, sum);
        }
        for &(shape, rating) in &more.ratings {
            put(&mut self.ratings, shape, rating);
        }
    }
}

fn find<Key: PartialEq, Value: Copy>(list: &[(Key, Value)], key: Key) -> Option<Value> {
    list.iter().find(|(each, _)| *each == key).map(|&(_, value)| value)
}

fn put<Key: PartialEq, Value>(list: &mut Vec<(Key, Value)>, key: Key, value: Value) {
    list.retain(|(each, _)| *each != key);
    list.push((key, value));
}
