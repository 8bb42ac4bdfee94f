//! The player's way through the lessons.

use crate::app::exercise::Idea;
use crate::app::storage::{Reader, Writer};
use crate::language::{say, text};

pub const COUNT: usize = 14;

/// The idea of each lesson, in order.
pub fn lessons() -> impl Iterator<Item = Idea> {
    Idea::all().take(COUNT)
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Course {
    is_done: [bool; COUNT],
    /// Whether a lost game has led to the offer of the lessons, which happens only once.
    pub was_offered: bool,
}

impl Course {
    pub const fn has_done(&self, lesson: Idea) -> bool {
        self.is_done[lesson as usize]
    }

    pub const fn note_done(&mut self, lesson: Idea) {
        self.is_done[lesson as usize] = true;
    }

    pub fn has_begun(&self) -> bool {
        self.is_done.contains(&true)
    }

    pub fn is_unknown_to_the_player(&self) -> bool {
        *self == Self::default()
    }

    /// Such as "5 of 14".
    pub fn count(&self) -> String {
        let done = lessons().filter(|&lesson| self.has_done(lesson)).count();
        say("lesson.count", &[("number", &done), ("total", &COUNT)])
    }

    /// The line under `Lessons` in the chooser.
    pub fn summary(&self) -> String {
        match lessons().find(|&lesson| !self.has_done(lesson)) {
            Some(next) => say("lesson.next", &[("idea", &next.name())]),
            None => text("lesson.all-done").into(),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        lessons()
            .filter(|&lesson| other.has_done(lesson))
            .for_each(|lesson| self.note_done(lesson));
        self.was_offered |= other.was_offered;
    }

    pub fn write(&self, writer: &mut Writer) {
        lessons()
            .filter(|&lesson| self.has_done(lesson))
            .for_each(|lesson| writer.line("done", lesson.id()));
        writer.line("offered", self.was_offered);
    }

    pub fn read(reader: &mut Reader) -> Self {
        let mut course = Self { was_offered: reader.flag("offered"), ..Self::default() };
        reader.all("done", with_id).into_iter().for_each(|lesson| course.note_done(lesson));
        course
    }
}

pub fn with_id(id: &str) -> Option<Idea> {
    lessons().find(|lesson| lesson.id() == id)
}
