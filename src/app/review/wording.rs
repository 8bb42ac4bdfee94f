//! Words for a review: its steps, its findings and its graph.

use crate::app::board::wording::verdict;
use crate::engine::{Mistake, Verdict, is_solvable};
use crate::language::{say, text};
use crate::rules::{Game, Mark, Outcome, Shape};

/// Who stands better after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Unknown,
    Even,
    Better(Mark),
    Wins(Mark),
}

/// Where a review stands: `shown` is the game so far, out of `total` moves.
pub fn review_step(shown: &Game, total: usize) -> String {
    let Some(&cell) = shown.moves().last() else {
        return say("review.start", &[("mark", &shown.turn())]);
    };
    let key = match shown.outcome() {
        Some(Outcome::Won(_)) => "review.step-wins",
        Some(Outcome::Draw) => "review.step-draws",
        None => "review.step",
    };
    let (number, mark, cell) =
        (shown.moves().len(), shown.turn().other(), shown.shape().name(cell));
    say(key, &[("number", &number), ("total", &total), ("mark", &mark), ("cell", &cell)])
}

/// What was wrong with the move at `index`, and a better one.
pub fn mistake(game: &Game, index: usize, mistake: Mistake) -> String {
    let shape = game.shape();
    let harm = match (mistake.missed, mistake.played) {
        (Verdict::Win(_), Verdict::Loss(_)) => "review.win-lost",
        (Verdict::Win(_), Verdict::Draw) => "review.win-drawn",
        (Verdict::Win(_), _) => "review.win-slipped",
        (Verdict::Draw, _) => "review.draw-lost",
        _ => "review.loses",
    };
    let advice = match mistake.missed {
        Verdict::Estimate(_) => "review.looks-better",
        _ => "review.better",
    };
    let (played, better) = (shape.name(game.moves()[index]), shape.name(mistake.better));
    format!(
        "{} {}",
        say(harm, &[("number", &(index + 1)), ("mark", &game.mover(index)), ("cell", &played)]),
        say(advice, &[("cell", &better), ("result", &verdict(shape, mistake.missed))])
    )
}

/// How far a review has got or, once it is done, that it found nothing.
pub fn review_progress(shape: Shape, judged: usize, total: usize, mistakes: usize) -> String {
    match mistakes {
        _ if judged < total => say("review.progress", &[("number", &judged), ("total", &total)]),
        0 if is_solvable(shape) => text("review.faultless").into(),
        0 => text("review.found-nothing").into(),
        _ => String::new(),
    }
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
