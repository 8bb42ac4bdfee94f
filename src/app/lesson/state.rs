//! A lesson while it is on screen.

use super::course::{Course, lessons, with_id};
use super::task::{LessonTask, Script};
use crate::app::board::Demonstration;
use crate::app::exercise::{self, Attempt, Idea};
use crate::app::jobs::{Job, Reply};
use crate::app::storage::Stored;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Attempt(exercise::Message),
    NextTask,
    NextLesson,
    Practise,
    /// Fetch the lesson again, after that has failed.
    Retry,
}

pub enum Action {
    Demonstrate(Demonstration),
    /// A new task is on the board.
    Moved,
    Practise(Idea),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub idea: Idea,
    /// The index of the task on the board.
    pub(super) at: usize,
    /// The files that have come: that of the tasks, and then that of the words.
    files: Vec<String>,
    has_failed: bool,
    /// The moves to replay once the files have come.
    kept_moves: String,
    pub(super) open: Option<(Script, Attempt)>,
    /// The bookmark of the review that the lesson was opened from, if any.
    pub way_back: String,
}

impl Lesson {
    pub const fn new(idea: Idea, way_back: String) -> Self {
        Self {
            idea,
            at: 0,
            files: Vec::new(),
            has_failed: false,
            kept_moves: String::new(),
            open: None,
            way_back,
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        self.open.as_ref().map(|(_, attempt)| attempt)
    }

    /// How many tasks are solved, and how many there are.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let (script, attempt) = self.open.as_ref()?;
        Some((self.at + usize::from(attempt.is_solved()), script.tasks.len()))
    }

    pub fn is_finished(&self) -> bool {
        self.progress().is_some_and(|(solved, total)| solved == total)
    }

    fn next_lesson(&self) -> Option<Idea> {
        lessons().nth(self.idea as usize + 1)
    }

    pub fn allows(&self, message: Message) -> bool {
        let is_solved = self.attempt().is_some_and(Attempt::is_solved);
        match message {
            Message::Attempt(message) => {
                !is_solved && self.attempt().is_some_and(|attempt| attempt.allows(message))
            }
            Message::NextTask => is_solved && !self.is_finished(),
            Message::NextLesson => self.is_finished() && self.next_lesson().is_some(),
            Message::Practise => self.is_finished(),
            Message::Retry => self.has_failed,
        }
    }

    pub fn update(&mut self, message: Message, course: &mut Stored<Course>) -> Option<Action> {
        match message {
            Message::Attempt(message) => {
                let action = self.open.as_mut()?.1.update(message);
                return self.follow(action, course);
            }
            Message::NextTask => self.at += 1,
            Message::NextLesson => (self.idea, self.at) = (self.next_lesson()?, 0),
            Message::Practise => return Some(Action::Practise(self.idea)),
            Message::Retry => self.has_failed = false,
        }
        self.begin_task();
        Some(Action::Moved)
    }

    /// The job that should be running. The words are fetched in the language with this tag.
    pub fn job(&self, language: &str) -> Option<Job> {
        match self.attempt() {
            Some(attempt) => attempt.job(),
            None if self.has_failed => None,
            None => Some(Job::Fetch(format!(
                "lessons/{}.txt",
                if self.files.is_empty() { "tasks" } else { language }
            ))),
        }
    }

    pub fn handle_reply(&mut self, reply: Reply, course: &mut Stored<Course>) -> Option<Action> {
        match (&mut self.open, reply) {
            (Some((_, attempt)), reply) => {
                let action = attempt.handle_reply(reply);
                return self.follow(action, course);
            }
            (None, Reply::Fetched(file)) => self.files.push(file),
            (None, _) => self.has_failed = true,
        }
        self.begin_task();
        None
    }

    /// Puts the current task on the board, if the files have come.
    fn begin_task(&mut self) {
        let [tasks, words] = &self.files[..] else { return };
        self.open = Script::read(self.idea, tasks, words).map(|script| {
            self.at = self.at.min(script.tasks.len() - 1);
            let LessonTask { game, aim, .. } = script.tasks[self.at].clone();
            let mut attempt = Attempt::new(game, aim, self.idea);
            attempt.resume(&std::mem::take(&mut self.kept_moves));
            (script, attempt)
        });
        if self.open.is_none() {
            (self.files, self.has_failed) = (Vec::new(), true);
        }
        self.guide();
    }

    /// The first task shows the idea, so each of its moves is marked.
    fn guide(&mut self) {
        if let Some((_, attempt)) =
            self.open.as_mut().filter(|(_, attempt)| self.at == 0 && attempt.awaits_a_move())
        {
            attempt.mark_the_answer();
        }
    }

    fn follow(
        &mut self,
        action: Option<exercise::Action>,
        course: &mut Stored<Course>,
    ) -> Option<Action> {
        self.guide();
        if self.is_finished() {
            course.edit().note_done(self.idea);
        }
        match action? {
            exercise::Action::GaveUp(shown) | exercise::Action::Demonstrate(shown) => {
                Some(Action::Demonstrate(shown))
            }
            exercise::Action::Solved | exercise::Action::Missed | exercise::Action::Hinted => None,
        }
    }

    pub fn bookmark(&self) -> String {
        let moves = self.attempt().map_or_else(|| self.kept_moves.clone(), Attempt::bookmark);
        format!("{} {} {moves} {}", self.idea.id(), self.at, self.way_back)
    }

    pub fn from_bookmark(bookmark: &str) -> Option<Self> {
        let mut words = bookmark.splitn(4, ' ');
        let (idea, at) = (with_id(words.next()?)?, words.next()?.parse().ok()?);
        Some(Self { at, kept_moves: words.next()?.into(), ..Self::new(idea, words.next()?.into()) })
    }
}
