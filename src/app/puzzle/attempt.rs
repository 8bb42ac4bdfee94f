//! An attempt at a puzzle: the moves so far, and all that follows from them.

use super::position::{Puzzle, Task};
use crate::engine::{Advice, Defence, DefenceResult, Verdict};
use crate::formats::moves;
use crate::rules::{Cell, Game, Mark, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The solver is to move, and it is proved that the puzzle can still be solved.
    Solving,
    /// The solver is to move. No win is known from here, but none is ruled out.
    InDoubt,
    /// The computer is to answer.
    Checking,
    /// The solver's last move is proved wrong. The refuting reply has been played, if a cell was
    /// free.
    Refuted,
    Solved,
}

/// What is proved of a wrong move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refutation {
    NoWinInTime,
    /// The move still wins, but takes one move more than is allowed.
    Slower,
    /// The other side wins within this many moves, as this line shows.
    Loses(u16, Vec<Cell>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub game: Game,
    /// The date on which this was today's puzzle, if it was.
    pub date: Option<usize>,
    /// How many of the game's moves lead to the latest position that is proved solvable.
    proved_moves: usize,
    pub refutation: Option<Refutation>,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        let (game, proved_moves) = (puzzle.game.clone(), puzzle.game.moves().len());
        Self { puzzle, game, date: None, proved_moves, refutation: None }
    }

    pub fn solver(&self) -> Mark {
        self.puzzle.game.turn()
    }

    /// Both sides' moves since the puzzle's position.
    pub fn played(&self) -> &[Cell] {
        &self.game.moves()[self.puzzle.game.moves().len()..]
    }

    pub fn last_own_move(&self) -> Option<Cell> {
        self.played().iter().step_by(2).next_back().copied()
    }

    pub fn moves_left(&self) -> u16 {
        self.puzzle.task.moves().saturating_sub(self.played().len().div_ceil(2) as u16)
    }

    pub fn stage(&self) -> Stage {
        match self.game.outcome() {
            _ if self.puzzle.task == Task::Defend && self.played() == [self.puzzle.answer] => {
                Stage::Solved
            }
            Some(Outcome::Won(mark)) if mark == self.solver() => Stage::Solved,
            Some(_) => Stage::Refuted,
            None if self.refutation.is_some() => Stage::Refuted,
            None if self.game.turn() != self.solver() => Stage::Checking,
            None if self.game.moves().len() == self.proved_moves => Stage::Solving,
            None => Stage::InDoubt,
        }
    }

    pub fn play(&mut self, cell: Cell) {
        self.game.play(cell).ok();
    }

    /// Plays the computer's defence, and records what the defence proves about the solver's move.
    pub fn defend(&mut self, Defence { cell, result }: Defence) {
        self.play(cell);
        match result {
            DefenceResult::Holds => self.refutation = Some(Refutation::NoWinInTime),
            DefenceResult::Delays => self.refutation = Some(Refutation::Slower),
            DefenceResult::Fails => self.proved_moves = self.game.moves().len(),
            DefenceResult::Unknown => {}
        }
    }

    /// Answers the solver's wrong defence with the first move of the computer's win.
    pub fn refute_defence(&mut self, Advice { cell, verdict, line }: Advice) {
        self.play(cell);
        let Verdict::Win(moves) = verdict else { return };
        self.refutation = Some(Refutation::Loses(moves, line));
    }

    /// Goes back to the latest position that is proved solvable.
    pub fn take_back(&mut self) {
        self.game = self.game.rewound_to(self.proved_moves);
        self.refutation = None;
    }

    pub fn restart(&mut self) {
        self.proved_moves = self.puzzle.game.moves().len();
        self.take_back();
    }

    /// The attempt as text: the puzzle's number, the date, the moves that are proved right, and the
    /// rest. A reply to the rest is left out, so that it is found again together with its proof.
    pub fn bookmark(&self) -> String {
        let (all, start) = (self.game.moves(), self.puzzle.game.moves().len());
        let (proved, rest) = all[start..].split_at(self.proved_moves - start);
        let rest = &rest[..rest.len().saturating_sub(usize::from(rest.len() % 2 == 0))];
        let [proved, rest] = [proved, rest].map(|cells| moves::write(self.game.shape(), cells));
        let date = self.date.map(|date| date.to_string()).unwrap_or_default();
        format!("{} {date} {proved} {rest}", self.puzzle.number)
    }

    /// Replays the words of a bookmark that follow its number, as far as the puzzle's length
    /// allows.
    pub fn resume<'a>(&mut self, mut words: impl Iterator<Item = &'a str>) {
        self.date = words.next().and_then(|date| date.parse().ok());
        for is_proved in [true, false] {
            for cell in
                moves::cells(self.game.shape(), words.next().unwrap_or("")).unwrap_or_default()
            {
                if self.moves_left() > 0 {
                    self.play(cell);
                }
                if is_proved && self.stage() == Stage::InDoubt {
                    self.proved_moves = self.game.moves().len();
                }
            }
        }
    }
}
