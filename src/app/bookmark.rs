//! The player's place in this tab as a line of text, so that a reload can return there.

use super::lesson::Lesson;
use super::model::Model;
use super::place::Place;
use super::puzzle::Puzzles;
use super::review::Bookmark;
use super::set_up::Editor;

impl Model {
    pub fn bookmark(&self) -> String {
        match &self.place {
            Place::Play => String::new(),
            Place::Review(review) => format!("review {}", Bookmark::write(review)),
            Place::Match(open) => format!("match {}", open.id()),
            Place::Puzzles(puzzles) => format!("puzzle {}", puzzles.bookmark()),
            Place::Lesson(lesson) => format!("lesson {}", lesson.bookmark()),
            Place::SetUp(editor) => format!("set-up {}", editor.bookmark()),
        }
    }

    /// Goes to a bookmark. If the bookmark cannot be followed, the player stays where they are.
    pub(super) fn return_to(&mut self, bookmark: &str) {
        match bookmark.split_once(' ') {
            Some(("review", rest)) => {
                if let Some(Bookmark { played, source, steps }) = Bookmark::read(rest) {
                    self.open_review(played, source);
                    for step in steps {
                        self.update_review(step);
                    }
                }
            }
            Some(("match", id)) => self.resume_match(id),
            Some(("puzzle", rest)) => self.go_to(Place::Puzzles(Puzzles::Loading(rest.into()))),
            Some(("lesson", rest)) => {
                if let Some(lesson) = Lesson::from_bookmark(rest) {
                    self.go_to(Place::Lesson(Box::new(lesson)));
                }
            }
            Some(("set-up", rest)) => {
                if let Some(editor) = Editor::from_bookmark(rest) {
                    self.go_to(Place::SetUp(Box::new(editor)));
                }
            }
            _ => {}
        }
    }
}
