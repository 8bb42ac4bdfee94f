//! Words for the board: its cells, lines, sums and verdicts. An unproved verdict is given as
//! chances.

use super::pieces::Pieces;
use crate::engine::{Verdict, is_solvable};
use crate::language::{say, text};
use crate::rules::{Board, Cell, Direction, Foul, Game, Line, Mark, Rule, Shape};

/// The message key of what the game on this board is called.
pub fn game_key(shape: Shape) -> &'static str {
    match shape {
        Shape::TIC_TAC_TOE => "games.tic-tac-toe",
        Shape::FOUR_IN_A_ROW => "games.four",
        _ if shape.is_gomoku() => "games.gomoku",
        _ => "games.custom-board",
    }
}

pub fn game_name(shape: Shape) -> &'static str {
    text(game_key(shape))
}

/// A name that identifies the board without a rule line: the game's name, or else its measures.
pub fn full_name(shape: Shape) -> String {
    if Shape::NAMED.contains(&shape.freestyle()) { game_name(shape).into() } else { preset(shape) }
}

/// A board's measures, such as "5×5, 4 in a row".
pub fn preset(shape: Shape) -> String {
    if shape.line() == shape.columns() {
        size(shape)
    } else {
        say("settings.preset", &[("size", &size(shape)), ("count", &shape.line())])
    }
}

/// A board's size, such as "15×15".
pub fn size(shape: Shape) -> String {
    format!("{}×{}", shape.columns(), shape.rows())
}

/// The rule in force.
pub fn rule(shape: Shape) -> String {
    let key = match shape.line() < shape.columns().max(shape.rows()) {
        _ if shape.rule() == Rule::ExactlyFive => "rule.exact",
        _ if shape.rule() != Rule::Freestyle => return rule_name(shape.rule()).into(),
        true => "rule.line-or-more",
        false => "rule.line",
    };
    say(key, &[("count", &shape.line())])
}

pub fn rule_name(rule: Rule) -> &'static str {
    text(match rule {
        Rule::Freestyle => "rules.freestyle",
        Rule::ExactlyFive => "rules.exact",
        Rule::Renju => "rules.renju",
        Rule::Unknown => "rules.other",
    })
}

/// A sentence on why a point is forbidden.
pub fn foul(shape: Shape, cell: Cell, foul: Foul) -> String {
    let key = match foul {
        Foul::Overline => "foul.overline",
        Foul::DoubleFour => "foul.double-four",
        Foul::DoubleThree => "foul.double-three",
    };
    say(key, &[("cell", &shape.name(cell))])
}

/// Why the game's last move was forbidden, if it was.
pub fn last_foul(game: &Game) -> Option<String> {
    Some(foul(game.shape(), *game.moves().last()?, game.foul()?))
}

/// A cell's accessible name, such as "b2, X, last move".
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

/// The last move in words, for screen readers.
pub fn last_move(game: &Game, pieces: Pieces) -> String {
    let sentence = match game.moves_made().last().map(|&cell| game.shape().name(cell)) {
        Some(cell) => {
            say("status.played", &[("mark", &pieces[game.turn().other()]), ("cell", &cell)])
        }
        None => say("status.new-game", &[("mark", &pieces[game.turn()])]),
    };
    sentence + " "
}

/// A line, such as "the top row" or "the diagonal from c3 to g7".
pub fn line(shape: Shape, line: Line) -> String {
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

/// The sums of some lines in words, for screen readers.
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
        Verdict::Estimate(chances) => return say("result.chances", &[("number", &chances)]),
    };
    say(key, &[("count", &count)])
}

/// What a move leads to, short enough to fit in a cell.
pub fn verdict_in_brief(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win(moves) => say("legend.win", &[("moves", &moves)]),
        Verdict::Draw => text("legend.draw").into(),
        Verdict::Loss(moves) => say("legend.loss", &[("moves", &moves)]),
        Verdict::Estimate(chances) => chances.to_string(),
    }
}

/// A number with a real minus sign, which is easier to see and is spoken as one.
pub fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "−" } else { "" }, number.unsigned_abs())
}
