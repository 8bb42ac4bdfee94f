//! Words for hints, overlays and review. What is not proved is said as a guess.

use std::cmp::Ordering;

use super::signed;
use crate::engine::{Hint, Mistake, Reason, Verdict, is_solvable};
use crate::rules::{Board, Cell, Direction, Game, Line, Mark, Outcome, Shape};
use crate::series::Overlay;

/// While the engine looks for a hint.
pub const SEEKING_HINT: &str = "Looking for a good move…";
pub(crate) const THIS_GAME: &str = "Review of this game";
pub(crate) const PREVIOUS_GAME: &str = "Review of the previous game";
/// The legend for line sums, when all are shown.
pub const SUMS_LEGEND: &str = "Each line’s sum: O adds 1, X takes 1 away.";
/// The legend for priorities.
pub const PRIORITIES_LEGEND: &str = "Classic’s ratings: it plays the highest.";

/// An overlay's name.
pub const fn overlay(overlay: Overlay) -> &'static str {
    match overlay {
        Overlay::Nothing => "Nothing",
        Overlay::LineSums => "Line sums",
        Overlay::Priorities => "Priorities",
        Overlay::Outcomes => "Outcomes",
    }
}

/// The legend for line sums, when only those through one cell are shown.
pub fn sums_through_legend(shape: Shape, cell: Cell) -> String {
    format!("Sums of the lines through {}: O +1, X −1.", shape.name(cell))
}

/// The legend for outcomes.
pub fn outcomes_legend(shape: Shape, mover: Mark) -> String {
    match is_solvable(shape) {
        true => format!("For {mover}: Win, Draw or Loss, in so many moves."),
        false => format!("For {mover}: Win, Draw or Loss; dashed is a guess."),
    }
}

/// A line, such as "the top row" or "the diagonal from c3 to g7".
fn line(shape: Shape, line: Line) -> String {
    let (first, last) = line.ends();
    let (column, row) = shape.locate(first);
    let place = |at: usize, count: usize, [start, end]: [&'static str; 2]| match at {
        0 => Some(start),
        _ if at + 1 == count => Some(end),
        _ => (2 * at + 1 == count).then_some("middle"),
    };
    let (kind, place) = match line.direction() {
        Direction::Across => (
            "row",
            place(row, shape.rows(), ["top", "bottom"]).filter(|_| shape.line() == shape.columns()),
        ),
        Direction::Down => (
            "column",
            place(column, shape.columns(), ["left", "right"])
                .filter(|_| shape.line() == shape.rows()),
        ),
        Direction::DownRight | Direction::DownLeft => ("diagonal", None),
    };
    match place {
        Some(place) => format!("the {place} {kind}"),
        None => format!("the {kind} from {} to {}", shape.name(first), shape.name(last)),
    }
}

/// The sums of some lines, to be spoken.
pub fn sums(board: &Board, lines: &[Line]) -> String {
    let sum =
        |&each: &Line| format!(" {}: {}.", line(board.shape(), each), signed(board.sum(each)));
    lines.iter().map(sum).collect()
}

/// A cell's priority, for its accessible name.
pub fn priority(priority: i32) -> String {
    format!("priority {priority}")
}

/// What a move leads to, such as "wins in 3 moves".
pub fn verdict(shape: Shape, verdict: Verdict) -> String {
    let within = |moves| match moves {
        1 => "in 1 move".into(),
        _ if is_solvable(shape) => format!("in {moves} moves"),
        _ => format!("in {moves} moves or fewer"),
    };
    match verdict {
        Verdict::Win(moves) => format!("wins {}", within(moves)),
        Verdict::Draw => "draws".into(),
        Verdict::Loss(moves) => format!("loses {}", within(moves)),
        Verdict::Estimate(Ordering::Greater) => "looks good".into(),
        Verdict::Estimate(Ordering::Equal) => "looks even".into(),
        Verdict::Estimate(Ordering::Less) => "looks poor".into(),
    }
}

