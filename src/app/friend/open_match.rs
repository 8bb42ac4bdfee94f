//! A match while it is on screen.

use super::error::MatchError;
use super::list::Matches;
use super::record::Record;
use super::relay::{Purpose, Relay};
use super::state::Match;
use super::text;
use crate::app::jobs::{Job, RelayError, RelayEvent, Reply};
use crate::app::screen::PlayedGame;
use crate::rules::{Cell, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Played(Cell),
    Renamed(Mark, String),
    Resign,
    CallDraw,
    NextGame,
    Review,
    SendMove,
    /// A link has brought this state of the match.
    LinkOpened(Box<Match>),
}

pub enum Action {
    Review(PlayedGame),
    /// Show the link that carries the move, as the relay cannot.
    SendMove,
    /// The friend's page is of a later release.
    NeedsUpdate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenMatch {
    pub record: Record,
    /// `None` on a site that was built without one.
    relay: Option<Relay>,
}

impl OpenMatch {
    pub fn new(record: Record, has_relay: bool, matches: &mut Matches) -> Self {
        matches.keep(&record);
        Self { record, relay: has_relay.then(Relay::default) }
    }

    pub fn allows(&self, message: &Message) -> bool {
        let record = &self.record;
        match message {
            Message::Resign => !record.shows_a_result(),
            Message::CallDraw => record.can_call_draw(),
            Message::NextGame => record.shows_a_result(),
            Message::Review => record.shows_a_result() && !record.shown().0.game.moves().is_empty(),
            _ => true,
        }
    }

    pub fn update(&mut self, message: Message, matches: &mut Matches) -> Option<Action> {
        match message {
            Message::Played(cell) => self.act(|record| record.play(cell)),
            Message::Renamed(mark, name) => self.record.names[mark] = name,
            Message::Resign => self.act(Record::resign),
            Message::CallDraw => self.act(Record::call_draw),
            Message::NextGame => self.record.show_next_game(),
            Message::Review => {
                let record = &self.record;
                return Some(Action::Review(record.played(record.showing, &record.shown().0)));
            }
            Message::SendMove => return Some(Action::SendMove),
            Message::LinkOpened(state) => self.merge(&state),
        }
        matches.keep(&self.record);
        None
    }

    pub fn jobs(&self) -> Vec<(Purpose, Job)> {
        self.relay.as_ref().map_or(Vec::new(), |relay| relay.jobs(&self.record.state))
    }

    pub fn handle_reply(
        &mut self,
        purpose: Purpose,
        reply: &Reply,
        matches: &mut Matches,
    ) -> Option<Action> {
        let relay = self.relay.as_mut()?;
        relay.handle_reply(purpose, reply, &self.record.state);
        let Reply::Relayed(RelayEvent::Message(message)) = reply else { return None };
        match text::read_message(message) {
            Ok(Some(state)) if self.record.is_same_match(&state) => {
                self.record.merge(&state);
                relay.note_held(&state, &self.record.state);
                matches.keep(&self.record);
                None
            }
            Err(MatchError::Newer) => Some(Action::NeedsUpdate),
            _ => None,
        }
    }

    /// Takes in what another tab has saved of this match.
    pub fn catch_up_with(&mut self, matches: &mut Matches) {
        if let Some(stored) = matches.find(&self.record.state.id).filter(|it| **it != self.record) {
            self.record.names = stored.names.clone();
            self.record.showing = self.record.showing.max(stored.showing);
            self.merge(&stored.state);
        }
        matches.keep(&self.record);
    }

    /// A device that slept, or changed its network, may have lost the connection unawares.
    pub fn wake(&mut self) {
        self.relay.iter_mut().for_each(Relay::reconnect);
    }

    /// Why the match is not live, if it is not.
    pub(super) fn relay_error(&self) -> Option<RelayError> {
        match &self.relay {
            Some(relay) => relay.error(&self.record.state),
            None => Some(RelayError::NoRelay),
        }
    }

    /// Makes a move or resigns, for this device's side.
    fn act(&mut self, act: impl FnOnce(&mut Record)) {
        act(&mut self.record);
        self.relay.iter_mut().for_each(Relay::note_own_move);
    }

    fn merge(&mut self, state: &Match) {
        self.record.merge(state);
        self.relay.iter_mut().for_each(Relay::note_other_news);
    }
}
