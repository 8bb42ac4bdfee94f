//! The text that is drawn on the board: coordinates, and the overlays' numbers.

use super::geometry::{CELL, centre, is_roomy, longer_side, margin};
use super::pieces::{Piece, Pieces};
use super::scene::{Note, Scene, has_room_for_all_sums};
use super::wording::{signed, verdict_in_brief};
use crate::engine::Verdict;
use crate::rules::{Cell, Direction, Line, Shape};

/// On a board with a longer side than this, a number in every cell would be too small to read.
const MAX_CELLS_ALL_NUMBERED: usize = 10;

/// The most cells that get a badge for sharing the highest priority. More would hide the marks.
const MAX_TIES_PICKED_OUT: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub at: (i32, i32),
    pub size: i32,
    pub text: String,
    pub class: &'static str,
}

/// Letters at the foot of the columns, and numbers at the left of the rows.
pub fn coordinates(shape: Shape) -> Vec<Label> {
    let side = longer_side(shape) as i32;
    // How far outside the cells the labels stand.
    let (out, size) =
        if is_roomy(shape) { (-12, side * 2 + 4) } else { (side / 2 + 7, side * 2 + 6) };
    let label = |at, text| Label { at, size, text, class: "coordinate" };
    let middle = |index: usize| index as i32 * CELL + CELL / 2;
    let bottom = shape.rows() as i32 * CELL + out;
    let letters = (0..shape.columns())
        .map(|column| label((middle(column), bottom), shape.column_letter(column).into()));
    let numbers =
        (0..shape.rows()).map(|row| label((-out, middle(row)), shape.row_number(row).to_string()));
    letters.chain(numbers).collect()
}

/// The scene's notes and line sums.
pub fn overlay(scene: &Scene, cursor: Cell, pieces: Pieces) -> Vec<Label> {
    let rating = |note: &Option<Note>| {
        if let Some(Note::Priority(rating)) = *note { Some(rating) } else { None }
    };
    let highest = scene.notes.iter().filter_map(rating).max();
    let notes = scene
        .game
        .shape()
        .cells()
        .zip(&scene.notes)
        .filter_map(|(cell, &note)| note_label(scene, cell, note?, highest, pieces));
    notes
        .chain(scene.summed_lines(cursor).into_iter().map(|line| sum_label(scene, line, cursor)))
        .collect()
}

fn note_label(
    scene: &Scene,
    cell: Cell,
    note: Note,
    highest: Option<i32>,
    pieces: Pieces,
) -> Option<Label> {
    let shape = scene.game.shape();
    let piece = scene.game.board().mark(cell).map(|mark| pieces[mark]);
    let is_taken = piece.is_some();
    let (text, class) = match note {
        Note::Priority(rating) if Some(rating) == highest => {
            let ties = scene.notes.iter().filter(|&&other| other == Some(note)).count();
            (signed(rating), if ties <= MAX_TIES_PICKED_OUT { "badge best" } else { "number" })
        }
        Note::Priority(_)
            if longer_side(shape) > MAX_CELLS_ALL_NUMBERED || is_taken && !is_roomy(shape) =>
        {
            return None;
        }
        Note::Priority(rating) => (signed(rating), "number"),
        Note::MoveNumber(number) => (
            number.to_string(),
            match piece {
                Some(Piece::Black) => "number on-black",
                Some(Piece::White) => "number on-white",
                _ if scene.is_winning(cell) => "number on-won",
                Some(Piece::X) => "number on-x",
                _ => "number on-o",
            },
        ),
        Note::Played(is_good) => return Some(remark(shape, cell, is_good)),
        Note::Candidate(letter, Verdict::Loss(_)) => (letter.into(), "badge candidate worst"),
        Note::Candidate(letter, _) => (letter.into(), "badge candidate"),
        Note::Outcome(verdict) => (
            verdict_in_brief(verdict),
            match verdict {
                Verdict::Win(_) => "badge best",
                Verdict::Draw => "badge",
                Verdict::Loss(_) => "badge worst",
                Verdict::Estimate(_) => "badge guess",
            },
        ),
    };
    let (x, y) = centre(shape, cell);
    Some(match (is_roomy(shape), is_taken) {
        (true, true) => {
            Label { at: (x - 33, y - 34), size: 11 + longer_side(shape) as i32, text, class }
        }
        _ => Label { at: (x, y), size: size_in_a_cell(shape, &text), text, class },
    })
}

/// The "!" or "?" at the shoulder of a move that was played.
fn remark(shape: Shape, cell: Cell, is_good: bool) -> Label {
    let ((x, y), (text, class)) =
        (centre(shape, cell), if is_good { ("!", "badge best") } else { ("?", "badge bad") });
    let (shift, size) = if is_roomy(shape) { (30, 15) } else { (36, 40) };
    Label { at: (x + shift, y - shift), size, text: text.into(), class }
}

fn size_in_a_cell(shape: Shape, text: &str) -> i32 {
    let size = (longer_side(shape) as i32 * 4 + 10).min(54);
    if text.chars().count() > 2 { size * 4 / 5 } else { size }
}

fn sum_label(scene: &Scene, line: Line, cursor: Cell) -> Label {
    let shape = scene.game.shape();
    let text = signed(scene.game.board().sum(line));
    let (first, last) = line.ends();
    if !has_room_for_all_sums(shape) {
        // Label the end further from the cursor: no two lines through one cell share that end.
        let is_further = |a: Cell, b: Cell| {
            a.index().abs_diff(cursor.index()) > b.index().abs_diff(cursor.index())
        };
        let (x, y) = centre(shape, if is_further(first, last) { first } else { last });
        let nudge = if is_roomy(shape) { 28 } else { 0 };
        let size = size_in_a_cell(shape, &text) - nudge / 3;
        return Label { at: (x + nudge, y - nudge), size, text, class: "badge sum" };
    }
    // Sums go above and to the right, because the coordinates use the other two sides.
    let out = CELL / 2 + margin(shape, true) / 2;
    let (end, right, down) = match line.direction() {
        Direction::Across => (last, out, 0),
        Direction::Down => (first, 0, -out),
        Direction::DownRight => (first, -out, -out),
        Direction::DownLeft => (first, out, -out),
    };
    let (x, y) = centre(shape, end);
    Label {
        at: (x + right, y + down),
        size: (margin(shape, true) * 2 / 3).min(54),
        text,
        class: "number sum",
    }
}
