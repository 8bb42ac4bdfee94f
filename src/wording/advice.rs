//! Words for hints, overlays and review. What is not proved is said as a guess.

use std::cmp::Ordering;

pub use super::release_1::{PRIORITIES_LEGEND, SEEKING_HINT, SUMS_LEGEND, overlay};
use super::signed;
use crate::engine::{Hint, Mistake, Reason, Verdict, is_solvable};
use crate::language::{say, text};
use crate::rules::{Board, Cell, Direction, Game, Line, Mark, Outcome, Shape};
use crate::series::Overlay;

pub(crate) fn overlay_name(overlay: Overlay) -> &'static str {
    text(match overlay {
        Overlay::Nothing => "settings.nothing",
        Overlay::LineSums => "settings.sums",
        Overlay::Priorities => "settings.priorities",
        Overlay::Outcomes => "settings.outcomes",
    })
}

/// The legend for line sums, when only those through one cell are shown.
pub fn sums_through_legend(shape: Shape, cell: Cell) -> String {
    say("legend.sums-through", &[("cell", &shape.name(cell))])
}

/// The legend for outcomes.
pub fn outcomes_legend(shape: Shape, mover: Mark) -> String {
    let key = if is_solvable(shape) { "legend.outcomes" } else { "legend.outcomes-guessed" };
    say(key, &[("mark", &mover)])
}

/// A line, such as "the top row" or "the diagonal from c3 to g7".
fn line(shape: Shape, line: Line) -> String {
    let (first, last) = line.ends();
    let (column, row) = shape.locate(first);
    let place = |at: usize, count: usize, [start, middle, end, other]: [&'static str; 4]| match at {
        0 => start,
        _ if at + 1 == count => end,
        _ if 2 * at + 1 == count => middle,
        _ => other,
    };
    let key = match line.direction() {
        Direction::Across if shape.line() < shape.columns() => "line.row",
        Direction::Across => {
            place(row, shape.rows(), ["line.top", "line.middle-row", "line.bottom", "line.row"])
        }
        Direction::Down if shape.line() < shape.rows() => "line.column",
        Direction::Down => place(
            column,
            shape.columns(),
            ["line.left", "line.middle-column", "line.right", "line.column"],
        ),
        Direction::DownRight | Direction::DownLeft => "line.diagonal",
    };
    say(key, &[("first", &shape.name(first)), ("last", &shape.name(last))])
}

/// The sums of some lines, to be spoken.
pub fn sums(board: &Board, lines: &[Line]) -> String {
    let sum = |&each: &Line| {
        let (line, sum) = (line(board.shape(), each), signed(board.sum(each)));
        format!(" {}", say("board.sum", &[("line", &line), ("sum", &sum)]))
    };
    lines.iter().map(sum).collect()
}

/// A cell's priority, for its accessible name.
pub fn priority(priority: i32) -> String {
    say("board.priority", &[("number", &priority)])
}

/// What a move leads to, such as "wins in 3 moves".
pub fn verdict(shape: Shape, verdict: Verdict) -> String {
    let is_exact = |moves| moves == 1 || is_solvable(shape);
    let (key, count) = match verdict {
        Verdict::Win(moves) if is_exact(moves) => ("result.wins", moves),
        Verdict::Win(moves) => ("result.wins-within", moves),
        Verdict::Loss(moves) if is_exact(moves) => ("result.loses", moves),
        Verdict::Loss(moves) => ("result.loses-within", moves),
        Verdict::Draw => ("result.draws", 0),
        Verdict::Estimate(Ordering::Greater) => ("result.good", 0),
        Verdict::Estimate(Ordering::Equal) => ("result.even", 0),
        Verdict::Estimate(Ordering::Less) => ("result.poor", 0),
    };
    say(key, &[("count", &count)])
}

/// The same, short enough for a cell.
pub fn verdict_in_brief(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(moves) => say("legend.win", &[("moves", &moves)]),
        Verdict::Draw => text("legend.draw").into(),
        Verdict::Loss(moves) => say("legend.loss", &[("moves", &moves)]),
        Verdict::Estimate(Ordering::Greater) => "+".into(),
        Verdict::Estimate(Ordering::Equal) => "=".into(),
        Verdict::Estimate(Ordering::Less) => "−".into(),
    }
}

/// A hint: the cell, what it does, and what it leads to.
pub fn hint(shape: Shape, hint: Hint) -> String {
    let cell = shape.name(hint.cell);
    let on = |key, which| say(key, &[("cell", &cell), ("line", &line(shape, which))]);
    let deed = match hint.reason {
        Reason::Completes(made) => return on("hint.completes", made),
        Reason::Blocks(blocked) => on("deed.blocks", blocked),
        Reason::Threatens(threat) => on("deed.threatens", threat),
        Reason::Forks => say("deed.forks", &[("cell", &cell)]),
        Reason::StopsFork => say("deed.stops-fork", &[("cell", &cell)]),
        Reason::Quiet => {
            let key = match hint.verdict {
                Verdict::Win(_) => "hint.wins",
                Verdict::Draw => "hint.draws",
                Verdict::Loss(_) => "hint.loses",
                Verdict::Estimate(_) => "hint.strongest",
            };
            return say(key, &[("cell", &cell), ("result", &verdict(shape, hint.verdict))]);
        }
    };
    deed_and_result(shape, &deed, hint.verdict)
}

/// What a move does, and what it leads to.
pub(super) fn deed_and_result(shape: Shape, deed: &str, leads_to: Verdict) -> String {
    let key = match leads_to {
        Verdict::Win(_) => "hint.deed-wins",
        Verdict::Loss(_) => "hint.deed-loses",
        Verdict::Draw | Verdict::Estimate(_) => "hint.deed",
    };
    say(key, &[("deed", &deed), ("result", &verdict(shape, leads_to))])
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
