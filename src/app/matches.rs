//! Going into a match and out again, and keeping the list of them up to date.

use super::message::MatchMessage;
use super::model::{Mode, Model};
use super::sheet::Sheet;
use super::visit::Visit;
use crate::friend::{Match, Record, Records};
use crate::language::text;
use crate::rules::Mark;

impl Model {
    pub(super) fn update_match(&mut self, message: MatchMessage) {
        let Mode::Match(visit) = &mut self.mode else { return };
        match message {
            MatchMessage::Resign => visit.act(Record::resign),
            MatchMessage::NextGame => visit.record.show_next_game(),
        }
    }

    fn enter(&mut self, record: Record) {
        self.mode = Mode::Match(Box::new(Visit::new(record, self.has_relay)));
    }

    pub(super) fn invite(&mut self, id: String) {
        self.enter(Record::new(Match::new(id, self.game().shape()), Mark::X));
        self.sheet = Some(Sheet::Invite);
    }

    pub(super) fn resume_match(&mut self, id: &str) {
        match self.matches.find(id) {
            Some(record) => self.enter(record.clone()),
            None => self.mode = Mode::Playing,
        }
    }

    /// A device that knows the match keeps its side, whichever the link names.
    pub(super) fn open_match_link(&mut self, state: &Match, side: Mark) -> Result<(), String> {
        let known = self.matches.find(&state.id).cloned();
        let mut record = known.unwrap_or_else(|| Record::new(state.clone(), side));
        if !record.is_same_match(state) {
            return Err(text("cause.other-board").into());
        }
        match &mut self.mode {
            Mode::Match(visit) if visit.record.is_same_match(state) => visit.merge(state),
            _ => {
                record.merge(state);
                self.enter(record);
            }
        }
        self.sheet = None;
        Ok(())
    }

    pub(super) fn adopt_matches(&mut self, matches: Records, by_another_tab: bool) {
        self.matches = matches;
        if let Mode::Match(visit) = &mut self.mode {
            if let Some(stored) = self.matches.find(&visit.record.state.id) {
                visit.record.names = stored.names.clone();
                visit.record.showing = visit.record.showing.max(stored.showing);
                visit.merge(&stored.state);
            }
        } else if let Some(record) = self.matches.all.first()
            && self.matches.is_first_open
            && !by_another_tab
        {
            self.enter(record.clone());
        }
    }

    /// Copies the match on screen to the list, which is what is saved.
    pub(super) fn keep_match(&mut self, before: &Self) {
        let id = |model: &Self| model.mode.record().map(|record| record.state.id.clone());
        let has_moved = id(self) != id(before);
        match &self.mode {
            Mode::Match(visit) => {
                if has_moved || self.matches.find(&visit.record.state.id) != Some(&visit.record) {
                    self.matches.keep(visit.record.clone());
                }
            }
            _ => self.matches.is_first_open &= !has_moved,
        }
    }
}
