//! The player's results on each board, against the computer and against friends.

use crate::app::board::wording::full_name;
use crate::app::screen::Creature;
use crate::app::storage::GameLine;
use crate::engine::Rank;
use crate::language::say;
use crate::rules::{Outcome, Shape};
use crate::series::{Origin, Player};

/// The graph's size, in SVG units.
const WIDTH: usize = 1_000;
const UNITS_A_RANK: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statistics {
    shape: Shape,
    won: usize,
    drawn: usize,
    lost: usize,
    /// Auto's rank in each game, oldest first, followed by its rank now.
    ranks: Vec<Rank>,
}

impl Statistics {
    /// The graph's `viewBox`. The highest rank is at the top.
    pub const VIEW_BOX: &str = "0 0 1000 140";

    /// The statistics of each board, most recently played first. Practice is left out, and so are
    /// games between two people at one screen, as neither is known to be the player.
    pub fn all<'a>(
        newest_first: impl Iterator<Item = &'a GameLine>,
        rank_now: impl Fn(Shape) -> Rank,
    ) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for game in
            newest_first.filter(|game| matches!(game.origin, Origin::Own | Origin::Match(..)))
        {
            let (Some(outcome), Some(side)) = (game.outcome, game.origin.own_side(game.players))
            else {
                continue;
            };
            let shape = game.board;
            let index = all.iter().position(|known| known.shape == shape).unwrap_or_else(|| {
                let ranks = vec![rank_now(shape)];
                all.push(Self { shape, won: 0, drawn: 0, lost: 0, ranks });
                all.len() - 1
            });
            let statistics = &mut all[index];
            match outcome {
                Outcome::Won(winner) if winner == side => statistics.won += 1,
                Outcome::Won(_) => statistics.lost += 1,
                Outcome::Draw => statistics.drawn += 1,
            }
            if game.players[side.other()] == Player::Auto {
                statistics.ranks.push(game.rank);
            }
        }
        all.iter_mut().for_each(|statistics| statistics.ranks.reverse());
        all
    }

    pub fn name(&self) -> String {
        full_name(self.shape)
    }

    pub fn results(&self) -> String {
        say("mine.record", &[("won", &self.won), ("drawn", &self.drawn), ("lost", &self.lost)])
    }

    /// Auto's rank over time, as an SVG path and in words. `None` if Auto has not played here.
    pub fn graph(&self) -> Option<(String, String)> {
        let [first, .., last] = self.ranks[..] else { return None };
        let point = |(index, rank): (usize, &Rank)| {
            let (x, y) =
                (index * WIDTH / (self.ranks.len() - 1), Rank::HIGHEST.number() - rank.number());
            format!("L{x} {}", y * UNITS_A_RANK)
        };
        let words = format!("{} → {}", Creature::of(first), Creature::of(last));
        // More points than the graph is wide would only be slow to draw.
        let stride = self.ranks.len().div_ceil(WIDTH);
        let points =
            self.ranks.iter().enumerate().skip((self.ranks.len() - 1) % stride).step_by(stride);
        Some((points.map(point).collect::<String>().replacen('L', "M", 1), words))
    }
}
