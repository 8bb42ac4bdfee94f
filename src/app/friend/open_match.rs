//! A match while it is on screen.

use std::cmp::Ordering;

use super::connection::Connection;
use super::error::MatchError;
use super::list::Matches;
use super::local_match::LocalMatch;
use super::outbox::{Outbox, Urgency};
use super::relay::{Purpose, sent_at};
use super::state::Match;
use super::terms::Terms;
use super::text;
use crate::app::jobs::{Job, RelayEvent, Reply};
use crate::rules::{Cell, Mark};
use crate::series::GameRecord;

/// A friend who was heard from this lately is taken to be looking at the match.
const PRESENT_SECONDS: u64 = 90;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Played(Cell),
    TakeBack,
    /// Asks whether the player really means to resign.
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
    Review(Box<GameRecord>),
    /// Show the link that carries the move, as the relay cannot.
    SendMove,
    /// The friend's page is of a later release.
    NeedsUpdate,
}

/// A note that the status shows until the match next changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchRemark {
    OwnLink,
    OldLink,
    TookBack(Mark),
    /// The friend's answer crossed a take-back.
    TooLateToTakeBack,
    /// The friend's answer crossed a take-back and the move that followed it.
    AnswerDropped,
    AskingToResign,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenMatch {
    /// A copy of the match in [`Matches`], where all changes are made.
    pub local: LocalMatch,
    /// `None` on a site that was built without a relay.
    pub(super) connection: Option<Connection>,
    pub(super) remark: Option<MatchRemark>,
    /// When the relay last brought news, in seconds since 1970.
    heard_at: u64,
}

impl OpenMatch {
    pub fn new(local: LocalMatch, has_relay: bool) -> Self {
        Self { local, connection: has_relay.then(Connection::default), remark: None, heard_at: 0 }
    }

    pub fn id(&self) -> &str {
        &self.local.state.id
    }

    pub fn allows(&self, message: &Message) -> bool {
        let local = &self.local;
        match message {
            Message::TakeBack => local.can_take_back(),
            Message::Resign => !local.shows_a_result(),
            Message::ReallyResign => self.remark == Some(MatchRemark::AskingToResign),
            Message::CallDraw => local.can_call_draw(),
            Message::NextGame => local.can_show_next_game(),
            Message::TermsChosen(_) => local.can_change_terms(),
            Message::Review => local.shows_a_result() && local.shown().0.game.has_begun(),
            _ => true,
        }
    }

    pub fn update(
        &mut self,
        message: Message,
        matches: &mut Matches,
        outbox: &mut Outbox,
        now: u64,
    ) -> Option<Action> {
        let mut local = self.local.clone();
        let urgency = match message {
            Message::Renamed(..) => Urgency::Soon,
            _ if now > self.heard_at + PRESENT_SECONDS => Urgency::NowAndLasting,
            Message::NextGame => Urgency::Soon,
            _ => Urgency::Now,
        };
        if !matches!(message, Message::Renamed(..)) {
            outbox.hurry();
            self.connection.iter_mut().for_each(Connection::hurry);
        }
        match message {
            Message::Played(cell) => local.act(now, |local| local.play(cell)),
            Message::TakeBack => local.act(now, LocalMatch::take_back),
            Message::Resign => self.remark = Some(MatchRemark::AskingToResign),
            Message::ReallyResign => local.act(now, LocalMatch::resign),
            Message::PlayOn => self.remark = None,
            Message::CallDraw => local.act(now, LocalMatch::call_draw),
            Message::NextGame => local.act(now, LocalMatch::show_next_game),
            Message::Renamed(mark, name) => local.act(now, |local| local.rename(mark, name)),
            Message::TermsChosen(terms) => local.act(now, |local| local.change_terms(terms)),
            Message::ChangeSide => local.change_side(),
            Message::Review => {
                return Some(Action::Review(Box::new(
                    local.record(local.showing, &local.shown().0),
                )));
            }
            Message::SendMove => return Some(Action::SendMove),
        }
        if local.state != self.local.state && !local.delivery.is_sent {
            outbox.send(self.id(), urgency);
        }
        matches.keep(local);
        None
    }

