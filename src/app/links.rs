//! Finds out what a link, a pasted text or a file holds, and hands it to the feature that it is for.

use super::effect::Effect;
use super::model::Model;
use super::notices::{LinkError, Notice};
use super::place::Place;
use super::puzzle::{self, Puzzles};
use super::review::Source;
use super::sheet::Sheet;
use super::storage::{Change, GameLine, checksum};
use super::{friend, play};
use crate::formats::fragment;
use crate::formats::link::{self, Link};
use crate::formats::records::{self, OpenedRecord, RecordError};
use crate::rules::Mark;
use crate::series::{GameRecord, Origin};

impl Model {
    /// Opens the address's fragment or, if `part` begins with `?`, its query.
    pub(super) fn open_address(&mut self, part: &str) -> Option<Effect> {
        let is_query = part.starts_with('?');
        if is_query && !fragment::names_a_game(part) {
            return None;
        }
        match self.open_link_or_list(part) {
            Ok(false) => return None,
            Ok(true) => self.notices.dismiss_failed_opening(),
            Err(error) => {
                // A sheet would cover the alert.
                self.sheet = None;
                let can_be_opened_later = error.can_be_opened_later();
                self.notices.show(Notice::BadLink(error));
                // Leave the link in the address bar, for a reload to open.
                if can_be_opened_later {
                    return None;
                }
            }
        }
        Some(if is_query { Effect::ClearQuery } else { Effect::SetAddress(self.address()) })
    }

    /// Opens pasted text, or the text of a file.
    pub(super) fn open_from_elsewhere(
        &mut self,
        text: Result<String, RecordError>,
    ) -> Option<Effect> {
        self.notices.dismiss_failed_opening();
        let opened = text.map_err(LinkError::from).and_then(|text| {
            if records::may_be_a_link(&text) && self.open_link(fragment::of_address(&text))? {
                return Ok(None);
            }
            Ok(Some(self.open_record(records::read(&text, self.game().shape())?)))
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

    /// Opens a link to a match, a game or a puzzle. Returns whether the text was such a link.
    fn open_link(&mut self, text: &str) -> Result<bool, LinkError> {
        if let Some((state, side)) = friend::text::read_link(text)? {
            self.open_linked_match(state, side)?;
        } else if let Some(link) = link::read(text)? {
            self.open_linked_game(link);
        } else if let Some(number) = puzzle::link::read(text)? {
            self.go_to(Place::Puzzles(Puzzles::Loading(number.to_string())));
        } else {
            return Ok(false);
        }
        self.sheet = None;
        Ok(true)
    }

    /// Opens a fragment that is either a link or a bare list of moves. Returns whether it was one.
    fn open_link_or_list(&mut self, text: &str) -> Result<bool, LinkError> {
        let is_a_link = self.open_link(text)?;
        let is_a_list = !is_a_link && !text.starts_with('?') && records::begins_with_a_move(text);
        if is_a_list {
            let game = records::read(text, self.game().shape())?.game;
            self.open_linked_game(Link::new(game));
            self.sheet = None;
        }
        Ok(is_a_link || is_a_list)
    }

    /// Reviews a record from elsewhere, and adds it to My games.
    fn open_record(
        &mut self,
        OpenedRecord { game, names, ending, has_more_games }: OpenedRecord,
    ) -> Effect {
        // A record that is opened again gets the id that it had, and so is not listed twice.
        let id = checksum(&link::write_position(&game)).into();
        let date = Some(self.browser.now);
        let record =
            GameRecord { ending, names, date, ..GameRecord::new(id, game, Origin::Elsewhere) };
        self.library.change(Change::Keep(GameLine::new(&record)));
        self.open_review(record, Source::Record { has_more_games })
    }

    fn open_linked_game(&mut self, link: Link) {
        self.go_to(Place::Play);
        self.play.update(play::Message::LinkOpened(link));
    }

    fn open_linked_match(&mut self, state: friend::Match, side: Mark) -> Result<(), LinkError> {
        let is_news =
            self.matches.find(&state.id).is_none_or(|local| state.has_moved_on_from(&local.state));
        self.matches.take_link(&state, side, self.browser.now)?;
        self.resume_match(&state.id);
        self.sync_open_match();
        if let Some(open) = self.place.open_match_mut().filter(|_| !is_news) {
            open.remark_on_link(&state, side);
        }
        Ok(())
    }
}
