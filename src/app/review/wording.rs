//! Words for a review: its steps, its findings and its graph.

use super::findings::Findings;
use super::why::why_it_loses;
use crate::app::board::wording::verdict;
use crate::app::board::{Piece, Pieces, reasons};
use crate::engine::{Advice, Verdict, is_solvable};
use crate::language::{say, text};
use crate::rules::{Game, Outcome, Shape};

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

/// What was wrong with the move at `index`, why, and a better one.
pub fn finding(findings: &Findings, index: usize, pieces: Pieces) -> Option<String> {
    let (game, judgement) = (&findings.game, findings.of_move(index)?);
    let Some(better) = &judgement.better else {
        let mark = pieces[findings.lost_proof_at(index)?];
        return Some(say(
            "review.proof-lost",
            &[("number", &game.move_number(index + 1)), ("mark", &mark)],
        ));
    };
    // Where a win was missed, what the better move does is the reason.
    let advice = match better.verdict {
        Verdict::Win(_) => {
            say("review.missed", &[("hint", &reasons::advice(&game.rewound_to(index), better))])
        }
        _ => better_move(game.shape(), better),
    };
    let cost = cost_of_mistake(game, index, &judgement.played, better, pieces);
    let why = why_it_loses(&game.rewound_to(index + 1), &judgement.played);
    let sentences = [Some(cost), why, Some(advice)];
    Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

/// A sentence on what the mistake at `index` cost.
fn cost_of_mistake(
    game: &Game,
    index: usize,
    played: &Advice,
    better: &Advice,
    pieces: Pieces,
) -> String {
    let key = match (better.verdict, played.verdict) {
        (Verdict::Win(_), Verdict::Loss(_)) => "review.win-lost",
        (Verdict::Win(_), Verdict::Draw) => "review.win-drawn",
        (Verdict::Win(_), _) => "review.win-slipped",
        (Verdict::Draw, _) => "review.draw-lost",
        _ => "review.loses",
    };
    let (mark, cell) = (pieces[game.mover(index)], game.shape().name(game.moves()[index]));
    say(key, &[("number", &game.move_number(index + 1)), ("mark", &mark), ("cell", &cell)])
}

fn better_move(shape: Shape, better: &Advice) -> String {
    let key = match better.verdict {
        Verdict::Estimate(_) => "review.looks-better",
        _ => "review.better",
    };
    say(key, &[("cell", &shape.name(better.cell)), ("result", &verdict(shape, better.verdict))])
}

/// What a move leads to, in few enough words for the list of best moves.
pub fn short_verdict(shape: Shape, leads_to: Verdict) -> String {
    match leads_to {
        Verdict::Win(count @ 2..) if !is_solvable(shape) => {
            say("review.wins-within", &[("number", &count)])
        }
        Verdict::Loss(count @ 2..) if !is_solvable(shape) => {
            say("review.loses-within", &[("number", &count)])
        }
        _ => verdict(shape, leads_to),
    }
}

/// How far a review has got or, once it is done with no mistakes, that it found none.
pub fn progress(shape: Shape, judged: usize, total: usize, mistakes: usize) -> String {
    match mistakes {
        _ if judged < total => say("review.progress", &[("number", &judged), ("total", &total)]),
        0 if is_solvable(shape) => text("review.faultless").into(),
        0 => text("review.found-nothing").into(),
        _ => String::new(),
    }
}

pub fn deciding_move(game: &Game, index: usize) -> String {
    let cell = game.shape().name(game.moves()[index]);
    say("review.decided", &[("number", &game.move_number(index + 1)), ("cell", &cell)])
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
