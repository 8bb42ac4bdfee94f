//! The game on the board, with whatever the mode lays over it.

use super::model::{Mode, Model};
use super::review::Review;
use crate::engine::{Judgement, Motif, Run, Verdict, priorities};
use crate::rules::{Cell, Game, Line};
use crate::series::Overlay;

/// A number or verdict that belongs to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Priority(i32),
    Outcome(Verdict),
    MoveNumber(usize),
}

pub struct Scene {
    pub game: Game,
    pub winning_lines: Vec<Line>,
    pub overlay: Overlay,
    /// One for each cell, in the order of the flat list.
    pub notes: Vec<Option<Note>>,
    /// A hint's cell, or a review's better move.
    pub suggested: Option<Cell>,
    /// The move that a review or a puzzle finds fault with.
    pub blamed: Option<Cell>,
    /// The ends of the runs that a hint speaks of.
    pub threats: Vec<(Cell, Cell)>,
}

impl Scene {
    pub fn of(model: &Model) -> Self {
        if let Some(shown) = &model.demonstration {
            return Self::numbered(shown.shown(), &shown.line[..shown.at]);
        }
        match &model.mode {
            Mode::Playing => Self::own(model),
            Mode::Reviewing(review) => Self::reviewed(review),
            Mode::Puzzle(practice) => {
                Self { blamed: practice.attempt.stage().wrong_move(), ..Self::plain(model.game()) }
            }
            Mode::Match(_) | Mode::LoadingPuzzles(_) => Self::plain(model.game()),
        }
    }

    fn plain(game: Game) -> Self {
        Self {
            winning_lines: game.winning_lines().collect(),
            overlay: Overlay::Nothing,
            notes: vec![None; game.shape().area()],
            suggested: None,
            blamed: None,
            threats: Vec::new(),
            game,
        }
    }

    fn own(model: &Model) -> Self {
        let mut scene = Self::plain(model.series.game().clone());
        scene.overlay = model.series.overlay();
        match scene.overlay {
            Overlay::Priorities if scene.game.outcome().is_none() => {
                scene.notes = priorities(scene.game.board())
                    .into_iter()
                    .map(|rating| Some(Note::Priority(rating)))
                    .collect();
            }
            Overlay::Outcomes => {
                for &(cell, verdict) in model.analysis.outcomes.result().into_iter().flatten() {
                    scene.notes[cell.index()] = Some(Note::Outcome(verdict));
                }
            }
            _ => {}
        }
        if let Some(hint) = model.analysis.hint.result() {
            scene.suggested = Some(hint.cell);
            let runs = Motif::of(&scene.game, hint.cell).map_or(Vec::new(), |motif| motif.runs);
            scene.threats = runs.iter().map(Run::ends).collect();
        }
        scene
    }

    fn numbered(game: Game, moves: &[Cell]) -> Self {
        let mut scene = Self::plain(game);
        for (number, cell) in (1..).zip(moves) {
            scene.notes[cell.index()] = Some(Note::MoveNumber(number));
        }
        scene
    }

    fn reviewed(review: &Review) -> Self {
        let mut scene = Self::numbered(review.shown(), &review.game.moves()[..review.at]);
        if let Some(Judgement { played, better: Some(better), .. }) = review.of_move(review.at) {
            (scene.blamed, scene.suggested) = (Some(played.cell), Some(better.cell));
        }
        scene
    }

    pub fn is_winning(&self, cell: Cell) -> bool {
        self.winning_lines.iter().any(|line| line.cells().any(|each| each == cell))
    }

    /// Whether every line runs from edge to edge, so that all the sums fit in the margin.
    pub fn has_room_for_all_sums(&self) -> bool {
        let shape = self.game.shape();
        shape.line() == shape.columns().max(shape.rows())
    }

    /// The lines whose sums are shown, when `cursor` is the cell in focus.
    pub fn summed_lines(&self, cursor: Cell) -> Vec<Line> {
        match self.overlay {
            Overlay::LineSums if self.has_room_for_all_sums() => {
                self.game.shape().lines().collect()
            }
            Overlay::LineSums => self.game.shape().lines_through(cursor).collect(),
            _ => Vec::new(),
        }
    }
}
