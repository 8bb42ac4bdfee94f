//! A match as one device holds it: the shared state, and what never leaves the device.

use super::match_game::MatchGame;
use super::state::{MAX_COUNT, Match};
use super::terms::Terms;
use super::text::MAX_NAME_BYTES;
use crate::app::jobs::LASTING_SECONDS;
use crate::formats::text::{LONGEST_NAME, clip};
use crate::rules::{ByMark, Cell, Ending, Mark};
use crate::series::Tally;

/// If no match has had a move for this long, the page does not contact the relay.
const RECENT_SECONDS: u64 = 30 * 24 * 3_600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalMatch {
    pub state: Match,
    pub side: Mark,
    /// The number of the game on this screen. A result stays until this player presses New game, so
    /// the number may be one less or one more than the shared state's.
    pub showing: u32,
    /// The names that were typed on this device.
    pub names: ByMark<String>,
    /// Whether the side is only the one that a link named, and nothing has been done on it yet.
    pub is_side_assumed: bool,
    /// How often the side has changed here. The match's games are kept anew each time.
    pub changes_of_side: u32,
    /// Whether the match is out of the list. It is kept, so that it can be had back.
    pub is_removed: bool,
    /// Whether this player's last move was lost to a take-back that it crossed.
    pub has_lost_an_answer: bool,
    /// When the last move was made, in seconds since 1970.
    pub moved_at: u64,
    /// Whether `moved_at` is only the time of a migration from a save that had no times.
    pub is_undated: bool,
    /// Whether the friend has done something that this player has not yet seen.
    pub has_news: bool,
    pub delivery: Delivery,
}

/// How far the latest state has got on its way to the friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delivery {
    /// Whether this device's player made the latest change.
    pub is_own: bool,
    pub is_sent: bool,
    /// Whether the relay has taken a copy to hold for three days, or holds none for anyone.
    pub has_copy: bool,
}

impl Delivery {
    const NOTHING_OWED: Self = Self { is_own: false, is_sent: true, has_copy: false };

    pub const fn lacks_a_copy(self) -> bool {
        self.is_own && !self.has_copy
    }

    /// Whether the message or its lasting copy has yet to be sent.
    pub const fn is_owed(self) -> bool {
        !self.is_sent || self.lacks_a_copy()
    }
}

impl LocalMatch {
    pub fn new(state: Match, side: Mark, now: u64) -> Self {
        let mut local = Self {
            showing: state.number,
            state,
            side,
            names: ByMark::default(),
            is_side_assumed: false,
            changes_of_side: 0,
            is_removed: false,
            has_lost_an_answer: false,
            moved_at: now,
            is_undated: false,
            has_news: false,
            delivery: Delivery::NOTHING_OWED,
        };
        local.normalize();
        local
    }

    /// Takes in the state `other`, which was reached at the time `at`.
    pub fn merge(&mut self, other: &Match, at: u64) {
        if !self.state.can_merge(other) {
            return;
        }
        if other.has_moved_on_from(&self.state) {
            (self.moved_at, self.is_undated, self.has_news) = (at, false, true);
            self.has_lost_an_answer =
                other.taker == Some(self.side.other()) && other.has_lost_the_answer_of(&self.state);
        }
        // A name or the friend's joining is no answer, so a move is still owed after it.
        if other.is_further_than(&self.state) {
            self.delivery = Delivery::NOTHING_OWED;
        }
        self.state = self.state.merged_with(other);
        self.normalize();
    }

    /// Restores the invariants: a device that plays O has joined, and `showing` is a game that
    /// exists.
    pub fn normalize(&mut self) {
        self.state.is_joined |= self.side == Mark::O;
        let latest = self.state.number + u32::from(self.state.can_go_on());
        self.showing = self.showing.min(latest).max(self.state.number - 1).max(1);
    }

    /// The game on this screen, and the score to show beside that game.
    pub fn shown(&self) -> (MatchGame, Tally) {
        let state = &self.state;
        match &state.previous {
            Some(previous) if self.showing < state.number => (previous.clone(), state.score_before),
            _ if self.showing > state.number => (state.next().current, state.tally()),
            _ => (state.current.clone(), state.tally()),
        }
    }

    pub fn shows_a_result(&self) -> bool {
        self.shown().0.outcome().is_some()
    }

    /// Whether the friend is waiting for this side, even in a game not yet on screen.
    pub fn is_awaited(&self) -> bool {
        let is_to_begin = self.showing > self.state.number && self.shown().0.is_turn_of(self.side);
        is_to_begin || self.state.current.is_turn_of(self.side)
    }

    /// Whether the match needs the player: for a move, or to see a result. An unused invitation does not.
    pub fn waits_for_me(&self) -> bool {
        let is_in_use = self.state.is_joined || self.state.has_begun();
        is_in_use && self.is_awaited() || self.has_news && self.state.current.outcome().is_some()
    }

