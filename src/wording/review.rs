//! Words for a review's deciding move, and for its graph.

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
    format!("Move {}, {cell}, decided the game", index + 1)
}

fn standing(standing: Standing) -> String {
    match standing {
        Standing::Unknown => "not checked yet".into(),
        Standing::Even => "even".into(),
        Standing::Better(mark) => format!("{mark} looks better"),
        Standing::Wins(mark) => format!("{mark} has a forced win"),
    }
}

/// After so many moves; before the first there is no standing.
pub fn standing_at(moves: usize, then: Option<Standing>) -> String {
    then.map_or("Start".into(), |then| format!("After move {moves}: {}", standing(then)))
}

/// A sentence for each stretch of moves with one standing.
pub fn story(standings: &[Standing]) -> String {
    let (mut story, mut last) = (String::new(), 0);
    for stretch in standings.chunk_by(|a, b| a == b) {
        let (first, then) = (last + 1, standing(stretch[0]));
        last += stretch.len();
        story += &match first == last {
            true => format!("After move {first}: {then}. "),
            false => format!("After moves {first} to {last}: {then}. "),
        };
    }
    story
}
