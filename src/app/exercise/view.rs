//! What an attempt shows: its board and its status.

use super::attempt::{Attempt, Hint, Message};
use super::state::{Aim, Refutation, Stage};
use crate::app::board::wording::last_move;
use crate::app::board::{Pieces, Scene, ShownResult};
use crate::app::screen::{Headline, Status, Tone};
use crate::engine::standing_threats;
use crate::language::{say, text};
use crate::rules::Mark;

/// An aim in words, such as "Win in 3 moves".
pub fn goal(aim: &Aim) -> String {
    match aim {
        Aim::Win(moves) => say("puzzle.task", &[("count", moves)]),
        Aim::Defend(_) => text("puzzle.safe-move").into(),
        Aim::Find(_) | Aim::DoBetter => text("puzzle.find").into(),
    }
}

impl Attempt {
    /// The board. A hint draws the threats on it, which are otherwise drawn only if `shows_threats`.
    pub fn scene(&self, shows_threats: bool) -> Scene {
        let (exercise, stage) = (&self.exercise, self.exercise.stage());
        let mut scene = Scene {
            blamed: exercise.last_own_move().filter(|_| stage == Stage::Refuted),
            suggested: if let Hint::Cell(cell) = self.hint { Some(cell) } else { None },
            names_a_cell: matches!(stage, Stage::Refuted | Stage::InDoubt)
                || matches!(self.hint, Hint::Cell(_)),
            ..Scene::plain(exercise.game.clone())
        };
        if (shows_threats || self.hint != Hint::None) && exercise.game.outcome().is_none() {
            for mark in Mark::BOTH {
                scene.add_threats(
                    &standing_threats(exercise.game.board(), mark),
                    mark == exercise.solver(),
                );
            }
        }
        scene
    }

    pub fn shown_result(&self) -> Option<ShownResult> {
        Some(ShownResult::new(self.exercise.game.outcome()?, |mark| mark == self.exercise.solver()))
    }

    /// What the hint says, if one has been asked for.
    pub fn hint_in_words(&self) -> Option<String> {
        Some(match self.hint {
            Hint::None => return None,
            Hint::Idea => say("puzzle.idea", &[("idea", &self.idea.name())]),
            Hint::Sought => text("hint.seeking").into(),
            Hint::Cell(cell) => {
                say("puzzle.try", &[("cell", &self.exercise.game.shape().name(cell))])
            }
        })
    }

    /// The status. `task` is its headline and `help` its help, while the first move is awaited.
    pub fn status(&self, task: String, help: String, pieces: Pieces) -> Status<Message> {
        let (exercise, plain) = (&self.exercise, |key| String::from(text(key)));
        let (left, has_moved) = (exercise.moves_left(), !exercise.played().is_empty());
        let (tone, words, help) = match exercise.stage() {
            Stage::Checking if self.has_failed => {
                (Tone::Plain, plain("puzzle.unchecked"), String::new())
            }
            stage if stage == Stage::Checking || self.wants_solution => {
                (Tone::Thinking, plain("puzzle.defending"), String::new())
            }
            Stage::Solving if has_moved => (
                Tone::Plain,
                goal(&Aim::Win(left)),
                self.hint_in_words().unwrap_or_else(|| plain("puzzle.right")),
            ),
            Stage::Solving | Stage::Checking => (Tone::Plain, task, help),
            Stage::InDoubt => (
                Tone::Plain,
                say("puzzle.moves-left", &[("count", &left)]),
                plain("puzzle.in-doubt"),
            ),
            Stage::Refuted if matches!(exercise.aim, Aim::Find(_)) => {
                (Tone::Plain, plain("puzzle.wrong"), help)
            }
            Stage::Refuted => {
                let is_slower = exercise.refutation == Some(Refutation::Slower);
                (
                    Tone::Plain,
                    plain(if is_slower { "puzzle.slower" } else { "puzzle.wrong" }),
                    self.refutation(pieces),
                )
            }
            Stage::Solved => (Tone::Result, plain("puzzle.solved"), String::new()),
        };
        let mut status = Status { tone, help, ..Status::new(Headline::plain(words)) };
        if has_moved {
            status.announcement = last_move(&exercise.game, pieces);
        }
        if self.allows(Message::TryAgain) {
            status.urge("button.try-again", Message::TryAgain);
        }
        if self.allows(Message::ShowWhy) {
            status.offer("button.show-why", Message::ShowWhy);
        }
        status
    }

    /// Why the solver's last move fails.
    fn refutation(&self, pieces: Pieces) -> String {
        let (game, mark) = (&self.exercise.game, pieces[self.exercise.solver().other()]);
        let (wrong, last) = (self.exercise.last_own_move(), game.moves().last().copied());
        let (key, count) = match self.exercise.refutation {
            _ if last == wrong => ("puzzle.fills", 0),
            _ if game.winning_lines().next().is_some() => ("puzzle.loses", 0),
            Some(Refutation::Loses(moves, _)) => ("puzzle.loses-later", moves),
            Some(Refutation::Slower) => ("puzzle.one-more", 0),
            // The count includes the wrong move, to match the task that was on screen when it was
            // played.
            Some(Refutation::NoWinInTime | Refutation::Worse) | None => {
                ("puzzle.too-slow", self.exercise.moves_left() + 1)
            }
        };
        let [cell, reply] =
            [wrong, last].map(|cell| cell.map(|cell| game.shape().name(cell)).unwrap_or_default());
        say(key, &[("mark", &mark), ("cell", &cell), ("reply", &reply), ("count", &count)])
    }
}
