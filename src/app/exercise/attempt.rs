//! An attempt at an exercise whose judge is the prover: the computer's answers, hints and `Show me`.

use super::idea::Idea;
use super::state::{Aim, Exercise, Refutation, Stage};
use crate::app::board::Demonstration;
use crate::app::jobs::{Job, Reply};
use crate::engine::{Advice, Defence, DefenceResult, Verdict};
use crate::formats::moves;
use crate::formats::worker::{Answer, Question};
use crate::rules::{Cell, Game};

/// The computer's answer waits, so that a person sees their own move first.
const REPLY_MILLIS: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Played(Cell),
    TryAgain,
    Hint,
    ShowMe,
    /// Play out the loss that follows a wrong defence.
    ShowWhy,
}

/// What has just happened in an attempt.
pub enum Action {
    Solved,
    Missed,
    Hinted,
    /// The answer is to be shown.
    GaveUp(Demonstration),
    Demonstrate(Demonstration),
}

/// How much help has been asked for in the position on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    None,
    Idea,
    Sought,
    Cell(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub exercise: Exercise,
    pub idea: Idea,
    pub(super) hint: Hint,
    pub(super) wants_solution: bool,
    /// The engine's answer to the solver's move, while it waits to be played.
    answer: Option<Answer>,
    pub has_failed: bool,
    /// Once the exercise has been solved, nothing that follows counts.
    was_solved: bool,
    /// Whether the move on the board was judged before a reload, and so has counted already.
    is_replaying: bool,
}

