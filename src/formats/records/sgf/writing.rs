//! A game as an SGF file.

use crate::rules::{ByMark, Cell, Game, Mark, Outcome};

/// Writes a game as SGF. The `outcome` may come from a resignation.
pub fn write(game: &Game, outcome: Option<Outcome>, names: &ByMark<String>) -> String {
    let (shape, black) = (game.shape(), game.black());
    let (columns, rows) = (shape.columns(), shape.rows());
    let size = if columns == rows { rows.to_string() } else { format!("{columns}:{rows}") };
    let rule = if shape.is_exact() { "Standard" } else { "Freestyle" };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]");
    text += &format!("LINE[{}]BLACK[{black}]", shape.line());
    for (key, name) in [("PB", &names[black]), ("PW", &names[black.other()])] {
        if !name.is_empty() {
            text += &format!("{key}[{}]", name.replace('\\', "\\\\").replace(']', "\\]"));
        }
    }
    let colour = |mark: Mark| if mark == black { 'B' } else { 'W' };
    match outcome {
        Some(Outcome::Won(winner)) => text += &format!("RE[{}+]", colour(winner)),
        Some(Outcome::Draw) => text += "RE[0]",
        None => {}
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
