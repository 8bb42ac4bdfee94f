//! Which messages apply where.

use super::message::{MatchMessage, Message, OwnMessage, PuzzleMessage};
use super::model::{Mode, Model, Suggestion};
use crate::series::Event;

impl Model {
    /// Whether a message applies here and now. One that does not is dropped,
    /// and a button that would send it is dimmed.
    pub fn allows(&self, message: &Message) -> bool {
        match (&self.mode, message) {
            (Mode::Playing, Message::Own(own)) => match own {
                OwnMessage::Step(Event::Undo) => self.series.can_undo(),
                OwnMessage::Step(Event::Redo) => self.series.can_redo(),
                OwnMessage::Hint => self.is_persons_turn(),
                OwnMessage::BackToMyGame => self.suggestion == Some(Suggestion::BackToMyGame),
                _ => true,
            },
            (Mode::Playing, Message::OpenReview) => self.series.just_played().is_some(),
            (Mode::Reviewing(review), Message::Review(step)) => review.allows(*step),
            (Mode::Playing, Message::CallDraw) => self.series.can_call_draw(),
            (Mode::Match(visit), Message::CallDraw) => visit.record.can_call_draw(),
            (Mode::Playing | Mode::Match(_), Message::Renamed(..)) => true,
            (Mode::Match(visit), Message::Match(action)) => match action {
                MatchMessage::Resign => !visit.record.shows_a_result(),
                MatchMessage::NextGame => visit.record.shows_a_result(),
            },
            (Mode::Match(visit), Message::OpenReview) => {
                visit.record.shows_a_result() && !self.game().moves().is_empty()
            }
            (Mode::Puzzle(practice), Message::Puzzle(action)) => {
                *action != PuzzleMessage::TryAgain || practice.can_try_again()
            }
            (_, Message::ShowMe) => self.claimed_win().is_some(),
            (_, Message::Leave) => !self.is_in_own_games() && !self.is_reviewing(),
            (_, Message::Own(_) | Message::Match(_) | Message::Puzzle(_) | Message::Review(_)) => {
                false
            }
            (_, Message::OpenReview | Message::Renamed(..) | Message::CallDraw) => false,
            // An event can come from a board that has just been replaced.
            (
                _,
                Message::CellFocused(cell) | Message::CellChosen(cell) | Message::CellTouched(cell),
            ) => cell.index() < self.game().shape().area(),
            _ => true,
        }
    }
}