impl Attempt {
    pub fn new(game: Game, aim: Aim, idea: Idea) -> Self {
        Self {
            exercise: Exercise::new(game, aim),
            idea,
            hint: Hint::None,
            wants_solution: false,
            answer: None,
            has_failed: false,
            was_solved: false,
            is_replaying: false,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.exercise.stage() == Stage::Solved
    }

    pub fn awaits_a_move(&self) -> bool {
        matches!(self.exercise.stage(), Stage::Solving | Stage::InDoubt) && !self.wants_solution
    }

    pub fn allows(&self, message: Message) -> bool {
        match message {
            Message::Played(_) => self.awaits_a_move(),
            Message::TryAgain => {
                self.has_failed || matches!(self.exercise.stage(), Stage::Refuted | Stage::InDoubt)
            }
            Message::Hint => !self.is_solved(),
            Message::ShowMe => true,
            Message::ShowWhy => matches!(self.exercise.refutation, Some(Refutation::Loses(2.., _))),
        }
    }

    pub fn update(&mut self, message: Message) -> Option<Action> {
        let stage = self.exercise.stage();
        match message {
            Message::Played(cell) => {
                self.exercise.play(cell);
                self.hint = Hint::None;
                self.result()
            }
            Message::TryAgain => {
                self.take_back();
                self.counted(Action::Missed).filter(|_| stage == Stage::InDoubt)
            }
            Message::Hint => {
                self.take_back_unless(stage == Stage::Checking);
                let is_the_first = self.hint == Hint::None && self.exercise.played().is_empty();
                if is_the_first {
                    self.hint = Hint::Idea
                } else {
                    self.mark_the_answer()
                }
                self.counted(Action::Hinted).filter(|_| self.hint != Hint::Sought)
            }
            Message::ShowMe => {
                // A move that is being checked is answered first, so a right move still counts.
                self.take_back_unless(stage == Stage::Checking);
                if stage == Stage::Solved {
                    self.exercise.restart();
                }
                self.wants_solution = !matches!(self.exercise.aim, Aim::Find(_));
                if self.wants_solution {
                    None
                } else {
                    self.show(&self.exercise.answers()[..1], None)
                }
            }
            Message::ShowWhy => {
                let Exercise { game, refutation: Some(Refutation::Loses(_, line)), .. } =
                    &self.exercise
                else {
                    return None;
                };
                Demonstration::new(&game.rewound_to(game.moves().len() - 1), line)
                    .map(Action::Demonstrate)
            }
        }
    }

    /// Marks the cell of a right move, as soon as one is known.
    pub fn mark_the_answer(&mut self) {
        if !matches!(self.hint, Hint::Cell(_)) {
            self.hint =
                self.exercise.answers().first().map_or(Hint::Sought, |&cell| Hint::Cell(cell));
        }
    }

    pub fn job(&self) -> Option<Job> {
        let (game, left) = (&self.exercise.game, self.exercise.moves_left());
        let ask = |question| Some(Job::Ask(question, game.clone()));
        match (self.exercise.stage(), &self.exercise.aim) {
            _ if self.has_failed => None,
            _ if self.answer.is_some() => Some(Job::Wait(REPLY_MILLIS)),
            (Stage::Checking, Aim::Win(_)) => ask(Question::Defend(left)),
            (Stage::Checking, _) => ask(Question::Refute),
            (Stage::Solving, Aim::Win(_)) if self.wants_solution || self.hint == Hint::Sought => {
                ask(Question::Win(left))
            }
            // A defence is explained by the threat that it meets.
            _ if self.wants_solution => Some(Job::Ask(Question::Refute, game.after_a_pass()?)),
            _ => None,
        }
    }

    pub fn handle_reply(&mut self, reply: Reply) -> Option<Action> {
        let wanted_solution = self.wants_solution;
        match reply {
            Reply::Done => return self.play_the_answer(),
            Reply::Engine(answer) if self.exercise.stage() == Stage::Checking => {
                self.answer = Some(answer)
            }
            Reply::Engine(Answer::Win(win)) if !wanted_solution => {
                self.hint = Hint::Cell(win.cell);
                return self.counted(Action::Hinted);
            }
            Reply::Engine(Answer::Win(win)) => {
                self.wants_solution = false;
                return self.show(&win.line, None);
            }
            Reply::Engine(Answer::Refute(threat)) => {
                self.wants_solution = false;
                return self.show(&self.exercise.answers()[..1], threat);
            }
            _ => (self.has_failed, self.wants_solution) = (true, false),
        }
        None
    }

    /// Plays the computer's answer, and records what the answer proves about the solver's move.
    fn play_the_answer(&mut self) -> Option<Action> {
        let exercise = &mut self.exercise;
        match self.answer.take()? {
            Answer::Defend(Defence { cell, result }) => {
                exercise.play(cell);
                match result {
                    DefenceResult::Holds => exercise.refutation = Some(Refutation::NoWinInTime),
                    DefenceResult::Delays => exercise.refutation = Some(Refutation::Slower),
                    DefenceResult::Fails => exercise.note_proof(),
                    DefenceResult::Unknown => {}
                }
            }
            Answer::Refute(Some(Advice { cell, verdict: Verdict::Win(moves), line })) => {
                exercise.play(cell);
                exercise.refutation = Some(Refutation::Loses(moves, line));
            }
            // A move is called wrong only on a proof.
            _ => exercise.accept(),
        }
        let result = self.result();
        self.wants_solution &= !self.is_solved();
        self.take_back_unless(self.is_solved() || !self.wants_solution);
        result
    }

    fn result(&mut self) -> Option<Action> {
        let action = match self.exercise.stage() {
            Stage::Solved => Action::Solved,
            Stage::Refuted => Action::Missed,
            Stage::Solving | Stage::InDoubt | Stage::Checking => return None,
        };
        let action = self.counted(action).filter(|_| !self.is_replaying);
        (self.was_solved, self.is_replaying) = (self.was_solved || self.is_solved(), false);
        action
    }

    fn counted(&self, action: Action) -> Option<Action> {
        (!self.was_solved).then_some(action)
    }

    fn show(&self, line: &[Cell], threat: Option<Advice>) -> Option<Action> {
        let shown = Demonstration::new(&self.exercise.game, line)?.meeting(threat);
        Some(if self.was_solved { Action::Demonstrate(shown) } else { Action::GaveUp(shown) })
    }

    fn take_back_unless(&mut self, keeps_the_move: bool) {
        self.has_failed = false;
        if !keeps_the_move {
            self.take_back();
        }
    }

    fn take_back(&mut self) {
        self.exercise.take_back();
        (self.has_failed, self.is_replaying) = (false, false);
    }

    /// The attempt as text: the moves that are proved right, the rest, and whether those have been
    /// judged. A reply to the rest is left out, so that it is found again together with its proof.
    pub fn bookmark(&self) -> String {
        let Exercise { game, proved_marks, .. } = &self.exercise;
        let played = self.exercise.played();
        let (proved, rest) = played.split_at(played.len() + proved_marks - game.moves().len());
        let rest = &rest[..rest.len().saturating_sub(usize::from(rest.len() % 2 == 0))];
        let [proved, rest] = [proved, rest].map(|cells| moves::write(game.shape(), cells));
        let is_judged = matches!(self.exercise.stage(), Stage::Solved | Stage::Refuted);
        format!("{proved},{rest},{}", is_judged || self.is_replaying)
    }

    /// Replays a bookmark, as far as the exercise's length allows.
    pub fn resume(&mut self, bookmark: &str) {
        let (exercise, mut parts) = (&mut self.exercise, bookmark.split(','));
        for is_proved in [true, false] {
            for cell in
                moves::cells(exercise.game.shape(), parts.next().unwrap_or("")).unwrap_or_default()
            {
                if exercise.moves_left() > 0 {
                    exercise.play(cell);
                }
                if is_proved && exercise.stage() == Stage::InDoubt {
                    exercise.note_proof();
                }
            }
        }
        self.is_replaying = parts.next() == Some("true") && exercise.stage() == Stage::Checking;
        self.was_solved = self.is_solved();
    }
}
