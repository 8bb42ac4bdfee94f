//! The puzzles once their list has loaded: the current attempt, and moving on to another puzzle.

use super::attempt::Attempt;
use super::daily::of_the_day;
use super::list::PuzzleList;
use super::position::{GAMES, Puzzle, Task};
use super::progress::Progress;
use super::streak::Day;
use crate::app::board::Demonstration;
use crate::app::exercise::{Exercise, Refutation, Stage};
use crate::app::jobs::{Job, Reply};
use crate::app::storage::{Stored, checksum};
use crate::engine::MAX_PUZZLE_MOVES;
use crate::formats::moves;
use crate::formats::worker::{Answer, Question};
use crate::rules::Cell;

/// The computer's answer waits, so that a person sees their own move first.
const REPLY_MILLIS: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Played(Cell),
    TryAgain,
    ShowMe,
    /// Play out the loss that follows a wrong defence.
    ShowWhy,
    Next,
    /// Switch to the game with this index in [`GAMES`].
    GameChosen(usize),
    Picked(usize),
    Today,
    SendResult,
}

pub enum Action {
    Demonstrate(Demonstration),
    Picked,
    SendResult,
    /// The list could not be fetched.
    Unavailable,
}

/// What a job is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    List,
    Date,
    Answer,
    BeforeAnswer,
    Solution,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSession {
    pub list: PuzzleList,
    pub attempt: Attempt,
    pub today: Option<usize>,
    /// When the latest message came, in seconds since 1970.
    pub now: u64,
    /// Whether to read the date again. It is read after every step, as midnight may have passed.
    pub needs_date: bool,
    pub wants_todays: bool,
    pub wants_solution: bool,
    /// The engine's answer to the solver's move, while it waits to be played.
    answer: Option<Answer>,
    pub has_failed: bool,
    /// The numbers of the puzzles that `Next puzzle` has left, so that skipping leads on.
    seen: Vec<usize>,
}

impl PuzzleSession {
    pub fn new(list: PuzzleList, attempt: Attempt) -> Self {
        Self {
            list,
            attempt,
            today: None,
            now: 0,
            needs_date: true,
            wants_todays: false,
            wants_solution: false,
            answer: None,
            has_failed: false,
            seen: Vec::new(),
        }
    }

    pub fn awaits_a_move(&self) -> bool {
        matches!(self.attempt.exercise.stage(), Stage::Solving | Stage::InDoubt)
            && !self.wants_solution
    }

    pub fn allows(&self, message: Message) -> bool {
        let stage = self.attempt.exercise.stage();
        match message {
            Message::Played(_) => self.awaits_a_move(),
            Message::TryAgain => {
                self.has_failed || matches!(stage, Stage::Refuted | Stage::InDoubt)
            }
            Message::ShowWhy => {
                matches!(self.attempt.exercise.refutation, Some(Refutation::Loses(2.., _)))
            }
            Message::GameChosen(game) => game < GAMES.len(),
            _ => true,
        }
    }

    pub fn update(&mut self, message: Message, progress: &mut Stored<Progress>) -> Option<Action> {
        self.needs_date = true;
        match message {
            Message::Played(cell) => {
                self.attempt.exercise.play(cell);
                self.note_any_result(progress);
            }
            Message::TryAgain => self.take_back(progress),
            Message::ShowMe => return self.give_up(progress),
            Message::ShowWhy => {
                let Exercise { game, refutation: Some(Refutation::Loses(_, line)), .. } =
                    &self.attempt.exercise
                else {
                    return None;
                };
                let before = game.rewound_to(game.moves().len() - 1);
                return Demonstration::new(&before, line).map(Action::Demonstrate);
            }
            Message::Next => self.open_next(self.attempt.puzzle.game_index(), progress),
            Message::GameChosen(game) => self.open_next(game, progress),
            Message::Picked(number) => {
                self.open(self.list.get(number)?.clone());
                progress.edit().game = self.attempt.puzzle.game_index();
                return Some(Action::Picked);
            }
            Message::Today => self.wants_todays = true,
            Message::SendResult => return Some(Action::SendResult),
        }
        None
    }

    pub fn jobs(&self) -> Vec<(Purpose, Job)> {
        let (attempt, left) = (&self.attempt, self.attempt.exercise.moves_left());
        let ask =
            |purpose, question| Some((purpose, Job::Ask(question, attempt.exercise.game.clone())));
        let for_the_attempt = match (attempt.exercise.stage(), attempt.puzzle.task) {
            _ if self.has_failed => None,
            _ if self.answer.is_some() => Some((Purpose::BeforeAnswer, Job::Wait(REPLY_MILLIS))),
            (Stage::Checking, Task::Win(_)) => ask(Purpose::Answer, Question::Defend(left)),
            (Stage::Checking, Task::Defend) => {
                ask(Purpose::Answer, Question::Win(MAX_PUZZLE_MOVES))
            }
            _ if self.wants_solution => ask(Purpose::Solution, Question::Win(left)),
            _ => None,
        };
        let for_the_date = self.needs_date.then_some((Purpose::Date, Job::ReadDate));
        for_the_date.into_iter().chain(for_the_attempt).collect()
    }

