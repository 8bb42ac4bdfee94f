//! A game as an SGF file.

use crate::rules::{Cell, Ending, Mark, Outcome, Rule};
use crate::series::GameRecord;

/// Writes a game as SGF, with the record's names and its stated date.
pub fn write(GameRecord { game, ending, names, stated, .. }: &GameRecord) -> String {
    let (shape, black) = (game.shape(), game.black());
    let colour = |mark: Mark| if mark == black { 'B' } else { 'W' };
    let (columns, rows) = (shape.columns(), shape.rows());
    let size = if columns == rows { rows.to_string() } else { format!("{columns}:{rows}") };
    let rule = match shape.rule() {
        Rule::Freestyle => "Freestyle",
        Rule::ExactlyFive => "Standard",
        Rule::Renju => "Renju",
        Rule::Unknown if stated.rule.is_empty() => "Other",
        Rule::Unknown => &stated.rule,
    };
    let result = match *ending {
        None => String::new(),
        Some(Ending::Line(winner) | Ending::Stated(Outcome::Won(winner))) => {
            format!("{}+", colour(winner))
        }
        Some(Ending::Foul(loser)) => format!("{}+F", colour(loser.other())),
        Some(Ending::Resigned(loser)) => format!("{}+R", colour(loser.other())),
        Some(Ending::CalledDraw) => "Draw".into(),
        Some(Ending::FullBoard | Ending::Stated(Outcome::Draw)) => "0".into(),
    };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]LINE[{}]BLACK[{black}]", shape.line());
    let about = [rule, &names[black], &names[black.other()], &stated.date, &result];
    for (key, value) in ["RU", "PB", "PW", "DT", "RE"].into_iter().zip(about) {
        if !value.is_empty() {
            text += &format!("{key}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"));
        }
    }
    let point = |&cell: &Cell| {
        let (column, row) = shape.locate(cell);
        format!("[{}{}]", shape.column_letter(column), shape.column_letter(row))
    };
    for mark in [black, black.other()] {
        let points: String = game.set_up_of(mark).map(point).collect();
        if !points.is_empty() {
            text += &format!("A{}{points}", colour(mark));
        }
    }
    if !game.is_by_turns() {
        text += &format!("PL[{}]", colour(game.mover(game.set_up().len())));
    }
    for (index, cell) in game.moves().iter().enumerate().skip(game.set_up().len()) {
        text += &format!("\n;{}{}", colour(game.mover(index)), point(cell));
    }
    text + ")\n"
}
