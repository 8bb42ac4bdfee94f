//! Going from one place or sheet to another. Only this file changes where the player is.

use super::chooser::Choice;
use super::effect::{Effect, Focus};
use super::friend::{Match, OpenMatch, Record};
use super::message::Navigation;
use super::model::Model;
use super::notices::Notice;
use super::place::Place;
use super::puzzle::Puzzles;
use super::review::{Review, Source};
use super::screen::Players;
use super::sheet::Sheet;
use super::{play, review};
use crate::rules::{Game, Mark};

impl Model {
    pub(super) fn navigate(&mut self, message: Navigation) -> Option<Effect> {
        match message {
            Navigation::Chosen(choice) => return self.choose(choice),
            Navigation::MatchIdMade(id) => {
                self.open_match(Record::new(Match::new(id, self.game().shape()), Mark::X));
                self.sheet = Some(Sheet::Invite);
            }
            Navigation::Leave => {
                self.go_to(Place::Play);
                return Some(Effect::Focus(Focus::Board));
            }
            Navigation::ToggleSheet(sheet) => self.toggle_sheet(sheet),
            Navigation::LeaveSheet => self.sheet = None,
            Navigation::Escape if self.sheet.is_none() => {
                if self.board.demonstration.take().is_none() {
                    return self.update_review(review::Message::Close);
                }
            }
            Navigation::CloseSheet | Navigation::Escape => {
                return self.sheet.take().map(|sheet| Effect::Focus(Focus::OpenerOf(sheet)));
            }
        }
        None
    }

    fn choose(&mut self, choice: Choice) -> Option<Effect> {
        self.sheet = None;
        match choice {
            Choice::Board(shape) => {
                self.go_to(Place::Play);
                self.play.update(play::Message::BoardChosen(shape));
            }
            Choice::Custom => {
                self.go_to(Place::Play);
                self.sheet = Some(Sheet::Custom);
            }
            Choice::Puzzles => self.go_to(Place::Puzzles(Puzzles::Loading(None))),
            Choice::Invite => return Some(Effect::MakeMatchId),
            Choice::Match(id) => self.resume_match(&id),
        }
        None
    }

    pub(super) fn toggle_sheet(&mut self, sheet: Sheet) {
        self.sheet = (self.sheet != Some(sheet)).then_some(sheet);
    }

    pub(super) fn close_sheet_if(&mut self, sheet: Sheet) {
        self.sheet.take_if(|open| *open == sheet);
    }

    pub(super) fn open_review(&mut self, game: Game, players: Players, source: Source) -> Effect {
        let review = Review::new(game, players, source, self.last_review.take());
        self.go_to(Place::Review(Box::new(review)));
        self.sheet = None;
        Effect::Focus(Focus::ReviewSteps)
    }

    pub(super) fn resume_match(&mut self, id: &str) {
        match self.matches.find(id) {
            Some(record) => self.open_match(record.clone()),
            None => self.go_to(Place::Play),
        }
    }

    pub(super) fn open_match(&mut self, record: Record) {
        let open = OpenMatch::new(record, self.browser.has_relay, &mut self.matches);
        self.go_to(Place::Match(Box::new(open)));
    }

    pub(super) fn go_to(&mut self, place: Place) {
        let was_in_a_match = is_in_a_match(&self.place);
        match std::mem::replace(&mut self.place, place) {
            Place::Play if self.place == Place::Play => {}
            Place::Play => self.play.leave(),
            Place::Review(review) => {
                self.last_review = Some(review.findings);
                self.play.forget_advice();
            }
            Place::Match(_) => {}
            Place::Puzzles(_) => self.solved.edit().open = None,
        }
        if was_in_a_match && !is_in_a_match(&self.place) {
            self.matches.edit().is_first_open = false;
        }
        self.board.demonstration = None;
        self.notices.dismiss(&Notice::NoPuzzles);
    }
}

/// A reload in the review of a match's game returns to the match.
fn is_in_a_match(place: &Place) -> bool {
    let reviews_one = |review: &Review| matches!(review.source, Source::Match(_));
    place.open_match().is_some() || place.review().is_some_and(reviews_one)
}
