//! Words for the puzzles.

use super::attempt::Attempt;
use super::position::Task;
use super::streak::Days;
use crate::app::board::Pieces;
use crate::app::exercise::Refutation;
use crate::language::{say, text};

pub fn task(task: Task) -> String {
    match task {
        Task::Win(moves) => say("puzzle.task", &[("count", &moves)]),
        Task::Defend => text("puzzle.defend").into(),
    }
}

pub fn name(attempt: &Attempt, today: Option<usize>) -> String {
    if today.is_some() && attempt.date == today {
        text("button.todays-puzzle").into()
    } else {
        say("puzzle.numbered", &[("number", &attempt.puzzle.number)])
    }
}

pub fn encouragement(attempt: &Attempt, pieces: Pieces) -> String {
    let key = match attempt.puzzle.task {
        Task::Defend => "puzzle.others-lose",
        Task::Win(_) if attempt.exercise.played().is_empty() => "puzzle.side",
        Task::Win(_) => "puzzle.right",
    };
    say(key, &[("mark", &pieces[attempt.exercise.solver()])])
}

/// Why the solver's last move fails.
pub fn refutation(attempt: &Attempt, pieces: Pieces) -> String {
    let (game, mark) = (&attempt.exercise.game, pieces[attempt.exercise.solver().other()]);
    let (wrong, last) = (attempt.exercise.last_own_move(), game.moves().last().copied());
    let (key, count) = match attempt.exercise.refutation {
        _ if last == wrong => ("puzzle.fills", 0),
        _ if game.winning_lines().next().is_some() => ("puzzle.loses", 0),
        Some(Refutation::Loses(moves, _)) => ("puzzle.loses-later", moves),
        Some(Refutation::Slower) => ("puzzle.one-more", 0),
        // The count includes the wrong move, to match the task that was on screen when it was
        // played.
        Some(Refutation::NoWinInTime | Refutation::Worse) | None => {
            ("puzzle.too-slow", attempt.exercise.moves_left() + 1)
        }
    };
    let [cell, reply] =
        [wrong, last].map(|cell| cell.map(|cell| game.shape().name(cell)).unwrap_or_default());
    say(key, &[("mark", &mark), ("cell", &cell), ("reply", &reply), ("count", &count)])
}

pub fn streak(days: usize) -> String {
    say("puzzle.streak", &[("count", &days)])
}

/// How the puzzle of this date was solved, if it was.
pub fn result(days: &Days, date: usize) -> Option<String> {
    let day = days.solved(date)?;
    let key = if day.was_shown { "puzzle.result-shown" } else { "puzzle.result" };
    Some(format!("{} · {}", say(key, &[("count", &day.tries())]), streak(days.run_to(date))))
}
