//! The player's record in each game: against the computer and against friends.

use super::entry::Entry;
use crate::app::board::wording::full_name;
use crate::app::screen::Opponents;
use crate::engine::Rank;
use crate::language::say;
use crate::rules::{Outcome, Shape};
use crate::series::Seat;

/// The graph's size, in SVG units.
const WIDTH: usize = 1_000;
const UNITS_A_RANK: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    shape: Shape,
    won: usize,
    drawn: usize,
    lost: usize,
    /// Auto's in each game, oldest first, and last the one that it has now.
    ranks: Vec<usize>,
}

impl Record {
    /// The highest rank is at the top.
    pub const VIEW_BOX: &str = "0 0 1000 140";

    /// One for each board, the one last played first. Between two people at one screen, no result is the player's own.
    pub fn all(newest_first: &[Entry], rank_now: impl Fn(Shape) -> Rank) -> Vec<Self> {
        let mut records: Vec<Self> = Vec::new();
        for Entry { played, .. } in newest_first {
            let (Some(outcome), Some(side)) = (played.outcome, played.opponents.own_side()) else {
                continue;
            };
            let shape = played.shape.freestyle();
            let index = records.iter().position(|it| it.shape == shape).unwrap_or_else(|| {
                let ranks = vec![rank_now(shape).number()];
                records.push(Self { shape, won: 0, drawn: 0, lost: 0, ranks });
                records.len() - 1
            });
            let record = &mut records[index];
            match outcome {
                Outcome::Won(winner) if winner == side => record.won += 1,
                Outcome::Won(_) => record.lost += 1,
                Outcome::Draw => record.drawn += 1,
            }
            if let Opponents::Seated(seats, rank) = played.opponents
                && seats[side.other()] == Seat::Auto
            {
                record.ranks.insert(0, rank.number());
            }
        }
        records
    }

    pub fn name(&self) -> String {
        full_name(self.shape)
    }

    pub fn results(&self) -> String {
        say("mine.record", &[("won", &self.won), ("drawn", &self.drawn), ("lost", &self.lost)])
    }

    /// Auto's rank over time, if it has played: an SVG path, and the same in words.
    pub fn graph(&self) -> Option<(String, String)> {
        let [first, .., last] = self.ranks[..] else { return None };
        let point = |(index, rank): (usize, &usize)| {
            let (x, y) = (index * WIDTH / (self.ranks.len() - 1), Rank::HIGHEST.number() - rank);
            format!("{}{x} {}", if index == 0 { 'M' } else { 'L' }, y * UNITS_A_RANK)
        };
        let words = say("mine.ranks", &[("first", &first), ("last", &last)]);
        Some((self.ranks.iter().enumerate().map(point).collect(), words))
    }
}
