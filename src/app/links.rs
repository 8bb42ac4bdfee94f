//! Finds out what a link, a pasted text or a file holds, and hands it to the feature that it is for.

use super::effect::Effect;
use super::jobs::{Job, Reply};
use super::model::{Model, UnreadRecord};
use super::notices::{LinkError, Notice};
use super::place::Place;
use super::puzzle::{self, Puzzles};
use super::review::Source;
use super::sheet::Sheet;
use super::storage::{Change, GameLine, checksum};
use super::{friend, lesson, my_games, play};
use crate::formats::link::{self, Link};
use crate::formats::records::{self, OpenedRecord, RecordError, Remarks};
use crate::formats::worker::{Answer, Question};
use crate::formats::{ReadError, fragment, moves};
use crate::rules::{Game, Mark, Rule, Shape};
use crate::series::{GameRecord, Origin};

impl Model {
    /// Opens the address's fragment or, if `part` begins with `?`, its query.
    pub(super) fn open_address(&mut self, part: &str) -> Option<Effect> {
        let is_query = part.starts_with('?');
        if is_query && !fragment::names_a_game(part) {
            return None;
        }
        self.unread_record = None;
        let opened = self.open_link(part);
        if opened == Ok(false) {
            let is_a_list = !is_query && records::begins_with_a_move(part);
            self.unread_record =
                is_a_list.then(|| UnreadRecord { text: part.into(), is_the_address: true });
            return None;
        }
        self.finish_with_the_address(opened.map(drop))
            .then(|| if is_query { Effect::ClearQuery } else { Effect::SetAddress(self.address()) })
    }

    /// Says why the address did not open, if it did not. Returns whether to clear the address: a link
    /// that may open later stays there, for a reload.
    fn finish_with_the_address(&mut self, opened: Result<(), LinkError>) -> bool {
        self.sheet = None;
        self.notices.dismiss_failed_opening();
        let Err(error) = opened else { return true };
        let can_be_opened_later = error.can_be_opened_later();
        self.notices.show(Notice::BadLink(error));
        !can_be_opened_later
    }

    /// Opens pasted text, or the text of a file.
    pub(super) fn open_from_elsewhere(&mut self, text: Result<String, RecordError>) {
        self.notices.dismiss_failed_opening();
        let unread = text.map_err(LinkError::from).and_then(|text| {
            if my_games::file::is_an_export(&text) {
                return Err(RecordError::Export.into());
            }
            let is_a_link =
                records::may_be_a_link(&text) && self.open_link(fragment::of_address(&text))?;
            Ok((!is_a_link).then_some(UnreadRecord { text, is_the_address: false }))
        });
        self.unread_record = unread.unwrap_or_else(|error| {
            self.refuse_record(error);
            None
        });
    }

    fn refuse_record(&mut self, error: LinkError) {
        // A file can be dropped anywhere, and any other sheet would cover the alert.
        self.sheet.take_if(|sheet| !matches!(sheet, Sheet::Share | Sheet::OpenAGame));
        match self.sheet {
            Some(_) => self.notices.in_sheet = Some(Notice::BadMoves(error)),
            None => self.notices.show(Notice::BadMoves(error)),
        }
    }

    /// Opens a link to a match, a game, a puzzle or a lesson. Returns whether the text was such a link.
    fn open_link(&mut self, text: &str) -> Result<bool, LinkError> {
        if let Some((state, side)) = friend::text::read_link(text)? {
            self.open_linked_match(state, side)?;
        } else if let Some(link) = link::read(text)? {
            self.open_linked_game(link);
        } else if let Some(number) = puzzle::link::read(text)? {
            self.go_to(Place::Puzzles(Puzzles::Loading(number.to_string())));
        } else if let Some(idea) = lesson::link::read(text)? {
            self.open_lesson(idea);
        } else {
            return Ok(false);
        }
        self.sheet = None;
        Ok(true)
    }

    /// A list that names no board is for the player's own, or else 15×15, or else the one on screen.
    /// Nearly any list fits Gomocup's 20×20, so that is never the first choice.
    pub(super) fn record_job(&self) -> Option<Job> {
        let text = self.unread_record.as_ref()?.text.clone();
        let [own, shown] = [self.play.series().game(), self.game()]
            .map(|game| game.shape().preferring(game.shape().rule()));
        let first = if own.is_gomocups() { Shape::GOMOKU } else { own };
        Some(Job::Ask(Question::Record(first, text), Game::new(shown, Mark::X)))
    }

    /// Takes the worker's reply about the unread record.
    pub(super) fn open_what_was_read(&mut self, reply: Reply) -> Option<Effect> {
        let is_the_address = self.unread_record.take()?.is_the_address;
        let reading = match reply {
            Reply::Engine(Answer::Record(reading)) => reading.map_err(LinkError::Refused),
            _ => Err(RecordError::NoReader.into()),
        };
        if !is_the_address {
            let record = reading.map_err(|error| self.refuse_record(error)).ok()?;
            return Some(self.open_record(*record));
        }
        let opened = reading.map(|record| self.open_linked_game(Link::new(record.game)));
        self.finish_with_the_address(opened).then(|| Effect::SetAddress(self.address()))
    }

    /// Reviews a record from elsewhere, and adds it to My games.
    fn open_record(
        &mut self,
        OpenedRecord { game, names, ending, stated, remarks }: OpenedRecord,
    ) -> Effect {
        // A record that is opened again gets the id that it had, and so is not listed twice.
        let about = [&names[Mark::X], &names[Mark::O], &stated.date, &stated.rule]
            .map(String::as_str)
            .join("\n");
        let id = u64::from(checksum(&about)) << 32
            | u64::from(checksum(&link::write(&Link { ending, ..Link::new(game.clone()) })));
        let date = Some(self.browser.now);
        let record = GameRecord {
            ending,
            names,
            date,
            stated,
            ..GameRecord::new(id, game, Origin::Elsewhere)
        };
        self.library.change(Change::Keep(GameLine::new(&record)));
        self.open_review(record, Source::Record(remarks))
    }

    /// Replays the record on screen under another rule. That game replaces it in My games.
    pub(super) fn reopen_record_under(&mut self, shape: Shape) -> Option<Effect> {
        let review = self.place.review()?;
        let (Source::Record(remarks), old) = (review.source, review.played.clone()) else {
            return None;
        };
        let mut game = old.game.start_under(shape);
        let is_legal = if game.is_playable() { Ok(()) } else { Err(ReadError::SetUpIsOver) };
        match is_legal
            .and_then(|()| moves::play(&mut game, &moves::write(shape, old.game.moves_made())))
        {
            Ok(()) => {
                self.library.change(Change::Delete(GameLine::new(&old)));
                let ending = game.ending().or(old.ending.filter(|ending| ending.is_declared()));
                Some(self.open_record(OpenedRecord {
                    game,
                    names: old.names,
                    ending,
                    stated: old.stated,
                    remarks,
                }))
            }
            Err(error) => {
                // Closing the sheet also stops its select from showing the rule that was refused.
                self.sheet = None;
                self.notices.show(Notice::BadMoves(error.into()));
                None
            }
        }
    }

    fn open_linked_game(&mut self, link: Link) {
        if link.game.shape().rule() == Rule::Unknown {
            let record = GameRecord {
                ending: link.ending,
                ..GameRecord::new(0, link.game, Origin::Elsewhere)
            };
            self.open_review(record, Source::Record(Remarks::default()));
        } else {
            self.go_to(Place::Play);
            self.play.update(play::Message::LinkOpened(link));
        }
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