    pub const fn is_recent(&self, now: u64) -> bool {
        now.saturating_sub(self.moved_at) <= RECENT_SECONDS
    }

    /// Whether the relay has held this side's move for as long as it can, with no answer.
    pub fn may_not_have_arrived(&self, now: u64) -> bool {
        self.delivery.is_own
            && self.state.has_begun()
            && self.state.current.is_turn_of(self.side.other())
            && now.saturating_sub(self.moved_at) > LASTING_SECONDS
    }

    /// Applies this player's `act`. If the match changes, the new state is marked as unsent.
    pub fn act(&mut self, now: u64, act: impl FnOnce(&mut Self)) {
        let before = self.state.clone();
        act(self);
        if self.state.is_further_than(&before) {
            (self.moved_at, self.is_undated, self.delivery.is_own) = (now, false, true);
            (self.is_side_assumed, self.has_lost_an_answer) = (false, false);
        }
        if self.state != before {
            (self.delivery.is_sent, self.delivery.has_copy) = (false, false);
        }
    }

    /// Each side's name: the one typed here, or else the one that its player has given.
    pub fn shown_names(&self) -> ByMark<String> {
        ByMark::from_fn(|mark| match &self.names[mark] {
            typed if typed.is_empty() => self.state.names[mark].1.clone(),
            typed => typed.clone(),
        })
    }

    /// Names a side. The player's own name goes to the friend, if the relay cannot read it.
    pub fn rename(&mut self, mark: Mark, name: String) {
        let (changes, given) = &mut self.state.names[mark];
        if mark == self.side && self.state.is_sealed && *changes < MAX_COUNT {
            let cuts = (0..=LONGEST_NAME).rev().map(|count| clip(&name, count));
            *given = cuts.into_iter().find(|cut| cut.len() <= MAX_NAME_BYTES).unwrap_or("").into();
            *changes += 1;
        }
        self.names[mark] = name;
    }

    pub fn play(&mut self, cell: Cell) {
        let (mut shown, _) = self.shown();
        if shown.is_turn_of(self.side) && shown.game.play(cell).is_ok() {
            self.replace_shown(shown);
        }
    }

    pub fn can_take_back(&self) -> bool {
        self.showing == self.state.number && self.state.can_take_back(self.side)
    }

    pub fn take_back(&mut self) {
        if self.can_take_back() {
            self.state.current.game.undo();
            (self.state.take_backs, self.state.taker) =
                (self.state.take_backs + 1, Some(self.side));
        }
    }

    pub fn resign(&mut self) {
        if !self.shows_a_result() {
            self.replace_shown(MatchGame {
                declared: Some(Ending::Resigned(self.side)),
                ..self.shown().0
            });
        }
    }

    pub fn can_call_draw(&self) -> bool {
        !self.shows_a_result() && self.shown().0.game.can_be_called_a_draw()
    }

    pub fn call_draw(&mut self) {
        if self.can_call_draw() {
            self.replace_shown(MatchGame { declared: Some(Ending::CalledDraw), ..self.shown().0 });
        }
    }

    fn replace_shown(&mut self, game: MatchGame) {
        if self.showing > self.state.number {
            self.state = self.state.next();
        }
        // A finished game outranks every unfinished one, so its take-backs no longer matter.
        if game.outcome().is_some() {
            (self.state.take_backs, self.state.taker) = (0, None);
        }
        self.state.current = game;
    }

    pub fn can_show_next_game(&self) -> bool {
        self.showing < self.state.number
            || self.showing == self.state.number && self.state.can_go_on()
    }

    /// Moves on from a result. If the friend is to move first, the next game begins for them too, so
    /// that they are told.
    pub fn show_next_game(&mut self) {
        self.showing += u32::from(self.can_show_next_game());
        if self.showing > self.state.number && self.shown().0.is_turn_of(self.side.other()) {
            self.state = self.state.next();
        }
    }

    pub fn can_change_terms(&self) -> bool {
        !self.state.has_begun() && !self.state.is_joined
    }

    pub fn change_terms(&mut self, terms: Terms) {
        if self.can_change_terms() && self.state.changes_of_terms < MAX_COUNT {
            self.state.current = terms.start(&self.state.id, 1);
            self.state.changes_of_terms += 1;
        }
    }

    /// Swaps sides. Each name stays with its person.
    pub fn change_side(&mut self) {
        (self.side, self.is_side_assumed) = (self.side.other(), false);
        self.changes_of_side = self.changes_of_side.saturating_add(1);
        self.names = ByMark::from_fn(|mark| self.names[mark.other()].clone());
        self.normalize();
    }
}
