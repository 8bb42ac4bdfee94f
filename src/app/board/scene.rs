//! A game, with whatever the player's place draws over it.

use crate::engine::{Run, Verdict};
use crate::rules::{Cell, Ending, Game, Line, Shape};

/// A number or verdict that belongs to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Priority(i32),
    Outcome(Verdict),
    MoveNumber(usize),
    /// One of the best moves, with its letter.
    Candidate(char, Verdict),
    /// The move that was played next, and whether it was a good one.
    Played(bool),
}

/// A band along a line of cells, which draws a threat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    pub ends: (Cell, Cell),
    /// Whether the threat is that of the player to whom the words beside the board speak.
    pub is_own: bool,
}

impl Band {
    pub fn of(run: &Run, is_own: bool) -> Self {
        Self { ends: run.ends_of_span(), is_own }
    }
}

pub struct Scene {
    pub game: Game,
    pub winning_lines: Vec<Line>,
    /// The points that are forbidden to the side to move, or the one that has lost the game.
    pub forbidden: Vec<Cell>,
    pub shows_sums: bool,
    /// Whether the words beside the board name a cell.
    pub names_a_cell: bool,
    /// One for each cell, in the order of the flat list.
    pub notes: Vec<Option<Note>>,
    /// A hint's cell.
    pub suggested: Option<Cell>,
    /// A move that is marked as a mistake.
    pub blamed: Option<Cell>,
    /// The threats that the status speaks of.
    pub threats: Vec<Band>,
    /// The cells of the threats that stand on the board, for screen readers.
    pub threatened: Vec<Cell>,
}

impl Scene {
    pub fn plain(game: Game) -> Self {
        Self {
            winning_lines: game.winning_lines().collect(),
            forbidden: forbidden_points(&game),
            shows_sums: false,
            names_a_cell: false,
            notes: vec![None; game.shape().area()],
            suggested: None,
            blamed: None,
            threats: Vec::new(),
            threatened: Vec::new(),
            game,
        }
    }

    /// A scene in which the moves of a line that is being shown are numbered, from 1.
    pub fn numbered(game: Game, moves: &[Cell]) -> Self {
        let mut scene = Self { names_a_cell: true, ..Self::plain(game) };
        for (number, cell) in (1..).zip(moves) {
            scene.notes[cell.index()] = Some(Note::MoveNumber(number));
        }
        scene
    }

    /// Draws threats that stand on the board.
    pub fn add_threats(&mut self, runs: &[Run], is_own: bool) {
        self.threats.extend(runs.iter().map(|run| Band::of(run, is_own)));
        self.threatened.extend(runs.iter().flat_map(|run| &run.span));
    }

    pub fn is_winning(&self, cell: Cell) -> bool {
        self.winning_lines.iter().any(|line| line.cells().any(|each| each == cell))
    }

    /// The lines whose sums are shown, when `cursor` is the cell in focus.
    pub fn summed_lines(&self, cursor: Cell) -> Vec<Line> {
        let shape = self.game.shape();
        if !self.shows_sums {
            Vec::new()
        } else if has_room_for_all_sums(shape) {
            shape.lines().collect()
        } else {
            shape.lines_through(cursor).collect()
        }
    }
}

fn forbidden_points(game: &Game) -> Vec<Cell> {
    let board = game.board();
    match game.ending() {
        Some(Ending::Foul(_)) => game.moves().last().copied().into_iter().collect(),
        Some(Ending::Line(_)) => Vec::new(),
        _ => board.free_cells().filter(|&cell| board.foul(cell, game.turn()).is_some()).collect(),
    }
}

/// Whether every line runs from edge to edge, so that all the sums fit in the margin.
pub fn has_room_for_all_sums(shape: Shape) -> bool {
    shape.line() == shape.columns().max(shape.rows())
}
