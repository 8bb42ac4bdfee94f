//! The toolbar of each place. It holds only the buttons that can act.

use super::message::{Message, Navigation};
use super::model::Model;
use super::place::Place;
use super::review::Review;
use super::screen::Control;
use super::sheet::Sheet;
use super::{exercise, friend, lesson, play, puzzle, review, set_up};
use crate::series::Event;

impl Model {
    pub fn toolbar(&self) -> Vec<Control<Message>> {
        let mut tools = match &self.place {
            Place::Play if self.browser.is_embedded => {
                vec![Control::new("button.undo", Event::Undo)]
            }
            Place::Play => self.play_tools(),
            Place::Review(review) => review_tools(review),
            Place::Match(_) => self.match_tools(),
            Place::Puzzles(_) => self.puzzle_tools(),
            Place::Lesson(_) => vec![
                Control::new("button.hint", lesson::Message::Attempt(exercise::Message::Hint)),
                Control::new("button.show-me", lesson::Message::Attempt(exercise::Message::ShowMe)),
                Control::new("button.next-task", lesson::Message::NextTask).primary_if(true),
                Control::new("button.practise", lesson::Message::Practise),
                Control::new("button.next-lesson", lesson::Message::NextLesson).primary_if(true),
            ],
            Place::SetUp(_) => vec![
                Control::new("button.back", Navigation::Leave),
                Control::new("button.undo", set_up::Message::Undo),
                Control::new("button.analyse", set_up::Message::Analyse).primary_if(true),
                Control::new("button.play-from-here", set_up::Message::Play),
            ],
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

    /// The buttons that stand under `Analyse`. A large screen shows the last two even while that is closed.
    pub fn analysis_tools(&self) -> Vec<Control<Message>> {
        let is_open = self.place.review().is_some_and(Review::shows_analysis);
        let mut tools = vec![
            Control::new("button.first-move", review::Message::First),
            Control::new("button.last-move", review::Message::Last),
            Control::new("button.think-longer", review::Message::ThinkLonger),
        ];
        tools.retain(|_| is_open);
        tools.extend([
            Control::new("button.play-from-here", review::Message::PlayFromHere),
            share(),
        ]);
        tools.retain(|tool| self.allows(&tool.sends));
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
            Control::new("button.hint", puzzle::Message::Attempt(exercise::Message::Hint)),
            Control::new("button.show-me", puzzle::Message::Attempt(exercise::Message::ShowMe)),
            Control::new("button.next-puzzle", puzzle::Message::Next).primary_if(is_solved),
            share(),
        ]
    }
}

fn review_tools(review: &Review) -> Vec<Control<Message>> {
    let is_done_here = review.has_solved()
        || !review.is_practising() && !review.allows(review::Message::FindBetter);
    vec![
        Control::new("button.previous-move", review::Message::Previous),
        Control::new("button.next-move", review::Message::Next),
        Control::new("button.back-to-game", review::Message::BackToTheGame),
        Control::new("button.find-better", review::Message::FindBetter).primary_if(true),
        Control::new("button.show-me", review::Message::ShowTheAnswer),
        Control::new("button.next-moment", review::Message::NextMoment).primary_if(is_done_here),
    ]
}

fn share() -> Control<Message> {
    Control::new("button.share", Navigation::OpenSheet(Sheet::Share))
}