    /// Copies the match from the list again. Returns whether the list still has the match.
    pub fn sync_with(&mut self, matches: &mut Matches) -> bool {
        if matches.find(self.id()).is_some_and(|local| local.has_news) {
            matches.change(&self.local.state.id, |local| local.has_news = false);
        }
        let Some(new) = matches.find(self.id()) else { return false };
        if *new != self.local {
            let old = std::mem::replace(&mut self.local, new.clone());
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

    /// Explains a link that brought nothing new: it was the player's own, or an old one. `side` is
    /// the side that the link names.
    pub fn remark_on_link(&mut self, state: &Match, side: Mark) {
        // A move that crossed a resignation is dropped, but its link is not an old one.
        let is_resigned = self.local.state.current.resigned().is_some();
        if side != self.local.side {
            self.remark = Some(MatchRemark::OwnLink);
        } else if self.local.state.has_moved_on_from(state) && !is_resigned {
            self.remark = Some(MatchRemark::OldLink);
        }
    }

    pub fn jobs(&self) -> Vec<(Purpose, Job)> {
        self.connection.as_ref().map_or(Vec::new(), |connection| connection.jobs(&self.local.state))
    }

    pub fn handle_reply(
        &mut self,
        purpose: &Purpose,
        reply: &Reply,
        matches: &mut Matches,
        outbox: &mut Outbox,
        now: u64,
    ) -> Option<Action> {
        let (connection, id) = (self.connection.as_mut()?, &self.local.state.id);
        if connection.is_failing() && *reply == Reply::Relayed(RelayEvent::Opened) {
            outbox.hurry();
        }
        let has_heard_all = connection.handle_reply(purpose, reply);
        let messages = match reply {
            Reply::Relayed(RelayEvent::Message(message)) => std::slice::from_ref(message),
            Reply::Polled(messages) => messages,
            _ => &[],
        };
        let mut action = None;
        for message in messages {
            match text::read_message(&message.text) {
                Ok(Some(state)) if self.local.state.can_merge(&state) => {
                    let known = &self.local.state;
                    if state.has_news_for(known) {
                        self.heard_at =
                            if connection.is_live() { now } else { sent_at(message, now) };
                    }
                    if known.taker == Some(self.local.side)
                        && known.has_lost_the_answer_of(&state)
                        && known.current.game.moves().len() < state.current.game.moves().len()
                    {
                        self.remark = Some(MatchRemark::AnswerDropped);
                    }
                    matches.receive(&state, message, now);
                    connection.note_held(&state);
                }
                Err(MatchError::Newer) => action = Some(Action::NeedsUpdate),
                _ => {}
            }
        }
        let LocalMatch { state, delivery, moved_at, .. } = matches.find(id)?;
        let urgency =
            if now > moved_at + PRESENT_SECONDS { Urgency::NowAndLasting } else { Urgency::Now };
        // Until the extra poll, this device's own move may still be in the relay's unwritten batch.
        let may_be_there = delivery.is_own && delivery.is_sent && !connection.has_caught_up();
        if has_heard_all && connection.lacks(state) && !may_be_there {
            // The outbox takes over from here.
            connection.note_held(state);
            if delivery.is_sent || !outbox.is_sending(id) {
                matches.change(id, |local| {
                    (local.delivery.is_sent, local.delivery.has_copy) = (false, false)
                });
                outbox.send(id, urgency);
            }
        } else if has_heard_all && delivery.is_owed() && !outbox.is_sending(id) {
            outbox.send(id, urgency);
        }
        action
    }

    pub fn awaits_its_connection(&self) -> bool {
        self.connection.as_ref().is_some_and(Connection::is_failing)
    }

    /// Reconnects, since a device that slept or changed network may have lost the connection
    /// unnoticed.
    pub fn wake(&mut self) {
        self.connection.iter_mut().for_each(Connection::reconnect);
    }
}

fn remark_on_change(old: &LocalMatch, new: &LocalMatch) -> Option<MatchRemark> {
    let (old, state) = (&old.state, &new.state);
    let is_in_the_same_game = state.number == old.number && state.current.outcome().is_none();
    match state.take_backs.cmp(&old.take_backs) {
        _ if !is_in_the_same_game => None,
        Ordering::Less => (old.taker == Some(new.side)).then_some(MatchRemark::TooLateToTakeBack),
        Ordering::Equal => None,
        Ordering::Greater => state.taker.map(MatchRemark::TookBack),
    }
}
