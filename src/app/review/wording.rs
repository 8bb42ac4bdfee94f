//! Words for a review: its steps, its ending and its graph.

use crate::app::board::wording::verdict;
use crate::app::board::{Piece, Pieces};
use crate::app::screen::Name;
use crate::engine::{Verdict, is_solvable};
use crate::language::{say, text};
use crate::rules::{Ending, Game, Mark, Outcome, Shape};

/// Who stands better after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advantage {
    Unknown,
    Even,
    Better(Piece),
    Wins(Piece),
}

/// The headline for a position of the game: `shown` is the game so far, out of `total` moves.
pub fn step(shown: &Game, total: usize, pieces: Pieces) -> String {
    let Some(&cell) = shown.moves_made().last() else {
        return say("review.start", &[("mark", &pieces[shown.turn()])]);
    };
    let key = match shown.outcome() {
        Some(_) if shown.foul().is_some() => "review.step-foul",
        Some(Outcome::Won(_)) => "review.step-wins",
        Some(Outcome::Draw) => "review.step-draws",
        None => "review.step",
    };
    let (number, mark, cell) = (
        shown.move_number(shown.moves().len()),
        pieces[shown.turn().other()],
        shown.shape().name(cell),
    );
    say(key, &[("number", &number), ("total", &total), ("mark", &mark), ("cell", &cell)])
}

/// The headline while moves are being tried.
pub fn trying(shown: &Game, pieces: Pieces) -> String {
    match shown.outcome() {
        Some(Outcome::Won(winner)) => say("review.trial-wins", &[("mark", &pieces[winner])]),
        Some(Outcome::Draw) => text("review.trial-draws").into(),
        None => say("review.trial", &[("mark", &pieces[shown.turn()])]),
    }
}

/// How the game ended, in a few words.
pub fn ending(ending: Option<Ending>, name: impl Fn(Mark) -> Name) -> String {
    let (mark, [own, other]) = match (ending, ending.map(Ending::outcome)) {
        (Some(Ending::Resigned(mark)), _) => (mark, ["review.you-resigned", "review.resigned"]),
        (_, Some(Outcome::Won(mark))) => (mark, ["review.you-won", "mine.won"]),
        (_, Some(Outcome::Draw)) => return text("status.draw").into(),
        (_, None) => return text("mine.unfinished").into(),
    };
    say(if name(mark) == Name::You { own } else { other }, &[("name", &name(mark).isolated())])
}

/// What a move leads to, in few enough words for the list of best moves. On a large board the length
/// of a long win is only a loose bound, so it is left out.
pub fn short_verdict(shape: Shape, leads_to: Verdict) -> String {
    match leads_to {
        Verdict::Win(2..) if !is_solvable(shape) => text("review.wins").into(),
        Verdict::Loss(2..) if !is_solvable(shape) => text("review.loses").into(),
        Verdict::Estimate(chances) => format!("{chances}%"),
        _ => verdict(shape, leads_to),
    }
}

fn advantage(advantage: Advantage) -> String {
    match advantage {
        Advantage::Unknown => text("graph.unknown").into(),
        Advantage::Even => text("graph.even").into(),
        Advantage::Better(mark) => say("graph.better", &[("mark", &mark)]),
        Advantage::Wins(mark) => say("graph.wins", &[("mark", &mark)]),
    }
}

/// Who stands better after this many moves. `then` is `None` before the first move.
pub fn advantage_at(moves: usize, then: Option<Advantage>) -> String {
    match then {
        Some(then) => say("graph.at", &[("number", &moves), ("standing", &advantage(then))]),
        None => text("graph.start").into(),
    }
}

/// The graph in words: a sentence for each stretch with the same leader, after `earlier` moves.
pub fn story(earlier: usize, advantages: &[Advantage]) -> String {
    let (mut story, mut last) = (String::new(), earlier);
    for stretch in advantages.chunk_by(|a, b| a == b) {
        let (first, then) = (last + 1, advantage(stretch[0]));
        last += stretch.len();
        story += &match first == last {
            true => say("graph.move", &[("number", &first), ("standing", &then)]),
            false => say("graph.moves", &[("first", &first), ("last", &last), ("standing", &then)]),
        };
        story += " ";
    }
    story
}
