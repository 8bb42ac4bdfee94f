//! Judging the moves of a game. This works best from the last move back, as each proof helps with
//! the move before.

use super::play_out::Advice;
use crate::engine::verdict::Rated;
use crate::engine::{Engine, Limit, Verdict};
use crate::rules::{Game, Mark};

/// Before a move is blamed, it and the better move are checked with this many times the usual
/// limit. More slows a review far more than it improves it.
const CHECK_FACTOR: u32 = 8;

/// The lead of a side that is proved to win. An estimate stays under four fifths of it.
pub const PROVED_LEAD: i32 = 100;
/// An estimate of this many points gives half of the greatest lead that an estimate can have.
const POINTS_FOR_HALF: i32 = 400;

/// What the engine thinks of one move of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// How far X is ahead after the move: up to 100 for a proved win, and below zero if O is ahead.
    pub lead: i32,
    /// The move that was played.
    pub played: Advice,
    /// A better move, given only if the move played was a mistake.
    pub better: Option<Advice>,
}

impl Engine {
    /// Judges the last move of `game`: what it leads to, and whether it gave away a win or a draw.
    /// A move that looks like a mistake is checked with many times the `limit`.
    pub fn judge(&mut self, game: &Game, limit: Limit) -> Option<Judgement> {
        let mut before = game.clone();
        let cell = before.undo()?;
        let (board, mark, long) = (before.board(), before.turn(), limit.times(CHECK_FACTOR));
        let (mut played, mut better) = (self.rate(board, mark, cell, limit), None);
        if !matches!(played.verdict, Verdict::Win(_))
            && is_worse(played, self.analyse(board, mark, limit)?)
        {
            // The move that was played gets a longer look too before it is blamed.
            played = self.rate(board, mark, cell, long);
            better =
                self.checked_best(board, mark, limit, long).filter(|&best| is_worse(played, best));
        }
        Some(Judgement {
            lead: if mark == Mark::X { lead(played) } else { -lead(played) },
            played: self.played_out(&before, played, long),
            better: better.map(|better| self.with_a_line(&before, better, long)),
        })
    }
}

fn is_worse(played: Rated, rival: Rated) -> bool {
    played.cell != rival.cell && played.verdict.sign() < rival.verdict.sign()
}

const fn lead(Rated { verdict, points, .. }: Rated) -> i32 {
    match verdict {
        Verdict::Estimate(_) => PROVED_LEAD * 4 / 5 * points / (points.abs() + POINTS_FOR_HALF),
        proved => PROVED_LEAD * proved.sign() as i32,
    }
}
