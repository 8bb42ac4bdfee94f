//! A position, a goal, and the moves that have been tried.

use crate::rules::{Cell, Game, Mark, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Win within this many moves.
    Win(u16),
    /// Play a move that does not lose, as these are known not to.
    Defend(Vec<Cell>),
    /// Play one of these moves, which a lesson has described.
    Find(Vec<Cell>),
    /// Play any move that is about as good as the best.
    DoBetter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The solver is to move, and it is proved that the exercise can still be solved.
    Solving,
    /// The solver is to move. No win is known from here, but none is ruled out.
    InDoubt,
    /// The computer is to answer.
    Checking,
    /// The solver's last move is wrong. The refuting reply has been played, if a cell was
    /// free.
    Refuted,
    Solved,
}

/// What is known of a wrong move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refutation {
    NoWinInTime,
    /// The move still wins, but takes one move more than is allowed.
    Slower,
    /// The other side wins within this many moves, as this line shows.
    Loses(u16, Vec<Cell>),
    /// The move leaves clearly worse chances than the best.
    Worse,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub aim: Aim,
    pub game: Game,
    /// How many marks the position began with.
    start: usize,
    /// How many of the game's marks lead to the latest position that is proved solvable.
    pub proved_marks: usize,
    is_accepted: bool,
    pub refutation: Option<Refutation>,
}

impl Exercise {
    pub fn new(game: Game, aim: Aim) -> Self {
        let start = game.moves().len();
        Self { aim, game, start, proved_marks: start, is_accepted: false, refutation: None }
    }

    pub fn solver(&self) -> Mark {
        self.game.mover(self.start)
    }

    /// Both sides' moves since the exercise's position.
    pub fn played(&self) -> &[Cell] {
        &self.game.moves()[self.start..]
    }

    pub fn last_own_move(&self) -> Option<Cell> {
        self.played().iter().step_by(2).next_back().copied()
    }

    pub fn moves_left(&self) -> u16 {
        let allowed = if let Aim::Win(moves) = self.aim { moves } else { 1 };
        allowed.saturating_sub(self.played().len().div_ceil(2) as u16)
    }

    /// The right moves, where those are known beforehand.
    pub fn answers(&self) -> &[Cell] {
        if let Aim::Defend(cells) | Aim::Find(cells) = &self.aim { cells } else { &[] }
    }

    pub fn stage(&self) -> Stage {
        let is_an_answer = matches!(self.played(), [cell] if self.answers().contains(cell));
        match self.game.outcome() {
            _ if self.is_accepted || is_an_answer => Stage::Solved,
            Some(Outcome::Won(mark)) if mark == self.solver() => Stage::Solved,
            Some(_) => Stage::Refuted,
            None if self.refutation.is_some() => Stage::Refuted,
            None if matches!((&self.aim, self.played()), (Aim::Find(_), [_])) => Stage::Refuted,
            None if self.game.turn() != self.solver() => Stage::Checking,
            None if self.game.moves().len() == self.proved_marks => Stage::Solving,
            None => Stage::InDoubt,
        }
    }

    pub fn play(&mut self, cell: Cell) {
        self.game.play(cell).ok();
    }

    /// Notes that the exercise is proved solvable from the position on the board.
    pub fn note_proof(&mut self) {
        self.proved_marks = self.game.moves().len();
    }

    /// Ends the exercise with the solver's last move as its answer.
    pub const fn accept(&mut self) {
        self.is_accepted = true;
    }

    /// Goes back to the latest position that is proved solvable.
    pub fn take_back(&mut self) {
        self.game = self.game.rewound_to(self.proved_marks);
        (self.refutation, self.is_accepted) = (None, false);
    }

    pub fn restart(&mut self) {
        self.proved_marks = self.start;
        self.take_back();
    }
}
