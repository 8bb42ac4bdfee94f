//! Finds out what a link or a pasted text holds, and hands it to the feature that it is for.

use super::effect::Effect;
use super::model::Model;
use super::notices::{LinkError, Notice};
use super::place::Place;
use super::{friend, play};
use crate::formats::link::{self, Extras, Link};
use crate::formats::{fragment, record};
use crate::rules::{ByMark, Mark};
use crate::series::Player;

impl Model {
    /// Takes the fragment of the address or, with its `?`, the query.
    pub(super) fn open_address(&mut self, part: &str) -> Option<Effect> {
        let is_query = part.starts_with('?');
        if is_query && !fragment::names_a_game(part) {
            return None;
        }
        match self.open(part, !is_query && record::begins_with_a_move(part)) {
            Ok(false) => return None,
            Ok(true) => self.notices.dismiss_those_about_a_last_try(),
            Err(error) => {
                let can_be_opened_later = error.can_be_opened_later();
                self.notices.show(Notice::BadLink(error));
                // It stays in the address bar, for a reload to open.
                if can_be_opened_later {
                    return None;
                }
            }
        }
        Some(if is_query { Effect::ClearQuery } else { Effect::SetAddress(self.address()) })
    }

    pub(super) fn open_pasted(&mut self, text: &str) {
        match self.open(fragment::within(text), true) {
            Ok(_) => self.sheet = None,
            Err(error) => self.notices.in_sheet = Some(Notice::BadMoves(error)),
        }
    }

    /// Opens a match, a game or, if it `may_be_a_list`, bare moves. Returns whether it was any of them.
    fn open(&mut self, text: &str, may_be_a_list: bool) -> Result<bool, LinkError> {
        if let Some((state, side)) = friend::text::read_link(text)? {
            self.open_linked_match(state, side)?;
        } else if let Some((link, extras)) = link::read_with_extras(text)? {
            self.open_linked_game(link, extras);
        } else if may_be_a_list {
            let game = record::read(text, self.play.series().game().shape())?;
            let players = ByMark::new(Player::Human, Player::Human);
            self.open_linked_game(Link { game, players }, Extras::default());
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn open_linked_game(&mut self, link: Link, extras: Extras) {
        self.go_to(Place::Play);
        self.play.update(play::Message::LinkOpened(link, extras));
    }

    fn open_linked_match(&mut self, state: friend::Match, side: Mark) -> Result<(), LinkError> {
        let is_news =
            self.matches.find(&state.id).is_none_or(|it| state.has_moved_on_from(&it.state));
        self.matches.take_link(&state, side, self.browser.now)?;
        self.resume_match(&state.id);
        self.follow_with_the_match();
        if let Some(open) = self.place.open_match_mut().filter(|_| !is_news) {
            open.remark_on_link(&state, side);
        }
        self.sheet = None;
        Ok(())
    }
}
