//! A game may start from any position: set-up stones, which are nobody's moves, and a side to move.
//! An opening is a set-up whose stones were placed by turns.

use super::game::{Start, check_free, is_winning};
use super::{Board, ByMark, Cell, Game, IllegalMove, Mark, Shape};

impl Game {
    /// A game that starts with each mark on its `stones`, and with `turn` to move.
    ///
    /// # Errors
    /// If a cell is off the board or named twice, or if the position is already won or full.
    pub fn from_position(
        shape: Shape,
        black: Mark,
        stones: &ByMark<Vec<Cell>>,
        turn: Mark,
    ) -> Result<Self, IllegalMove> {
        let game = Self::from_stones(shape, black, stones, turn)?;
        game.is_playable().then_some(game).ok_or(IllegalMove::GameOver)
    }

    /// Like [`Self::from_position`], but the stones may hold a line, as they do while a person is
    /// still arranging them.
    pub(crate) fn from_stones(
        shape: Shape,
        black: Mark,
        stones: &ByMark<Vec<Cell>>,
        turn: Mark,
    ) -> Result<Self, IllegalMove> {
        let (mut board, mut moves) = (Board::new(shape, black), Vec::new());
        for mark in Mark::BOTH {
            for &cell in &stones[mark] {
                check_free(&board, cell)?;
                board.set(cell, Some(mark));
                moves.push(cell);
            }
        }
        let is_by_turns = moves.is_empty() && turn == black;
        Ok(Self { start: Start { stones: moves.len(), turn, is_by_turns }, moves, board })
    }

    /// Whether the board has no winning line anywhere, and a move can be made.
    pub(crate) fn is_playable(&self) -> bool {
        self.outcome().is_none() && !self.shape().lines().any(|line| is_winning(&self.board, line))
    }

    /// A game whose opening is these cells, marked by turns.
    pub fn from_opening(shape: Shape, first: Mark, cells: &[Cell]) -> Self {
        let mut game = Self::new(shape, first);
        let played = cells.iter().take_while(|&&cell| game.play(cell).is_ok()).count();
        game.with_opening(played)
    }

    /// Makes the first `count` moves of a game from an empty board its opening, unless they already
    /// end the game.
    pub(crate) fn with_opening(mut self, count: usize) -> Self {
        let fits = self.is_by_turns() && count <= self.moves.len();
        if count > 0 && fits && self.rewound_to(count).outcome().is_none() {
            self.start = Start { stones: count, turn: self.mover(count), ..self.start };
        }
        self
    }

    /// The same stones with the other side to move, which shows what that side threatens.
    pub(crate) fn after_a_pass(&self) -> Option<Self> {
        let held = |mark| {
            self.moves.iter().copied().filter(move |&cell| self.board.mark(cell) == Some(mark))
        };
        let stones = ByMark::from_fn(|mark| held(mark).collect());
        Self::from_position(self.shape(), self.black(), &stones, self.turn().other()).ok()
    }

    /// This game's start, on a `shape` that differs from the game's own only in its rule.
    pub(crate) fn start_under(&self, shape: Shape) -> Self {
        let start = self.rewound_to(0);
        Self { board: start.board.under(shape, self.black()), ..start }
    }

    /// The mark that has the black stones. From an empty board, that is the one which moves first.
    pub const fn black(&self) -> Mark {
        self.board.black()
    }

    /// The cells of the set-up stones.
    pub(crate) fn set_up(&self) -> &[Cell] {
        &self.moves[..self.start.stones]
    }

    /// The cells of one mark's set-up stones.
    pub(crate) fn set_up_of(&self, mark: Mark) -> impl Iterator<Item = &Cell> {
        self.set_up().iter().filter(move |&&cell| self.board.mark(cell) == Some(mark))
    }

    /// Whether the game starts from an empty board or an opening, and not from a free set-up.
    pub(crate) const fn is_by_turns(&self) -> bool {
        self.start.is_by_turns
    }

    /// The number of the move after which the board has `marks` marks.
    pub(crate) const fn move_number(&self, marks: usize) -> usize {
        if self.is_by_turns() { marks } else { marks - self.start.stones }
    }

    /// The moves that players have made, without the set-up stones.
    pub(crate) fn moves_made(&self) -> &[Cell] {
        &self.moves[self.start.stones..]
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.moves_made().is_empty()
    }
}
