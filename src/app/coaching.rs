//! What leads from one way of learning to another: from a lost game to the lessons, from a review to
//! puzzles, and from a lesson to its practice.

use super::chooser::Choice;
use super::effect::Effect;
use super::exercise::Idea;
use super::message::{Message, Navigation};
use super::model::Model;
use super::place::Place;
use super::play;
use super::puzzle::{Puzzles, game_index};
use super::review::Finding;
use super::screen::Status;
use crate::language::text;
use crate::rules::{Rule, Shape};
use crate::series::Event;

impl Model {
    /// Makes a puzzle of each mistake that the review on screen has found.
    pub(super) fn keep_findings(&mut self) {
        let Some(review) = self.place.review().filter(|review| review.is_at_a_pause()) else {
            return;
        };
        for Finding { game, aim, answer, idea, opponent } in review.findings(self.pieces()) {
            if !self.puzzle_progress.own.has(&game) {
                self.puzzle_progress.edit().own.add(game, &aim, answer, idea, opponent);
            }
        }
    }

    /// The id of the game on the board, if that is a lost game of gomoku.
    fn lost_game_of_gomoku(&self) -> Option<u64> {
        let is_lost = self.place == Place::Play
            && self.game().shape().is_gomoku()
            && self.play.calls_for_a_review();
        (is_lost && !self.browser.is_embedded).then(|| self.play.series().round().id)
    }

    pub(super) fn offer_lessons_once(&mut self) {
        if self.course.is_unknown_to_the_player()
            && let Some(id) = self.lost_game_of_gomoku()
        {
            (self.course.edit().was_offered, self.lessons_offered_at) = (true, Some(id));
        }
    }

    pub(super) fn add_offer_of_lessons(&self, status: &mut Status<Message>) {
        if self.lessons_offered_at.is_some()
            && self.lessons_offered_at == self.lost_game_of_gomoku()
        {
            status.help = text("lesson.offer").into();
            status.offer("games.lessons", Navigation::Chosen(Choice::Lessons).into());
        }
    }

    /// Opens puzzles on an idea or, if no puzzle can have that idea, a game in which to try it.
    pub(super) fn practise(&mut self, idea: Idea) -> Option<Effect> {
        let rule = match idea {
            Idea::FirstMoves => None,
            Idea::Forbidden | Idea::Trap => Some(Rule::Renju),
            _ => {
                let game = if idea.is_of_gomoku() { Shape::GOMOKU } else { Shape::TIC_TAC_TOE };
                self.go_to(Place::Puzzles(Puzzles::next_of(game_index(game), Some(idea))));
                return None;
            }
        };
        self.navigate(Navigation::Chosen(Choice::Board(Shape::GOMOKU)));
        self.update_play(play::Message::Step(Event::RuleChosen(rule?)))
    }
}
