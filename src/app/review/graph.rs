//! A review's graph: a bar for each move, up if X then stood better and down if O did.

use super::state::Review;
use super::wording::{self, Advantage};
use crate::app::board::Pieces;
use crate::engine::{Judgement, PROVED_LEAD};
use crate::rules::{ByMark, Mark};

/// A bar's width, in SVG units. A bar's greatest height is [`PROVED_LEAD`].
const BAR: usize = 10;
/// A smaller lead than this counts as even.
const CLEAR_LEAD: i32 = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Graph {
    /// How many moves are on the board at the graph's left end, at its right end, and on screen.
    pub start: usize,
    pub moves: usize,
    pub at: usize,
    pub view_box: String,
    pub paths: Paths,
    /// Who stands better at the move on screen.
    pub here: String,
    /// The whole graph in words.
    pub story: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paths {
    pub unjudged: String,
    pub guessed: ByMark<String>,
    pub proved: ByMark<String>,
    pub here: String,
    pub mistakes: String,
}

impl Graph {
    pub fn of(review: &Review, pieces: Pieces) -> Self {
        let (start, moves, at) = (review.start(), review.length(), review.at);
        let (mut paths, mut advantages) = (Paths::default(), Vec::new());
        let bar =
            |index: usize, from: i32, to: i32| format!("M{} {from}h{BAR}V{to}h-{BAR}", index * BAR);
        for index in start..moves {
            let Some(&Judgement { lead, ref better, .. }) = review.findings.of_move(index) else {
                paths.unjudged += &bar(index, -PROVED_LEAD, PROVED_LEAD);
                advantages.push(Advantage::Unknown);
                continue;
            };
            let leader = if lead > 0 { Mark::X } else { Mark::O };
            let (bars, advantage) = match lead.abs() {
                PROVED_LEAD => (&mut paths.proved, Advantage::Wins(pieces[leader])),
                CLEAR_LEAD.. => (&mut paths.guessed, Advantage::Better(pieces[leader])),
                _ => (&mut paths.guessed, Advantage::Even),
            };
            bars[leader] += &bar(index, 0, -lead);
            advantages.push(advantage);
            if better.is_some() {
                paths.mistakes += &format!("M{} 0h0", index * BAR);
            }
        }
        paths.here = format!("M{} -{PROVED_LEAD}V{PROVED_LEAD}", at * BAR);
        let here = wording::advantage_at(
            review.played.game.move_number(at),
            at.checked_sub(start + 1).map(|last| advantages[last]),
        );
        let view_box = format!(
            "{} -{PROVED_LEAD} {} {}",
            start * BAR,
            (moves - start).max(1) * BAR,
            2 * PROVED_LEAD
        );
        Self {
            start,
            moves,
            at,
            view_box,
            paths,
            here,
            story: wording::story(review.played.game.move_number(start), &advantages),
        }
    }

    /// How many moves to show for a tap that is `across` from the left of a graph of this `width`.
    pub fn tapped(&self, across: f64, width: f64) -> usize {
        self.start + (across / width * (self.moves - self.start) as f64 + 0.5) as usize
    }
}