/// The same, short enough for a cell.
pub fn verdict_in_brief(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(moves) => format!("W{moves}"),
        Verdict::Draw => "D".into(),
        Verdict::Loss(moves) => format!("L{moves}"),
        Verdict::Estimate(Ordering::Greater) => "+".into(),
        Verdict::Estimate(Ordering::Equal) => "=".into(),
        Verdict::Estimate(Ordering::Less) => "−".into(),
    }
}

/// A hint: the cell, what it does, and what it leads to.
pub fn hint(shape: Shape, hint: Hint) -> String {
    let deed = match hint.reason {
        Reason::Completes(made) => {
            return format!("{} completes {} and wins.", shape.name(hint.cell), line(shape, made));
        }
        Reason::Blocks(blocked) => format!("blocks {}", line(shape, blocked)),
        Reason::Forks => "makes two threats at once".into(),
        Reason::Threatens(threat) => format!("threatens to complete {}", line(shape, threat)),
        Reason::StopsFork => "takes the cell where the other side could make two threats".into(),
        Reason::Quiet => String::new(),
    };
    deed_and_result(shape, hint.cell, &deed, hint.verdict)
}

/// What a move does, which may be nothing to speak of, and what it leads to.
pub(super) fn deed_and_result(shape: Shape, cell: Cell, deed: &str, leads_to: Verdict) -> String {
    let (cell, result) = (shape.name(cell), verdict(shape, leads_to));
    match (deed, leads_to) {
        ("", Verdict::Win(_)) => format!("{cell} {result}."),
        ("", Verdict::Draw) => format!("{cell} keeps at least a draw."),
        ("", Verdict::Loss(_)) => {
            format!("Every move loses to best play. Try {cell}, which {result}.")
        }
        ("", Verdict::Estimate(_)) => format!("{cell} looks like the strongest move."),
        (_, Verdict::Win(_)) => format!("{cell} {deed}, and {result}."),
        (_, Verdict::Loss(_)) => format!("{cell} {deed}, but {result} to best play."),
        (_, Verdict::Draw | Verdict::Estimate(_)) => format!("{cell} {deed}."),
    }
}

/// Where a review stands: `shown` is the game so far, out of `total` moves.
pub fn review_step(shown: &Game, total: usize) -> String {
    let Some(&cell) = shown.moves().last() else {
        return format!("Start: {} moves first", shown.turn());
    };
    let end = match shown.outcome() {
        Some(Outcome::Won(_)) => " and wins",
        Some(Outcome::Draw) => ". Draw",
        None => "",
    };
    let (number, mark) = (shown.moves().len(), shown.turn().other());
    format!("Move {number} of {total}: {mark} plays {}{end}", shown.shape().name(cell))
}

/// What was wrong with the move at `index`, and a better one.
pub fn mistake(game: &Game, index: usize, mistake: Mistake) -> String {
    let shape = game.shape();
    let harm = match (mistake.missed, mistake.played) {
        (Verdict::Win(_), Verdict::Loss(_)) => "lost a won game",
        (Verdict::Win(_), Verdict::Draw) => "gave away a win",
        (Verdict::Win(_), _) => "may have let a win slip",
        (Verdict::Draw, _) => "lost a drawn game",
        _ => "loses to best play",
    };
    let (played, better) = (shape.name(game.moves()[index]), shape.name(mistake.better));
    let advice = match mistake.missed {
        Verdict::Estimate(_) => format!("{better} looks better"),
        proved => format!("Better: {better}, which {}", verdict(shape, proved)),
    };
    format!("Move {}: {}’s {played} {harm}. {advice}.", index + 1, game.mover(index))
}

/// How far a review has got or, once it is done, that it found nothing.
pub fn review_progress(shape: Shape, judged: usize, total: usize, mistakes: usize) -> String {
    match mistakes {
        _ if judged < total => format!("Checked {judged} of {total} moves…"),
        0 if is_solvable(shape) => "No move gave away a win or a draw.".into(),
        0 => "Found no move that gave the game away.".into(),
        _ => String::new(),
    }
}
