//! What the board shows.

use super::geometry::{self, CELL};
use super::labels::{self, Label};
use super::pieces::{Piece, Pieces};
use super::scene::{Note, Scene, has_room_for_all_sums};
use super::shown_result::ShownResult;
use super::state::BoardState;
use super::wording;
use crate::language::{say, text};
use crate::rules::{Cell, Line, Mark, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView {
    pub shape: Shape,
    pub pieces: Pieces,
    /// Top row first.
    pub cells: Vec<CellState>,
    pub drawings: Drawings,
    pub labels: Vec<Label>,
    pub ending: Option<ShownResult>,
    /// The width of the band round the cells.
    pub margin: i32,
    pub has_coordinates: bool,
}

/// The SVG path of each thing that is drawn over the cells, or `None` while it is hidden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawings {
    /// A highlight over the last move's tile. It is separate so that the tile need not be
    /// repainted.
    pub last_move: Option<String>,
    /// A dot on the last stone, which replaces that highlight on a board with stones.
    pub last_stone: Option<String>,
    pub guides: Option<String>,
    pub summed_lines: Option<String>,
    pub threats: Option<String>,
    pub own_threats: Option<String>,
    /// The faint piece of the move that was played next.
    pub played: Option<(Piece, String)>,
    pub winning_lines: Option<String>,
    pub forbidden: Option<String>,
    pub blamed: Option<String>,
    pub suggested: Option<String>,
    pub aimed: Option<String>,
    pub cursor: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellState {
    pub cell: Cell,
    pub mark: Option<Mark>,
    pub piece: Option<Piece>,
    pub is_last: bool,
    pub is_winning: bool,
    is_forbidden: bool,
    is_in_a_threat: bool,
    /// Whether this cell is the board's tab stop.
    pub is_cursor: bool,
    note: Option<Note>,
}

impl CellState {
    pub const fn is_numbered(self) -> bool {
        matches!(self.note, Some(Note::MoveNumber(_)))
    }

    /// What a screen reader says, such as "b2, X, last move".
    pub fn name(self, shape: Shape) -> String {
        let name = wording::cell(&shape.name(self.cell), self.mark, self.is_last, self.is_winning);
        let note = self.note.map(|note| match note {
            Note::Priority(priority) => wording::priority(priority),
            Note::Outcome(verdict) | Note::Candidate(_, verdict) => {
                wording::verdict(shape, verdict)
            }
            Note::Played(_) => text("board.played").into(),
            Note::MoveNumber(number) => say("board.move", &[("number", &number)]),
        });
        let colour = match self.piece {
            Some(Piece::Black) => Some(text("board.black").into()),
            Some(Piece::White) => Some(text("board.white").into()),
            _ => None,
        };
        let threat = self.is_in_a_threat.then(|| text("board.threat").into());
        let forbidden = self.is_forbidden.then(|| text("board.forbidden").into());
        [forbidden, threat, note, colour]
            .into_iter()
            .flatten()
            .fold(name, |name, more| format!("{name}, {more}"))
    }
}

impl BoardState {
    pub fn view(&self, scene: &Scene, ending: Option<ShownResult>, pieces: Pieces) -> BoardView {
        let (shape, last) = (scene.game.shape(), scene.game.moves_made().last().copied());
        let state = |cell| CellState {
            cell,
            mark: scene.game.board().mark(cell),
            piece: scene.game.board().mark(cell).map(|mark| pieces[mark]),
            is_last: last == Some(cell),
            is_winning: scene.is_winning(cell),
            is_forbidden: scene.forbidden.contains(&cell),
            is_in_a_threat: scene.threatened.contains(&cell),
            is_cursor: self.cursor == cell,
            note: scene.notes[cell.index()],
        };
        BoardView {
            shape,
            pieces,
            cells: shape.cells().map(state).collect(),
            drawings: self.drawings(scene, pieces),
            labels: labels::overlay(scene, self.cursor, pieces),
            ending,
            has_coordinates: scene.names_a_cell,
            margin: geometry::margin(shape, scene.shows_sums && has_room_for_all_sums(shape)),
        }
    }

    fn drawings(&self, scene: &Scene, pieces: Pieces) -> Drawings {
        let (shape, has_stones) = (scene.game.shape(), pieces[Mark::X].is_a_stone());
        let ring = |cell| geometry::ring(shape, cell);
        let strokes = |ends: &[_], overshoot| {
            (!ends.is_empty()).then(|| geometry::strokes(shape, ends, overshoot))
        };
        let ends = |lines: &[Line]| lines.iter().map(|line| line.ends()).collect::<Vec<_>>();
        let bands = |is_own| {
            let bands = scene.threats.iter().filter(|band| band.is_own == is_own);
            strokes(&bands.map(|band| band.ends).collect::<Vec<_>>(), 0)
        };
        let is_played = |cell: &Cell| matches!(scene.notes[cell.index()], Some(Note::Played(_)));
        let (played, next) = (shape.cells().find(is_played), pieces[scene.game.turn()]);
        let to_the_margin = if has_room_for_all_sums(shape) { CELL / 2 } else { 0 };
        let last = scene.game.moves_made().last().filter(|_| scene.winning_lines.is_empty());
        Drawings {
            last_move: last.filter(|_| !has_stones).map(|&cell| geometry::tile(shape, cell)),
            last_stone: last
                .filter(|cell| {
                    has_stones
                        && scene.notes[cell.index()].is_none()
                        && !scene.forbidden.contains(cell)
                })
                .map(|&cell| geometry::dot(shape, cell)),
            guides: self.aimed.map(|cell| geometry::guides(shape, cell)),
            summed_lines: strokes(&ends(&scene.summed_lines(self.cursor)), to_the_margin),
            threats: bands(false),
            own_threats: bands(true),
            played: played.map(|cell| (next, geometry::piece(shape, cell, next))),
            winning_lines: strokes(&ends(&scene.winning_lines), 0),
            forbidden: scene
                .forbidden
                .iter()
                .map(|&cell| geometry::cross(shape, cell))
                .reduce(|all, next| all + &next),
            blamed: scene.blamed.map(ring),
            suggested: scene.suggested.map(ring),
            aimed: self.aimed.map(ring),
            cursor: ring(self.cursor),
        }
    }

    /// The faint piece, and its path, that previews a move at the aimed or hovered cell.
    pub fn preview(&self, pieces: Pieces, hovered: Option<Cell>) -> Option<(Piece, String)> {
        let (game, cell) = (self.game(), self.aimed.or(hovered)?);
        let piece = pieces[game.turn()];
        self.can_play(cell).then(|| (piece, geometry::piece(game.shape(), cell, piece)))
    }
}
