//! What the board shows: a pure function of the model.

use super::geometry::{self, CELL};
use super::labels::{self, Label};
use super::model::Model;
use super::scene::{Note, Scene};
use crate::language::say;
use crate::rules::{Cell, Line, Mark, Shape};
use crate::wording::{advice, play};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub shape: Shape,
    /// Top row first.
    pub cells: Vec<CellState>,
    /// The last move's highlight. It lies over the tile, so that the tile need not change.
    pub last_tile: Option<String>,
    /// What is drawn over the marks, lowest first: each one's class, and its path if it shows.
    pub drawings: Vec<(&'static str, Option<String>)>,
    pub labels: Vec<Label>,
    /// The classes that show the result: its colour, and whether it earns a flourish.
    pub result: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellState {
    pub cell: Cell,
    pub mark: Option<Mark>,
    pub is_last: bool,
    pub is_winning: bool,
    /// Whether it is the board's tab stop.
    pub is_cursor: bool,
    note: Option<Note>,
}

impl CellState {
    pub const fn is_numbered(self) -> bool {
        matches!(self.note, Some(Note::MoveNumber(_)))
    }

    /// What a screen reader says, such as "b2, X, last move".
    pub fn name(self, shape: Shape) -> String {
        let name = play::cell(&shape.name(self.cell), self.mark, self.is_last, self.is_winning);
        let note = match self.note {
            Some(Note::Priority(priority)) => advice::priority(priority),
            Some(Note::Outcome(verdict)) => advice::verdict(shape, verdict),
            Some(Note::MoveNumber(number)) => say("board.move", &[("number", &number)]),
            None => return name,
        };
        format!("{name}, {note}")
    }
}

impl Model {
    pub fn board_view(&self) -> BoardView {
        let (scene, cursor) = (Scene::of(self), self.selection.cursor);
        let (shape, last) = (scene.game.shape(), scene.game.moves().last().copied());
        let state = |cell| CellState {
            cell,
            mark: scene.game.board().mark(cell),
            is_last: last == Some(cell),
            is_winning: scene.is_winning(cell),
            is_cursor: cursor == cell,
            note: scene.notes[cell.index()],
        };
        BoardView {
            shape,
            cells: shape.cells().map(state).collect(),
            last_tile: last
                .filter(|_| scene.winning_lines.is_empty())
                .map(|cell| geometry::tile(shape, cell)),
            drawings: self.drawings(&scene),
            labels: labels::overlay(&scene, cursor),
            result: self.ending().map_or(String::new(), |ending| {
                let flourish = if ending.is_a_persons_win { " flourish" } else { "" };
                let numbers = if last.is_some_and(|last| state(last).is_numbered()) {
                    " numbers"
                } else {
                    ""
                };
                format!("over {}{flourish}{numbers}", ending.class())
            }),
        }
    }

    fn drawings(&self, scene: &Scene) -> Vec<(&'static str, Option<String>)> {
        let (shape, selection) = (scene.game.shape(), self.selection);
        let ring = |cell: Option<Cell>| Some(geometry::ring(shape, cell?));
        let previewed = selection.aimed.or(selection.hovered).filter(|&cell| self.can_play(cell));
        let preview = |mark| {
            previewed
                .filter(|_| scene.game.turn() == mark)
                .map(|cell| geometry::mark(shape, cell, mark))
        };
        let strokes = |ends: &[_], overshoot| {
            (!ends.is_empty()).then(|| geometry::strokes(shape, ends, overshoot))
        };
        let ends = |lines: &[Line]| lines.iter().map(|line| line.ends()).collect::<Vec<_>>();
        let to_the_margin = if scene.has_room_for_all_sums() { CELL / 2 } else { 0 };
        vec![
            ("guides", selection.aimed.map(|cell| geometry::guides(shape, cell))),
            ("rays", strokes(&ends(&scene.summed_lines(selection.cursor)), to_the_margin)),
            ("threats", strokes(&scene.threats, 0)),
            ("casing", strokes(&ends(&scene.winning_lines), CELL / 3)),
            ("strike", strokes(&ends(&scene.winning_lines), CELL / 3)),
            ("mark preview x", preview(Mark::X)),
            ("mark preview o", preview(Mark::O)),
            ("ring blamed", ring(scene.blamed)),
            ("ring suggested", ring(scene.suggested)),
            ("ring aimed", ring(selection.aimed)),
            ("ring focus", ring(Some(selection.cursor))),
        ]
    }
}
