//! The toolbar of each place. It holds only the buttons that can act.

use super::message::{Message, Navigation};
use super::model::Model;
use super::place::Place;
use super::screen::Control;
use super::sheet::Sheet;
use super::{friend, play, puzzle, review};
use crate::series::Event;

impl Model {
    pub fn toolbar(&self) -> Vec<Control<Message>> {
        let mut tools = match &self.place {
            Place::Play if self.browser.is_embedded => {
                vec![Control::new("button.undo", Event::Undo)]
            }
            Place::Play => self.play_tools(),
            Place::Review(_) => review_tools(),
            Place::Match(_) => self.match_tools(),
            Place::Puzzles(_) => self.puzzle_tools(),
        };
        tools.retain(|tool| self.allows(&tool.sends));
        // Only one thing on a screen is what to do next, and a button beside the status comes first.
        if tools.iter().any(|tool| tool.is_primary)
            && self.status().actions.iter().any(|action| action.is_primary)
        {
            tools.iter_mut().for_each(|tool| tool.is_primary = false);
        }
        tools
    }

    fn play_tools(&self) -> Vec<Control<Message>> {
        let is_for_review = self.play.calls_for_a_review();
        let is_for_the_next = self.play.result_waits() && !is_for_review;
        vec![
            Control::new("button.undo", Event::Undo),
            Control::new("button.redo", Event::Redo),
            Control::new("button.hint", play::Message::Hint),
            Control::new("button.review", play::Message::Review).primary_if(is_for_review),
            Control::new("button.new-game", Event::NewGame).primary_if(is_for_the_next),
            share(),
        ]
    }

    fn match_tools(&self) -> Vec<Control<Message>> {
        let has_lost = self.result().is_some_and(|result| result.is_a_persons_loss);
        let is_for_review = has_lost
            && self.game().shape().is_gomoku()
            && self.allows(&friend::Message::Review.into());
        vec![
            Control::new("button.back", Navigation::Leave),
            Control::new("button.take-back", friend::Message::TakeBack),
            Control::new("button.resign", friend::Message::Resign),
            Control::new("button.review", friend::Message::Review).primary_if(is_for_review),
            Control::new("button.new-game", friend::Message::NextGame).primary_if(!is_for_review),
            share(),
        ]
    }

    fn puzzle_tools(&self) -> Vec<Control<Message>> {
        let is_solved = self.puzzles_view().is_some_and(|puzzles| puzzles.is_solved());
        vec![
            Control::new("button.back", Navigation::Leave),
            Control::new("button.show-me", puzzle::Message::ShowMe),
            Control::new("button.next-puzzle", puzzle::Message::Next).primary_if(is_solved),
            share(),
        ]
    }
}

fn review_tools() -> Vec<Control<Message>> {
    vec![
        Control::new("button.first-move", review::Message::First),
        Control::new("button.previous-move", review::Message::Previous),
        Control::new("button.next-move", review::Message::Next),
        Control::new("button.last-move", review::Message::Last),
        Control::new("button.play-from-here", review::Message::PlayFromHere).primary_if(true),
    ]
}

fn share() -> Control<Message> {
    Control::new("button.share", Navigation::OpenSheet(Sheet::Share))
}
