//! Words for the game itself: names, turns, results and cells.

use crate::engine::{Level, is_solvable};
use crate::rules::{ByMark, Cell, Game, Mark, Outcome, Shape};
use crate::series::{Phase, Player, Seat, Series};

pub(super) const YOU: &str = "You";
pub(crate) const TITLE: &str = "Tic-tac-toe";
pub(crate) const PUT_ASIDE: &str = "The link put your game aside.";
pub(crate) const DEAD_GAME: &str = "No line can be made any more.";
pub(crate) const THREE_DRAWS: &str = "Three draws! Try a bigger game?";
/// After the name of a computer that will not move until it is told to.
pub(crate) const IS_WAITING: &str = " is waiting";
pub(crate) const PLAY_AGAIN: &str = "Press New game to play again.";

/// What a side is called: the name that it was `given`, or else one that says who plays it.
pub(crate) fn called(given: &str, seats: ByMark<Seat>, mark: Mark) -> String {
    let is_human = |mark| seats[mark] == Seat::HUMAN;
    match (given.trim(), is_human(mark), is_human(mark.other())) {
        ("", true, false) => YOU.into(),
        ("", false, true) => "Computer".into(),
        ("", true, true) => format!("Player {mark}"),
        ("", false, false) => format!("Computer {mark}"),
        (given, ..) => given.into(),
    }
}

/// What a side is called.
pub fn name(series: &Series, mark: Mark) -> String {
    called(series.name(mark), series.seats(), mark)
}

/// The turn or the result, as a name (perhaps empty) and the words after it.
/// They are kept apart so that a right-to-left name cannot reorder the rest.
pub fn status(series: &Series) -> (String, &'static str) {
    let round = &series.history.current;
    match series.phase() {
        Phase::Turn(mark, Player::Human) => to_move(name(series, mark)),
        Phase::Turn(mark, Player::Computer(_)) => (name(series, mark), " is thinking…"),
        Phase::Pausing(outcome) | Phase::Over(outcome) => result(outcome, |mark| {
            let played_here = |seats| called(&round.winner_name, seats, mark);
            round.credited.map_or(mark.to_string(), played_here)
        }),
    }
}

pub(crate) fn to_move(name: String) -> (String, &'static str) {
    if name == YOU { (String::new(), "Your turn") } else { (name, " to move") }
}

pub(crate) fn result(outcome: Outcome, name: impl Fn(Mark) -> String) -> (String, &'static str) {
    match outcome {
        Outcome::Won(mark) if name(mark) == YOU => (name(mark), " win!"),
        Outcome::Won(mark) => (name(mark), " wins!"),
        Outcome::Draw => (String::new(), "Draw"),
    }
}

/// What has just happened, for those who cannot see it.
pub fn last_move(game: &Game) -> String {
    match game.moves().last() {
        Some(&cell) => format!("{} played {}. ", game.turn().other(), game.shape().name(cell)),
        None => format!("New game, {} starts. ", game.turn()),
    }
}

/// A line under the status when nothing else needs it.
pub fn aside(series: &Series) -> &'static str {
    let has_expert = series.seats().both().contains(&Seat::Player(Player::Computer(Level::Expert)));
    match series.phase() {
        Phase::Pausing(_) => "The next game starts in a moment.",
        Phase::Over(_) => PLAY_AGAIN,
        Phase::Turn(..) if has_expert && is_solvable(series.game().shape()) => {
            "Expert plays perfectly on this board."
        }
        Phase::Turn(..) => "",
    }
}

/// What to do once a finger has aimed at a small cell.
pub fn aiming(shape: Shape, cell: Cell) -> String {
    format!("Tap {} again to play it.", shape.name(cell))
}

/// A board's size, such as "15×15".
pub fn size(shape: Shape) -> String {
    format!("{}×{}", shape.columns(), shape.rows())
}

/// A preset's name, such as "5×5, 4 in a row".
pub fn preset(shape: Shape) -> String {
    if shape.line() == shape.columns() {
        size(shape)
    } else {
        format!("{}, {} in a row", size(shape), shape.line())
    }
}

/// The rule in force.
pub fn rule(shape: Shape) -> String {
    if shape.is_exact() {
        return "Exactly 5 in a row".into();
    }
    let can_be_longer = shape.line() < shape.columns().max(shape.rows());
    format!("{}{} in a row", shape.line(), if can_be_longer { " or more" } else { "" })
}

/// A cell's accessible name.
pub fn cell(name: &str, mark: Option<Mark>, is_last: bool, is_winning: bool) -> String {
    let holds = mark.map_or("empty".into(), |mark| mark.to_string());
    let last = if is_last { ", last move" } else { "" };
    let winning = if is_winning { ", winning line" } else { "" };
    format!("{name}, {holds}{last}{winning}")
}

pub(crate) fn move_number(number: usize) -> String {
    format!("move {number}")
}

pub(crate) fn draws(count: u32) -> String {
    format!("Draws: {count}")
}

/// Whose scores the cards show.
pub(crate) fn scores_of(seats: ByMark<Seat>) -> String {
    match *seats.both() {
        [Seat::HUMAN, Seat::HUMAN] => "Score between two people".into(),
        [Seat::HUMAN, level] | [level, Seat::HUMAN] => {
            format!("Score against {}", level.name())
        }
        [x, o] => format!("Score of {} against {}", x.name(), o.name()),
    }
}
