//! Going from one place to another: by the chooser, by a link, or into a review and back.

use super::chooser::Choice;
use super::effect::{Effect, Focus};
use super::model::{Mode, Model};
use super::notices::Notice;
use super::review::{Review, ReviewMessage, Subject};
use super::sheet::Sheet;
use crate::formats::link::{self, Link};
use crate::formats::match_text::{self, Fault};
use crate::formats::{fragment, record};
use crate::language::say;
use crate::rules::ByMark;
use crate::series::Player;

impl Model {
    pub(super) fn choose(&mut self, choice: Choice) -> Option<Effect> {
        self.sheet = None;
        match choice {
            Choice::Board(shape) => {
                self.mode = Mode::Playing;
                self.change_board(shape);
            }
            Choice::Custom => {
                (self.mode, self.sheet) = (Mode::Playing, Some(Sheet::Custom));
                return None;
            }
            Choice::Puzzles => self.mode = Mode::LoadingPuzzles(None),
            Choice::Invite => return Some(Effect::MakeMatchId),
            Choice::Match(id) => self.resume_match(&id),
        }
        None
    }

    pub(super) fn leave(&mut self) -> Effect {
        self.mode = Mode::Playing;
        Effect::Focus(Focus::Board)
    }

    /// Takes the fragment of the address or, with its `?`, the query.
    pub(super) fn open_link(&mut self, part: &str) -> Option<Effect> {
        let is_query = part.starts_with('?');
        if is_query && !fragment::names_a_game(part) {
            return None;
        }
        match self.open(part, !is_query && record::begins_with_a_move(part)) {
            Ok(false) => return None,
            Ok(true) => self.notices.dismiss_bad_link(),
            Err(Fault::Illegal(cause)) => self.notices.show(Notice::BadLink(cause)),
            Err(Fault::Newer) => {
                self.notices.show(Notice::NewerMatch);
                // It stays in the address bar, for the newer version to open.
                return None;
            }
        }
        Some(if is_query { Effect::ClearQuery } else { Effect::ClearAddress })
    }

    pub(super) fn open_moves(&mut self) {
        let text = self.paste.text.clone();
        let after =
            |sign| Some(text.split_once(sign).filter(|(before, _)| before.contains("://"))?.1);
        let query = after('?')
            .filter(|query| fragment::names_a_game(query.split('#').next().unwrap_or("")));
        match self.open(query.or(after('#')).unwrap_or(&text), true) {
            Ok(_) => self.sheet = None,
            Err(Fault::Illegal(cause)) => {
                self.paste.fault = Some(say("alert.bad-moves", &[("cause", &cause)]))
            }
            Err(Fault::Newer) => self.paste.fault = Some(Notice::NewerMatch.text()),
        }
    }

    /// Opens a match, a game or, if it `may_be_a_list`, bare moves. Returns whether it was any of them.
    fn open(&mut self, text: &str, may_be_a_list: bool) -> Result<bool, Fault> {
        if let Some((state, side)) = match_text::read_link(text)? {
            self.open_match_link(&state, side)?;
        } else if let Some((link, overlay)) = link::read_with_overlay(text)? {
            self.open_game_link(link);
            self.series.overlay = overlay.unwrap_or(self.series.overlay);
        } else if may_be_a_list {
            let game = record::read(text, self.series.game().shape())?;
            self.open_game_link(Link { game, players: ByMark::new(Player::Human, Player::Human) });
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    pub(super) fn open_review(&mut self) -> Effect {
        let (game, subject) = if let Some(record) = self.mode.record() {
            (record.shown().0.game, Subject::Match(Box::new(record.clone())))
        } else {
            let history = &self.series.history;
            let previous = history.previous_to_review();
            let round = previous.unwrap_or(&history.current);
            let seats = round.credited.unwrap_or(round.seats);
            (round.game.clone(), Subject::Own { seats, is_previous: previous.is_some() })
        };
        let review = Review::new(game, subject, self.last_review.take());
        (self.mode, self.sheet) = (Mode::Reviewing(review), None);
        Effect::Focus(Focus::ReviewSteps)
    }

    pub(super) fn update_review(&mut self, message: ReviewMessage) -> Option<Effect> {
        let Mode::Reviewing(review) = &mut self.mode else { return None };
        (review.at, review.stays_put) = (review.destination(message), true);
        self.demonstration = None;
        match (message, &review.subject) {
            (ReviewMessage::PlayFromHere, _) => {
                self.series.play_from(review.shown());
                (self.mode, self.suggestion) = (Mode::Playing, None);
                return Some(Effect::Focus(Focus::Board));
            }
            (ReviewMessage::Close, Subject::Own { .. }) => self.mode = Mode::Playing,
            (ReviewMessage::Close, Subject::Match(record)) => {
                let id = record.state.id.clone();
                self.resume_match(&id);
            }
            _ => return None,
        }
        Some(Effect::Focus(Focus::ReviewButton))
    }
}
