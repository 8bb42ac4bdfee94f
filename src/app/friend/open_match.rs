//! A match while it is on screen.

use super::connection::Connection;
use super::courier::Courier;
use super::error::MatchError;
use super::list::Matches;
use super::record::Record;
use super::relay::Purpose;
use super::state::Match;
use super::terms::Terms;
use super::text;
use crate::app::jobs::{Job, RelayEvent, Reply};
use crate::app::screen::PlayedGame;
use crate::rules::{Cell, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Played(Cell),
    TakeBack,
    /// Only asks whether that is meant.
    Resign,
    ReallyResign,
    PlayOn,
    CallDraw,
    NextGame,
    Renamed(Mark, String),
    TermsChosen(Terms),
    ChangeSide,
    Review,
    SendMove,
}

pub enum Action {
    Review(PlayedGame),
    /// Show the link that carries the move, as the relay cannot.
    SendMove,
    /// The friend's page is of a later release.
    NeedsUpdate,
}

/// What the status has to say until the match next moves on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    OwnLink,
    OldLink,
    TookBack(Mark),
    /// The friend's answer crossed a take-back.
    TooLateToTakeBack,
    AskingToResign,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenMatch {
    /// A copy of the list's, which is the one that changes.
    pub record: Record,
    /// `None` on a site that was built without a relay.
    pub(super) connection: Option<Connection>,
    pub(super) remark: Option<Remark>,
}

impl OpenMatch {
    pub fn new(record: Record, has_relay: bool) -> Self {
        Self { record, connection: has_relay.then(Connection::default), remark: None }
    }

    pub fn id(&self) -> &str {
        &self.record.state.id
    }

    pub fn allows(&self, message: &Message) -> bool {
        let record = &self.record;
        match message {
            Message::TakeBack => record.can_take_back(),
            Message::Resign => !record.shows_a_result(),
            Message::ReallyResign => self.remark == Some(Remark::AskingToResign),
            Message::CallDraw => record.can_call_draw(),
            Message::NextGame => record.can_show_next_game(),
            Message::TermsChosen(_) => record.can_change_terms(),
            Message::Review => record.shows_a_result() && record.shown().0.game.has_begun(),
            _ => true,
        }
    }

    pub fn update(
        &mut self,
        message: Message,
        matches: &mut Matches,
        courier: &mut Courier,
        now: u64,
    ) -> Option<Action> {
        let mut record = self.record.clone();
        match message {
            Message::Played(cell) => record.act(now, |record| record.play(cell)),
            Message::TakeBack => record.act(now, Record::take_back),
            Message::Resign => self.remark = Some(Remark::AskingToResign),
            Message::ReallyResign => record.act(now, Record::resign),
            Message::PlayOn => self.remark = None,
            Message::CallDraw => record.act(now, Record::call_draw),
            Message::NextGame => record.show_next_game(),
            Message::Renamed(mark, name) => record.names[mark] = name,
            Message::TermsChosen(terms) => record.change_terms(terms),
            Message::ChangeSide => record.change_side(),
            Message::Review => {
                return Some(Action::Review(record.played(record.showing, &record.shown().0)));
            }
            Message::SendMove => return Some(Action::SendMove),
        }
        if record.state.has_moved_on_from(&self.record.state) {
            courier.send(self.id());
        }
        matches.keep(record);
        None
    }

    /// Takes up the list's record, however that has changed. Returns whether it is still there.
    pub fn follow(&mut self, matches: &mut Matches) -> bool {
        if matches.find(self.id()).is_some_and(|record| record.has_news) {
            matches.change(&self.record.state.id, |record| record.has_news = false);
        }
        let Some(new) = matches.find(self.id()) else { return false };
        if *new != self.record {
            let old = std::mem::replace(&mut self.record, new.clone());
            if new.state.has_moved_on_from(&old.state)
                || (new.showing, new.side) != (old.showing, old.side)
            {
                self.remark = remark_on_change(&old, new);
            }
            if let Some(connection) = &mut self.connection
                && new.state != old.state
                && new.delivery.is_sent
                && connection.lacks(&new.state)
            {
                connection.listen_a_little_longer();
            }
        }
        true
    }

    /// Says what a link was, if it has brought nothing to a device that knew the match. `side` is the one that it names.
    pub fn remark_on_link(&mut self, state: &Match, side: Mark) {
        // A move that crossed a resignation is neither old nor kept.
        let is_resigned = self.record.state.current.resigned.is_some();
        if side != self.record.side {
            self.remark = Some(Remark::OwnLink);
        } else if self.record.state.has_moved_on_from(state) && !is_resigned {
            self.remark = Some(Remark::OldLink);
        }
    }

    pub fn jobs(&self) -> Vec<(Purpose, Job)> {
        self.connection.as_ref().map_or(Vec::new(), |it| it.jobs(&self.record.state))
    }

    pub fn handle_reply(
        &mut self,
        purpose: &Purpose,
        reply: &Reply,
        matches: &mut Matches,
        courier: &mut Courier,
        now: u64,
    ) -> Option<Action> {
        let (connection, id) = (self.connection.as_mut()?, &self.record.state.id);
        let has_heard_all = connection.handle_reply(purpose, reply);
        let messages = match reply {
            Reply::Relayed(RelayEvent::Message(message)) => std::slice::from_ref(message),
            Reply::Polled(messages) => messages,
            _ => &[],
        };
        let mut action = None;
        for message in messages {
            match text::read_message(&message.text) {
                Ok(Some(state)) if self.record.state.can_merge(&state) => {
                    matches.receive(&state, message, now);
                    connection.note_held(&state);
                }
                Err(MatchError::Newer) => action = Some(Action::NeedsUpdate),
                _ => {}
            }
        }
        let Record { state, delivery, .. } = matches.find(id)?;
        // One's own move may be in the relay's next batch, until the second look.
        let may_be_there = delivery.is_own && delivery.is_sent && !connection.has_looked_twice();
        if has_heard_all && connection.lacks(state) && !may_be_there {
            // From here on the courier sees to it.
            connection.note_held(state);
            if delivery.is_sent || !courier.is_sending(id) {
                matches.change(id, |record| record.delivery.is_sent = false);
                courier.send(id);
            }
        } else if has_heard_all && delivery.is_owed() && !courier.is_sending(id) {
            courier.send(id);
        }
        action
    }

    /// A device that slept, or changed its network, may have lost the connection unawares.
    pub fn wake(&mut self) {
        self.connection.iter_mut().for_each(Connection::reconnect);
    }
}

fn remark_on_change(old: &Record, new: &Record) -> Option<Remark> {
    let (old, state) = (&old.state, &new.state);
    let is_in_the_same_game = state.number == old.number && state.current.outcome().is_none();
    if is_in_the_same_game && state.take_backs < old.take_backs {
        return Some(Remark::TooLateToTakeBack);
    }
    let is_one_move_back = state.current.game.moves().len() < old.current.game.moves().len();
    // If they have moved again already, it is no longer their turn.
    let taker = if is_one_move_back { state.current.game.turn() } else { new.side.other() };
    (is_in_the_same_game && state.take_backs > old.take_backs).then_some(Remark::TookBack(taker))
}
