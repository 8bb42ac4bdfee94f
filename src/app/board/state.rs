//! The board's own state: which cell the player is pointing at, and any win that is being shown.

use super::demonstration::{Demonstration, Playback};
use super::wording;
use crate::rules::{Cell, Foul, Game, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Chosen(Cell),
    /// A finger touched a cell too small to hit reliably. The first touch only aims.
    Touched(Cell),
    /// Play the cell that has been aimed at.
    Place,
    Focused(Cell),
    Playback(Playback),
    StopShowing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardState {
    /// The game of the place that the player is in.
    game: Game,
    is_persons_turn: bool,
    /// The board's one tab stop: the cell last in focus, at first the centre.
    pub cursor: Cell,
    /// Where a finger has aimed, in this position.
    pub aimed: Option<Cell>,
    /// The forbidden point that was last chosen, in this position.
    refused: Option<Cell>,
    pub demonstration: Option<Demonstration>,
}

impl BoardState {
    pub const fn new(game: Game, is_persons_turn: bool) -> Self {
        let cursor = centre(game.shape());
        Self { game, is_persons_turn, cursor, aimed: None, refused: None, demonstration: None }
    }

    /// Takes the current place's game, and forgets an aim or a demonstration from another position.
    pub fn set_position(&mut self, game: Game, is_persons_turn: bool) {
        if game.shape() != self.game.shape() {
            self.cursor = centre(game.shape());
        }
        if game != self.game {
            (self.aimed, self.refused, self.demonstration) = (None, None, None);
        }
        (self.game, self.is_persons_turn) = (game, is_persons_turn);
        self.aimed = self.aimed.filter(|&cell| self.can_play(cell));
    }

    /// Lets the status speak of something else than a forbidden point.
    pub const fn forget_refusal(&mut self) {
        self.refused = None;
    }

    /// The game on the board, with any moves that are only being shown.
    pub fn game(&self) -> &Game {
        self.demonstration.as_ref().map_or(&self.game, Demonstration::game)
    }

    pub fn can_play(&self, cell: Cell) -> bool {
        let is_free = self.has(cell) && self.game.board().mark(cell).is_none();
        is_free && self.is_persons_turn && self.demonstration.is_none() && self.foul(cell).is_none()
    }

    /// Why the side to move may not play in a cell, if that cell is free.
    fn foul(&self, cell: Cell) -> Option<Foul> {
        let board = self.game.board();
        board.mark(cell).is_none().then(|| board.foul(cell, self.game.turn()))?
    }

    /// Why the point that was just chosen has not been played.
    pub fn refusal(&self) -> Option<String> {
        let cell = self.refused.filter(|_| self.is_persons_turn)?;
        Some(wording::foul(self.game.shape(), cell, self.foul(cell)?))
    }

    /// Whether the cell is on this board. An event can come from a board that was just replaced.
    const fn has(&self, cell: Cell) -> bool {
        cell.index() < self.game.shape().area()
    }

    /// Applies a message, and returns the cell to play if the message chose one.
    pub fn update(&mut self, message: Message) -> Option<Cell> {
        match message {
            Message::Chosen(cell) | Message::Touched(cell) | Message::Focused(cell)
                if !self.has(cell) => {}
            Message::Focused(cell) => self.cursor = cell,
            // A tap on a demonstration only ends it.
            Message::Chosen(_) | Message::Touched(_) if self.demonstration.is_some() => {
                self.demonstration = None;
            }
            Message::Chosen(cell) | Message::Touched(cell) if self.foul(cell).is_some() => {
                (self.cursor, self.aimed, self.refused) = (cell, None, Some(cell));
            }
            Message::Touched(cell) if self.aimed != Some(cell) => {
                (self.cursor, self.aimed, self.refused) = (cell, Some(cell), None);
            }
            Message::Chosen(cell) | Message::Touched(cell) => {
                self.cursor = cell;
                return self.can_play(cell).then_some(cell);
            }
            Message::Place => return self.aimed,
            Message::Playback(playback) => self.demonstration.as_mut()?.control(playback),
            Message::StopShowing => self.demonstration = None,
        }
        None
    }
}

const fn centre(shape: Shape) -> Cell {
    Cell::new(shape.rows() / 2 * shape.columns() + shape.columns() / 2)
}
