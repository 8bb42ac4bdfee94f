//! A review's graph: one side's chances through the game, with a dot at each moment.

use super::moments::MomentKind;
use super::state::Review;
use super::wording::{self, Advantage};
use crate::app::board::Pieces;

/// The width of a move, in SVG units. The graph is 100 high.
const MOVE: usize = 10;
/// From these chances on, a side looks better.
const CLEAR_LEAD: u8 = 62;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Graph {
    /// How many marks are on the board at the graph's left end, at its right end, and on screen.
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
    pub chances: String,
    pub here: String,
    pub mistakes: String,
    pub good_moves: String,
}

impl Graph {
    pub fn of(review: &Review, pieces: Pieces) -> Self {
        let (start, moves, at) = (review.start(), review.length(), review.at);
        let (game, side) = (&review.played.game, review.side());
        let chances = |marks: usize| {
            let chances = (*review.reading.verdicts.get(marks - start)?)?.chances();
            Some(if game.mover(marks) == side { chances } else { 100 - chances })
        };
        let point = |marks| Some(format!("{} {}", marks * MOVE, 100 - chances(marks)?));
        let dots = |is_good| {
            let moments =
                review.moments.iter().filter(|moment| (moment.kind == MomentKind::Good) == is_good);
            moments.filter_map(|moment| Some(format!("M{}h0", point(moment.at + 1)?))).collect()
        };
        // The chances are known from the end of the game backwards.
        let outline: String =
            (start..=moves).rev().map_while(point).map(|point| format!("L{point}")).collect();
        let paths = Paths {
            chances: format!("M{} 100{outline}V100", moves * MOVE),
            // A moment shows the move that was played next, faintly.
            here: format!("M{} 0V100", (at + usize::from(review.moment().is_some())) * MOVE),
            mistakes: dots(false),
            good_moves: dots(true),
        };
        let advantage = |marks| match chances(marks) {
            None => Advantage::Unknown,
            Some(100) => Advantage::Wins(pieces[side]),
            Some(0) => Advantage::Wins(pieces[side.other()]),
            Some(CLEAR_LEAD..) => Advantage::Better(pieces[side]),
            Some(chances) if 100 - chances >= CLEAR_LEAD => Advantage::Better(pieces[side.other()]),
            Some(_) => Advantage::Even,
        };
        let advantages: Vec<_> = (start + 1..=moves).map(advantage).collect();
        Self {
            start,
            moves,
            at,
            view_box: format!("{} 0 {} 100", start * MOVE, (moves - start).max(1) * MOVE),
            paths,
            here: wording::advantage_at(game.move_number(at), (at > start).then(|| advantage(at))),
            story: wording::story(game.move_number(start), &advantages),
        }
    }

    /// How many marks to show for a tap that is `across` from the left of a graph of this `width`.
    pub fn tapped(&self, across: f64, width: f64) -> usize {
        self.start + (across / width * (self.moves - self.start) as f64 + 0.5) as usize
    }
}
