//! One game: a list of moves, and all that follows from it.

use super::{Board, Cell, Line, Mark, Shape};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This mark made a line.
    Won(Mark),
    /// The board filled up with no line.
    Draw,
}

impl Outcome {
    /// The mark that won, if one did.
    pub const fn winner(self) -> Option<Mark> {
        if let Self::Won(mark) = self { Some(mark) } else { None }
    }
}

/// Why a move was refused. Each message is worded to follow the name of the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The board has no such cell.
    #[error("is not on the board")]
    OffBoard,
    /// The cell has a mark.
    #[error("is already taken")]
    Taken,
    /// The game has ended.
    #[error("comes after the end of the game")]
    GameOver,
}

/// A game in progress or finished. It changes only by legal moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) start: Start,
    /// The cell of each mark on the board: first any set-up stones, and then the moves in order.
    pub(super) moves: Vec<Cell>,
    pub(super) board: Board,
}

/// How a game starts. Usually the board is empty, and black is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Start {
    /// The mark that has the black stones.
    pub black: Mark,
    /// How many set-up stones there are.
    pub stones: usize,
    /// Who makes the first move after them.
    pub turn: Mark,
    /// Whether the stones were placed by turns, as an opening's are, and so count as moves 1, 2, 3…
    pub is_by_turns: bool,
}

impl Game {
    /// An empty board, with `first` to move.
    pub fn new(shape: Shape, first: Mark) -> Self {
        let start = Start { black: first, stones: 0, turn: first, is_by_turns: true };
        Self { start, moves: Vec::new(), board: Board::new(shape) }
    }

    /// The board's size, line length and rule.
    pub const fn shape(&self) -> Shape {
        self.board.shape()
    }

    /// The board as it stands.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The moves so far, in order, after any set-up stones.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Who makes the move with this index, from 0.
    pub fn mover(&self, index: usize) -> Mark {
        match index.checked_sub(self.start.stones) {
            Some(later) if later.is_multiple_of(2) => self.start.turn,
            Some(_) => self.start.turn.other(),
            None => self.board.mark(self.moves[index]).expect("a set-up stone is on the board"),
        }
    }

    /// Who moves next, if the game goes on.
    pub fn turn(&self) -> Mark {
        self.mover(self.moves.len())
    }

    /// Puts the mark of the player to move in `cell`.
    ///
    /// # Errors
    /// If the game is over or the cell is not free. The game is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        check_free(&self.board, cell)?;
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.board.set(cell, Some(self.turn()));
        self.moves.push(cell);
        Ok(())
    }

    /// Takes back the last move, and returns it. Set-up stones stay.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = *self.moves[self.start.stones..].last()?;
        self.moves.pop();
        self.board.set(cell, None);
        Some(cell)
    }

    /// This game as it stood after `count` moves.
    pub fn rewound_to(&self, count: usize) -> Self {
        let mut earlier = self.clone();
        while earlier.moves.len() > count && earlier.undo().is_some() {}
        earlier
    }

    /// Whether this game is `earlier`, or `earlier` with more moves played.
    pub(crate) fn begins_with(&self, earlier: &Self) -> bool {
        self.moves.starts_with(&earlier.moves)
            && self.rewound_to(earlier.moves.len()).board == earlier.board
            && (self.black(), self.mover(earlier.moves.len())) == (earlier.black(), earlier.turn())
    }

    /// The lines that have won the game. Only the last move can have made one, so only the lines
    /// through that cell are summed.
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> {
        let shape = self.shape();
        let lines = self.moves.last().into_iter().flat_map(move |&last| shape.lines_through(last));
        lines.filter(|&line| is_winning(&self.board, line))
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.winning_lines().next().is_some() {
            Some(Outcome::Won(self.turn().other()))
        } else if self.moves.len() == self.shape().area() {
            Some(Outcome::Draw)
        } else {
            None
        }
    }
}

/// Whether a mark may go in `cell`: the cell must be on the board, and empty.
pub fn check_free(board: &Board, cell: Cell) -> Result<(), IllegalMove> {
    if cell.index() >= board.shape().area() {
        Err(IllegalMove::OffBoard)
    } else if board.mark(cell).is_some() {
        Err(IllegalMove::Taken)
    } else {
        Ok(())
    }
}

/// The win check: a line wins if its sum is as far from zero as the line is long. A longer run is
/// several lines that overlap, and under exactly five none of them counts.
pub fn is_winning(board: &Board, line: Line) -> bool {
    let sum = board.sum(line);
    let owner = if sum > 0 { Mark::O } else { Mark::X };
    sum.abs() == board.shape().line() as i32 && !board.is_overline(line, owner)
}
