//! One game: a list of moves, and all that follows from it.

use super::{Board, Cell, Ending, Foul, Line, Mark, Outcome, Rule, Shape};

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
    /// Under renju, Black may not play there.
    #[error("is forbidden to Black")]
    Forbidden(Foul),
}

/// A game in progress or finished. It changes only by moves.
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
        let start = Start { stones: 0, turn: first, is_by_turns: true };
        Self { start, moves: Vec::new(), board: Board::new(shape, first) }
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
    /// If the game is over, or the cell is not free or is forbidden. The game is then unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.replay(cell)?;
        let Some(foul) = self.foul() else { return Ok(()) };
        self.undo();
        Err(IllegalMove::Forbidden(foul))
    }

    /// Plays a move from a record or a link. Unlike [`Self::play`] this takes a forbidden move,
    /// which loses the game.
    pub(crate) fn replay(&mut self, cell: Cell) -> Result<(), IllegalMove> {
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
            && self.mover(earlier.moves.len()) == earlier.turn()
    }

    /// The lines that have won the game. Only the last move can have made one, so only the lines
    /// through that cell are summed.
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> {
        let shape = self.shape();
        let lines = self.moves.last().into_iter().flat_map(move |&last| shape.lines_through(last));
        lines.filter(|&line| is_winning(&self.board, line))
    }

    /// Why the last move was forbidden, if it was.
    pub fn foul(&self) -> Option<Foul> {
        let &last = self.moves_made().last()?;
        self.board.is_restricted(self.turn().other()).then(|| self.board.foul_made_by(last))?
    }

    /// The ending that the board itself shows, if any.
    pub fn ending(&self) -> Option<Ending> {
        let (mover, next) = (self.turn().other(), self.turn());
        if self.winning_lines().next().is_some() {
            Some(Ending::Line(mover))
        } else if self.foul().is_some() {
            Some(Ending::Foul(mover))
        } else if self.shape().rule() != Rule::Unknown
            && self.board.legal_cells(next).next().is_none()
        {
            Some(Ending::FullBoard)
        } else {
            None
        }
    }

    /// Who won, or `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(Ending::outcome)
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
/// several lines that overlap, and none of them counts for a side that needs exactly five.
pub fn is_winning(board: &Board, line: Line) -> bool {
    let sum = board.sum(line);
    let owner = if sum > 0 { Mark::O } else { Mark::X };
    sum.abs() == board.shape().line() as i32
        && !board.is_overline(line, owner)
        && board.shape().rule() != Rule::Unknown
}
