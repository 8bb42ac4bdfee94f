//! An attempt at a puzzle: its exercise, judged by the prover's answers.

use super::position::{Puzzle, Task};
use crate::app::exercise::{Aim, Exercise, Refutation, Stage};
use crate::engine::{Advice, Defence, DefenceResult, Verdict};
use crate::formats::moves;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub exercise: Exercise,
    /// The date on which this was today's puzzle, if it was.
    pub date: Option<usize>,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        let aim = match puzzle.task {
            Task::Win(moves) => Aim::Win(moves),
            Task::Defend => Aim::Defend(puzzle.answer),
        };
        Self { exercise: Exercise::new(puzzle.game.clone(), aim), puzzle, date: None }
    }

    /// Plays the computer's defence, and records what the defence proves about the solver's move.
    pub fn defend(&mut self, Defence { cell, result }: Defence) {
        let exercise = &mut self.exercise;
        exercise.play(cell);
        match result {
            DefenceResult::Holds => exercise.refutation = Some(Refutation::NoWinInTime),
            DefenceResult::Delays => exercise.refutation = Some(Refutation::Slower),
            DefenceResult::Fails => exercise.note_proof(),
            DefenceResult::Unknown => {}
        }
    }

    /// Answers the solver's wrong defence with the first move of the computer's win.
    pub fn refute_defence(&mut self, Advice { cell, verdict, line }: Advice) {
        self.exercise.play(cell);
        let Verdict::Win(moves) = verdict else { return };
        self.exercise.refutation = Some(Refutation::Loses(moves, line));
    }

    /// The attempt as text: the puzzle's number, the date, the moves that are proved right, and the
    /// rest. A reply to the rest is left out, so that it is found again together with its proof.
    pub fn bookmark(&self) -> String {
        let (all, start) = (self.exercise.game.moves(), self.puzzle.game.moves().len());
        let (proved, rest) = all[start..].split_at(self.exercise.proved_marks - start);
        let rest = &rest[..rest.len().saturating_sub(usize::from(rest.len() % 2 == 0))];
        let [proved, rest] =
            [proved, rest].map(|cells| moves::write(self.exercise.game.shape(), cells));
        let date = self.date.map(|date| date.to_string()).unwrap_or_default();
        format!("{} {date} {proved} {rest}", self.puzzle.number)
    }

    /// Replays the words of a bookmark that follow its number, as far as the puzzle's length
    /// allows.
    pub fn resume<'a>(&mut self, mut words: impl Iterator<Item = &'a str>) {
        self.date = words.next().and_then(|date| date.parse().ok());
        for is_proved in [true, false] {
            for cell in moves::cells(self.exercise.game.shape(), words.next().unwrap_or(""))
                .unwrap_or_default()
            {
                if self.exercise.moves_left() > 0 {
                    self.exercise.play(cell);
                }
                if is_proved && self.exercise.stage() == Stage::InDoubt {
                    self.exercise.note_proof();
                }
            }
        }
    }
}
