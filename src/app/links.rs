//! Finds out what a link, a pasted text or a file holds, and hands it to the feature that it is for.

use super::effect::Effect;
use super::model::Model;
use super::my_games::Entry;
use super::notices::{LinkError, Notice};
use super::place::Place;
use super::puzzle::{self, Puzzles};
use super::review::Source;
use super::screen::{Opponents, PlayedGame};
use super::sheet::Sheet;
use super::storage::checksum;
use super::{friend, play};
use crate::engine::Rank;
use crate::formats::fragment;
use crate::formats::link::{self, Extras, Link};
use crate::formats::records::{self, Opened, RecordError};
use crate::rules::{ByMark, Mark};
use crate::series::{Player, Seat};

impl Model {
    /// Takes the fragment of the address or, with its `?`, the query.
    pub(super) fn open_address(&mut self, part: &str) -> Option<Effect> {
        let is_query = part.starts_with('?');
        if is_query && !fragment::names_a_game(part) {
            return None;
        }
        match self.open_link_or_list(part) {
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

    /// Takes a text that was pasted, or a file's.
    pub(super) fn open_from_elsewhere(
        &mut self,
        text: Result<String, RecordError>,
    ) -> Option<Effect> {
        self.notices.dismiss_those_about_a_last_try();
        let opened = text.map_err(LinkError::from).and_then(|text| {
            if records::may_be_a_link(&text) && self.open_link(fragment::within(&text))? {
                self.sheet = None;
                return Ok(None);
            }
            Ok(self.open_record(records::read(&text, self.game().shape())?))
        });
        opened.unwrap_or_else(|error| {
            // A file can be dropped anywhere, and any other sheet would cover the alert.
            self.sheet.take_if(|sheet| !matches!(sheet, Sheet::Share | Sheet::OpenAGame));
            match self.sheet {
                Some(_) => self.notices.in_sheet = Some(Notice::BadMoves(error)),
                None => self.notices.show(Notice::BadMoves(error)),
            }
            None
        })
    }

    /// Opens a match, a game or a puzzle, and returns whether it was any of them.
    fn open_link(&mut self, text: &str) -> Result<bool, LinkError> {
        if let Some((state, side)) = friend::text::read_link(text)? {
            self.open_linked_match(state, side)?;
        } else if let Some((link, extras)) = link::read_with_extras(text)? {
            self.open_linked_game(link, extras);
        } else if let Some(number) = puzzle::link::read(text) {
            let number = number.map_err(LinkError::Puzzle)?;
            self.go_to(Place::Puzzles(Puzzles::Loading(number.to_string())));
            self.sheet = None;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// The same for a fragment, which may also be a bare list of moves.
    fn open_link_or_list(&mut self, text: &str) -> Result<bool, LinkError> {
        let is_a_link = self.open_link(text)?;
        let is_a_list = !is_a_link && !text.starts_with('?') && records::begins_with_a_move(text);
        if is_a_list {
            let game = records::read(text, self.game().shape())?.game;
            let players = ByMark::new(Player::Human, Player::Human);
            self.open_linked_game(Link { game, players }, Extras::default());
        }
        Ok(is_a_link || is_a_list)
    }

    /// It is kept as a game between two people, and so counts in no record of the player's.
    fn open_record(
        &mut self,
        Opened { game, names, outcome, has_more_games }: Opened,
    ) -> Option<Effect> {
        // The same record, opened again, is the same entry.
        let id = checksum(&link::write_position(&game)).into();
        let opponents = Opponents::Seated(ByMark::new(Seat::HUMAN, Seat::HUMAN), Rank::HIGHEST);
        let played = PlayedGame { outcome, ..PlayedGame::new(id, &game, opponents, names) };
        self.my_games.keep([Entry::new(played.clone(), Some(self.browser.now))]);
        self.open_review(played, Source::Record { has_more_games })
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