    pub fn handle_reply(
        &mut self,
        purpose: Purpose,
        reply: Reply,
        progress: &mut Stored<Progress>,
    ) -> Option<Action> {
        match (purpose, reply) {
            (Purpose::Date, Reply::Date(today)) => self.learn_date(today),
            (Purpose::Date | Purpose::List, _) => self.needs_date = false,
            (Purpose::Answer, Reply::Engine(answer)) => self.answer = Some(answer),
            (Purpose::BeforeAnswer, _) => return self.play_the_answer(progress),
            (Purpose::Solution, Reply::Engine(Answer::Win(win))) => {
                self.wants_solution = false;
                return Demonstration::new(&self.attempt.exercise.game, &win.line)
                    .map(Action::Demonstrate);
            }
            (Purpose::Answer | Purpose::Solution, _) => {
                (self.has_failed, self.wants_solution) = (true, false);
            }
        }
        None
    }

    fn play_the_answer(&mut self, progress: &mut Stored<Progress>) -> Option<Action> {
        match self.answer.take()? {
            Answer::Defend(defence) => self.attempt.defend(defence),
            Answer::Win(win) => self.attempt.refute_defence(win),
            _ => self.has_failed = true,
        }
        self.note_any_result(progress);
        self.wants_solution.then(|| self.give_up(progress))?
    }

    /// Starts `Show me`. A move that is being checked is answered first, so a right move still
    /// counts.
    fn give_up(&mut self, progress: &mut Stored<Progress>) -> Option<Action> {
        (self.wants_solution, self.has_failed) = (true, false);
        match self.attempt.exercise.stage() {
            Stage::Checking => return None,
            Stage::Solved => self.attempt.exercise.restart(),
            Stage::Solving | Stage::InDoubt | Stage::Refuted => {
                self.take_back(progress);
                progress.edit().note_miss(&self.attempt.puzzle, self.now);
                self.day(progress).into_iter().for_each(|day| day.was_shown = true);
            }
        }
        let Puzzle { game, task: Task::Defend, answer, .. } = &self.attempt.puzzle else {
            return None;
        };
        self.wants_solution = false;
        Demonstration::new(game, &[*answer]).map(Action::Demonstrate)
    }

    fn take_back(&mut self, progress: &mut Stored<Progress>) {
        if self.attempt.exercise.stage() == Stage::InDoubt {
            self.note_wrong_try(progress);
        }
        self.attempt.exercise.take_back();
        self.has_failed = false;
    }

    fn note_any_result(&self, progress: &mut Stored<Progress>) {
        match self.attempt.exercise.stage() {
            Stage::Solved => {
                progress.edit().note_solve(&self.attempt.puzzle, self.now);
                self.day(progress).into_iter().for_each(Day::note_solve);
            }
            Stage::Refuted => self.note_wrong_try(progress),
            Stage::Solving | Stage::InDoubt | Stage::Checking => {}
        }
    }

    fn note_wrong_try(&self, progress: &mut Stored<Progress>) {
        progress.edit().note_miss(&self.attempt.puzzle, self.now);
        let played =
            moves::write(self.attempt.exercise.game.shape(), self.attempt.exercise.played());
        self.day(progress).into_iter().for_each(|day| day.note_wrong_try(checksum(&played)));
    }

    /// The result of the day that the attempt belongs to, unless that day is already solved.
    fn day<'a>(&self, progress: &'a mut Stored<Progress>) -> Option<&'a mut Day> {
        progress.edit().days.unsolved_mut(self.attempt.date?)
    }

    /// Takes the date. Today's puzzle counts for the day however it was opened, even by a friend's
    /// link.
    fn learn_date(&mut self, today: usize) {
        (self.today, self.needs_date) = (Some(today), false);
        let Some(todays) = of_the_day(&self.list, today).cloned() else { return };
        let number = todays.number;
        if std::mem::take(&mut self.wants_todays) && self.attempt.date != Some(today) {
            self.open(todays);
        }
        if self.attempt.puzzle.number == number {
            self.attempt.date = Some(today);
        }
    }

    fn open_next(&mut self, game: usize, progress: &mut Stored<Progress>) {
        progress.edit().game = game;
        self.seen.push(self.attempt.puzzle.number);
        if let Some(next) = progress.next(&self.list, &self.seen).cloned() {
            self.open(next);
        }
        // A missed puzzle comes back by its own countdown, so it need not count as seen.
        self.seen.retain(|&number| !progress.is_waiting(number));
    }

    fn open(&mut self, puzzle: Puzzle) {
        self.attempt = Attempt::new(puzzle);
        (self.answer, self.has_failed) = (None, false);
        (self.wants_todays, self.wants_solution) = (false, false);
    }
}
