//! The puzzles once their list has loaded: the current attempt, and moving on to another puzzle.

use super::daily::of_the_day;
use super::list::PuzzleList;
use super::position::{GAMES, Puzzle};
use super::progress::Progress;
use super::streak::Day;
use crate::app::board::Demonstration;
use crate::app::exercise::{self, Attempt, Idea};
use crate::app::jobs::{Job, Reply};
use crate::app::storage::Stored;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Attempt(exercise::Message),
    Next,
    /// Switch to the game with this index in [`GAMES`].
    GameChosen(usize),
    Picked(usize),
    Today,
    SendResult,
    /// Fetch the list again, after that has failed.
    Retry,
}

pub enum Action {
    Demonstrate(Demonstration),
    Picked,
    SendResult,
}

/// What a job is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    List,
    Date,
    Attempt,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSession {
    pub list: PuzzleList,
    pub puzzle: Puzzle,
    pub attempt: Attempt,
    /// The idea that a lesson has sent the player to practise.
    pub idea: Option<Idea>,
    pub today: Option<usize>,
    /// Whether the puzzle is today's, however it was opened: even by a friend's link.
    pub is_todays: bool,
    /// When the latest message came, in seconds since 1970.
    pub now: u64,
    /// Whether to read the date again. It is read after every step, as midnight may have passed.
    pub needs_date: bool,
    pub wants_todays: bool,
    /// The numbers of the puzzles that were left untried, so that skipping leads on.
    skipped: Vec<usize>,
}

impl PuzzleSession {
    pub fn new(list: PuzzleList, puzzle: Puzzle, idea: Option<Idea>, now: u64) -> Self {
        Self {
            list,
            attempt: puzzle.attempt(),
            skipped: Vec::new(),
            puzzle,
            idea,
            today: None,
            is_todays: false,
            now,
            needs_date: true,
            wants_todays: false,
        }
    }

    pub fn allows(&self, message: Message) -> bool {
        match message {
            Message::Attempt(message) => self.attempt.allows(message),
            Message::GameChosen(game) => game < GAMES.len(),
            Message::Retry => false,
            Message::Next | Message::Picked(_) | Message::Today | Message::SendResult => true,
        }
    }

    pub fn update(&mut self, message: Message, progress: &mut Stored<Progress>) -> Option<Action> {
        self.needs_date = true;
        match message {
            Message::Attempt(message) => {
                let action = self.attempt.update(message);
                return self.note(action, progress);
            }
            Message::Next => self.open_next(None, progress),
            Message::GameChosen(game) => self.open_next(Some(game), progress),
            Message::Picked(number) => {
                self.open(self.list.get(number)?.clone());
                return Some(Action::Picked);
            }
            Message::Today => self.wants_todays = true,
            Message::SendResult => return Some(Action::SendResult),
            Message::Retry => {}
        }
        None
    }

    pub fn jobs(&self) -> Vec<(Purpose, Job)> {
        let for_the_date = self.needs_date.then_some((Purpose::Date, Job::ReadDate));
        for_the_date
            .into_iter()
            .chain(self.attempt.job().map(|job| (Purpose::Attempt, job)))
            .collect()
    }

    pub fn handle_reply(
        &mut self,
        purpose: Purpose,
        reply: Reply,
        progress: &mut Stored<Progress>,
    ) -> Option<Action> {
        self.needs_date = purpose == Purpose::Attempt;
        match (purpose, reply) {
            (Purpose::Date, Reply::Date(today)) => self.learn_date(today, progress),
            (Purpose::Date | Purpose::List, _) => {}
            (Purpose::Attempt, reply) => {
                let action = self.attempt.handle_reply(reply);
                return self.note(action, progress);
            }
        }
        None
    }

    /// The puzzle's number, any idea, and the moves that have been made.
    pub fn bookmark(&self) -> String {
        format!(
            "{} {} {}",
            self.puzzle.number,
            self.idea.map_or("", Idea::id),
            self.attempt.bookmark()
        )
    }

    /// Enters a step of the attempt in the player's progress.
    fn note(
        &mut self,
        action: Option<exercise::Action>,
        progress: &mut Stored<Progress>,
    ) -> Option<Action> {
        if let Some(today) = self.today.filter(|_| self.is_todays) {
            progress.edit().daily_bookmark = format!("{today} {}", self.attempt.bookmark());
        }
        let (action, puzzle, now) = (action?, &self.puzzle, self.now);
        match action {
            exercise::Action::Solved => progress.edit().note_solve(puzzle, now),
            exercise::Action::Missed => {
                progress.edit().note_miss(puzzle, now);
                self.day(progress)?.note_wrong_try(now);
            }
            exercise::Action::Hinted => {
                progress.edit().note_hint(puzzle, now);
                self.day(progress)?.was_hinted = true;
            }
            exercise::Action::GaveUp(shown) => {
                progress.edit().note_miss(puzzle, now);
                self.day(progress).into_iter().for_each(|day| day.was_shown = true);
                return Some(Action::Demonstrate(shown));
            }
            exercise::Action::Demonstrate(shown) => return Some(Action::Demonstrate(shown)),
        }
        None
    }

    /// Today's result, if this is today's puzzle and the day is not yet solved.
    fn day<'a>(&self, progress: &'a mut Stored<Progress>) -> Option<&'a mut Day> {
        let today =
            self.today.filter(|&today| self.is_todays && progress.days.solved(today).is_none())?;
        progress.edit().days.unsolved_mut(today)
    }

    /// Takes the date. A day is solved only here, so that a puzzle left overnight does not count.
    fn learn_date(&mut self, today: usize, progress: &mut Stored<Progress>) {
        let Some(todays) = of_the_day(&self.list, today) else { return };
        let number = todays.number;
        if std::mem::take(&mut self.wants_todays) && self.puzzle.number != number {
            self.open(todays.clone());
        }
        let was_todays = std::mem::replace(&mut self.is_todays, self.puzzle.number == number);
        self.today = Some(today);
        let is_untouched =
            self.is_todays && !was_todays && self.attempt.exercise.played().is_empty();
        if let Some((date, moves)) = progress.daily_bookmark.split_once(' ')
            && is_untouched
            && date.parse() == Ok(today)
        {
            self.attempt.resume(moves);
        } else if self.attempt.is_solved() {
            self.day(progress).into_iter().for_each(Day::note_solve);
        }
    }

    /// Opens the next puzzle of a `chosen` game, or else one from the player's own games that is due,
    /// or else the next of this game.
    fn open_next(&mut self, chosen: Option<usize>, progress: &Progress) {
        let was_tried = self.attempt.is_solved() || progress.is_waiting(self.puzzle.number);
        self.skipped.push(self.puzzle.number);
        self.idea = self.idea.filter(|_| chosen.is_none());
        let own = progress.own.due(self.now).find(|own| !self.skipped.contains(&own.number));
        let game = chosen.unwrap_or(self.puzzle.game_index());
        let listed = || progress.next(&self.list, game, self.idea, &self.skipped);
        if let Some(next) =
            own.filter(|_| chosen.is_none() && self.idea.is_none()).or_else(listed).cloned()
        {
            self.open(next);
        }
        if was_tried {
            self.skipped.pop();
        }
    }

    fn open(&mut self, puzzle: Puzzle) {
        (self.attempt, self.puzzle) = (puzzle.attempt(), puzzle);
        (self.is_todays, self.wants_todays) = (false, false);
    }
}
