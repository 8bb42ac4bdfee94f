//! The list `Your matches`, while the chooser is open.

use std::cmp::Reverse;

use super::list::Matches;
use super::local_match::LocalMatch;
use super::outbox::Outbox;
use super::wording;
use crate::app::board::{Picture, PieceSet};
use crate::app::screen::Headline;
use crate::language::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListMessage {
    Remove(String),
    UndoRemove,
    Remind(String),
}

pub enum ListAction {
    OfferWayBack,
    /// Open the match with this id, and show the link that carries its move.
    Remind(String),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MatchListing {
    /// The matches' ids, in an order fixed as the list opens, so that no row moves under a finger.
    ids: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MatchRow {
    pub id: String,
    pub picture: Picture,
    /// The friend's name, and the score with the player's own first.
    pub title: String,
    pub state: String,
    pub waits_for_me: bool,
    /// When the last move was made, if that is known.
    pub moved_at: Option<u64>,
    pub may_not_have_arrived: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchListView {
    pub rows: Vec<MatchRow>,
    /// Whether a removed match can be brought back.
    pub has_removed: bool,
}

impl MatchListing {
    /// Lists the matches that wait for the player first, and otherwise the latest first.
    pub fn new(matches: &Matches) -> Self {
        let mut locals: Vec<_> = matches.all().iter().rev().collect();
        locals.sort_by_key(|local| Reverse((local.waits_for_me(), local.moved_at)));
        Self { ids: locals.iter().map(|local| local.state.id.clone()).collect() }
    }

    pub fn update(&mut self, message: ListMessage, matches: &mut Matches) -> Option<ListAction> {
        match message {
            ListMessage::Remove(id) => {
                matches.remove(&id)?;
                Some(ListAction::OfferWayBack)
            }
            ListMessage::UndoRemove => {
                let id = matches.last_removed()?.clone();
                matches.restore(&id);
                if !self.ids.contains(&id) {
                    self.ids.push(id);
                }
                None
            }
            ListMessage::Remind(id) => Some(ListAction::Remind(id)),
        }
    }

    pub fn view(
        &self,
        matches: &Matches,
        outbox: &Outbox,
        now: u64,
        set: PieceSet,
    ) -> MatchListView {
        let rows = self.ids.iter().filter_map(|id| Some(matches.find(id)?.row(outbox, now, set)));
        MatchListView { rows: rows.collect(), has_removed: matches.last_removed().is_some() }
    }
}

impl LocalMatch {
    pub fn row(&self, outbox: &Outbox, now: u64, set: PieceSet) -> MatchRow {
        let (game, wins) = (&self.state.current.game, self.state.tally().wins);
        let (own, friend, name) = (self.side, self.side.other(), |mark| wording::name(self, mark));
        let headline = match self.state.current.outcome() {
            _ if self.is_awaited() => Headline::plain(text("status.your-turn")),
            Some(outcome) => Headline::result(outcome, name),
            None => Headline::to_move(name(friend)),
        };
        let trouble = match self.may_not_have_arrived(now) {
            _ if self.delivery.is_own && outbox.error(self).is_some() => {
                Some(text("match.not-sent"))
            }
            may_be_lost => may_be_lost.then(|| text("match.may-be-lost")),
        };
        MatchRow {
            id: self.state.id.clone(),
            picture: Picture::new(game, set),
            title: format!("{} · {}–{}", name(friend).isolated(), wins[own], wins[friend]),
            state: trouble.map_or_else(|| headline.to_string(), String::from),
            waits_for_me: self.waits_for_me(),
            moved_at: (!self.is_undated).then_some(self.moved_at),
            may_not_have_arrived: trouble.is_some(),
        }
    }
}
