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
                let is_newer = error.is_newer();
                self.notices.show(Notice::for_link(error));
                // It stays in the address bar, for the newer version to open.
                if is_newer {
                    return None;
                }
            }
        }
        Some(if is_query { Effect::ClearQuery } else { Effect::ClearAddress })
    }

    pub(super) fn open_pasted(&mut self, text: &str) {
        match self.open(fragment::within(text), true) {
            Ok(_) => self.sheet = None,
            Err(error) => self.notices.in_sheet = Some(Notice::for_moves(error)),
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
        let record = self.matches.record_for(&state, side)?;
        if self.place.open_match().is_some_and(|open| open.record.is_same_match(&state)) {
            self.update_friend(friend::Message::LinkOpened(Box::new(state)));
        } else {
            self.open_match(record);
        }
        self.sheet = None;
        Ok(())
    }
}
