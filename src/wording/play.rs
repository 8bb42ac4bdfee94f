//! Words for the game itself: players, boards, moves and cells.

use super::headline::Name;
pub use super::release_1::status;
use crate::engine::{Level, is_solvable};
use crate::language::{say, text};
use crate::rules::{ByMark, Cell, Game, Mark, Shape};
use crate::series::{Phase, Player, Seat, Series};

/// What a side is called.
pub fn name(series: &Series, mark: Mark) -> String {
    Name::in_series(series, mark).to_string()
}

pub(crate) fn seat(seat: Seat) -> &'static str {
    text(match seat {
        Seat::Auto => "level.auto",
        Seat::Player(Player::Human) => "level.human",
        Seat::Player(Player::Computer(Level::Easy)) => "level.easy",
        Seat::Player(Player::Computer(Level::Medium)) => "level.medium",
        Seat::Player(Player::Computer(Level::Hard)) => "level.hard",
        Seat::Player(Player::Computer(Level::Expert)) => "level.expert",
        Seat::Player(Player::Computer(Level::Classic)) => "level.classic",
    })
}

/// What has just happened, for those who cannot see it.
pub fn last_move(game: &Game) -> String {
    let sentence = match game.moves().last().map(|&cell| game.shape().name(cell)) {
        Some(cell) => say("status.played", &[("mark", &game.turn().other()), ("cell", &cell)]),
        None => say("status.new-game", &[("mark", &game.turn())]),
    };
    sentence + " "
}

/// A line under the status when nothing else needs it.
pub fn aside(series: &Series) -> &'static str {
    let has_expert = series.seats().both().contains(&Seat::Player(Player::Computer(Level::Expert)));
    match series.phase() {
        Phase::Pausing(_) => text("status.next-soon"),
        Phase::Over(_) => text("status.play-again"),
        Phase::Turn(..) if has_expert && is_solvable(series.game().shape()) => {
            text("status.perfect")
        }
        Phase::Turn(..) => "",
    }
}

/// What to do once a finger has aimed at a small cell.
pub fn aiming(shape: Shape, cell: Cell) -> String {
    say("status.aiming", &[("cell", &shape.name(cell))])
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
        say("settings.preset", &[("size", &size(shape)), ("count", &shape.line())])
    }
}

/// The rule in force.
pub fn rule(shape: Shape) -> String {
    let key = match shape.line() < shape.columns().max(shape.rows()) {
        _ if shape.is_exact() => "rule.exact",
        true => "rule.line-or-more",
        false => "rule.line",
    };
    say(key, &[("count", &shape.line())])
}

/// A cell's accessible name: a list of what is true of it.
pub fn cell(name: &str, mark: Option<Mark>, is_last: bool, is_winning: bool) -> String {
    let holds = mark.map_or(text("board.empty").into(), |mark| mark.to_string());
    let mut list = format!("{name}, {holds}");
    for (is_so, key) in [(is_last, "board.last"), (is_winning, "board.winning")] {
        if is_so {
            list = format!("{list}, {}", text(key));
        }
    }
    list
}

/// Whose scores the cards show.
pub(crate) fn scores_of(seats: ByMark<Seat>) -> String {
    match *seats.both() {
        [Seat::HUMAN, Seat::HUMAN] => text("score.people").into(),
        [Seat::HUMAN, level] | [level, Seat::HUMAN] => {
            say("score.against", &[("level", &seat(level))])
        }
        [x, o] => say("score.computers", &[("x", &seat(x)), ("o", &seat(o))]),
    }
}
