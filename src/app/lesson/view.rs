//! What a lesson shows.

use super::course::COUNT;
use super::link;
use super::state::{Lesson, Message};
use crate::app::board::{PieceSet, Pieces, Scene, ShownResult};
use crate::app::exercise::{Attempt, goal};
use crate::app::screen::{Heading, Screen, SharedLink, Status};
use crate::language::{say, text};
use crate::rules::{Game, Mark, Shape};
use crate::series::GameRecord;

impl Screen for Lesson {
    fn game(&self) -> Game {
        let board = Shape::new(9, 9, 5)
            .ok()
            .filter(|_| self.idea.is_of_gomoku())
            .unwrap_or(Shape::TIC_TAC_TOE);
        self.attempt()
            .map_or_else(|| Game::new(board, Mark::X), |attempt| attempt.exercise.game.clone())
    }

    fn scene(&self) -> Scene {
        let Some(attempt) = self.attempt() else { return Scene::plain(self.game()) };
        let has_moved = !attempt.exercise.played().is_empty();
        let scene = attempt.scene(has_moved);
        // A lesson's first words point to the mark, and name no cell.
        Scene { names_a_cell: scene.names_a_cell && (has_moved || self.at > 0), ..scene }
    }

    fn heading(&self, _: Pieces) -> Heading {
        let detail =
            say("lesson.numbered", &[("number", &(self.idea as usize + 1)), ("total", &COUNT)]);
        Heading { title: self.idea.name(), detail }
    }

    fn result(&self) -> Option<ShownResult> {
        self.attempt()?.shown_result()
    }

    fn is_persons_turn(&self) -> bool {
        self.attempt().is_some_and(Attempt::awaits_a_move)
    }

    fn lacks_advice(&self) -> bool {
        self.attempt().is_some_and(|attempt| attempt.has_failed)
    }

    fn link(&self, _: PieceSet) -> Option<SharedLink> {
        Some(SharedLink::new(link::write(self.idea), String::new()))
    }

    fn played(&self) -> Option<GameRecord> {
        None
    }
}

impl Lesson {
    pub fn status(&self, pieces: Pieces) -> Status<Message> {
        let Some((script, attempt)) = &self.open else {
            return Status::loading(self.allows(Message::Retry).then_some(Message::Retry));
        };
        let task = &script.tasks[self.at];
        let hint = attempt.hint_in_words().filter(|_| self.at > 0);
        let words = hint.map_or(task.words.clone(), |hint| format!("{} {hint}", task.words));
        let mut status = attempt.status(goal(&task.aim), words, pieces).map(Message::Attempt);
        if self.is_finished() {
            status.help = text("lesson.finished").into();
        } else if attempt.is_solved() && self.at == 0 {
            status.help.clone_from(&script.naming);
        }
        status
    }
}
