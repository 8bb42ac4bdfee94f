//! Words for a review's deciding move, and for its graph.

use crate::language::{say, text};
use crate::rules::{Game, Mark};

/// Who stands better after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Unknown,
    Even,
    Better(Mark),
    Wins(Mark),
}

pub fn deciding_move(game: &Game, index: usize) -> String {
    let cell = game.shape().name(game.moves()[index]);
    say("review.decided", &[("number", &(index + 1)), ("cell", &cell)])
}

fn standing(standing: Standing) -> String {
    match standing {
        Standing::Unknown => text("graph.unknown").into(),
        Standing::Even => text("graph.even").into(),
        Standing::Better(mark) => say("graph.better", &[("mark", &mark)]),
        Standing::Wins(mark) => say("graph.wins", &[("mark", &mark)]),
    }
}

/// After so many moves; before the first there is no standing.
pub fn standing_at(moves: usize, then: Option<Standing>) -> String {
    match then {
        Some(then) => say("graph.at", &[("number", &moves), ("standing", &standing(then))]),
        None => text("graph.start").into(),
    }
}

/// A sentence for each stretch of moves with one standing.
pub fn story(standings: &[Standing]) -> String {
    let (mut story, mut last) = (String::new(), 0);
    for stretch in standings.chunk_by(|a, b| a == b) {
        let (first, then) = (last + 1, standing(stretch[0]));
        last += stretch.len();
        story += &match first == last {
            true => say("graph.move", &[("number", &first), ("standing", &then)]),
            false => say("graph.moves", &[("first", &first), ("last", &last), ("standing", &then)]),
        };
        story += " ";
    }
    story
}
