//! How a review follows the account: it reads what has been found, and asks for the next look.

use super::moments::{Moment, moments};
use super::planning::is_brief;
use super::reading::Reading;
use super::state::{ROUNDS_UNASKED, Review};
use crate::app::account::{Account, Request};

impl Review {
    /// Whether what has been found is worth keeping now, rather than after the next few looks.
    pub fn is_at_a_pause(&self) -> bool {
        self.has_opened
            && self.asking.as_ref().is_none_or(|request| !is_brief(request) || !self.is_thinking)
    }

    /// Brings the review into line with the account, and chooses the next look.
    pub fn read_account(&mut self, account: &Account, is_analysing: bool) {
        self.is_analysing = is_analysing;
        if !self.has_advice() {
            self.is_checking = false;
            return;
        }
        self.judge(account);
        let steps = Reading::of(account, &self.played.game, &self.played.game).steps;
        let found = moments(&self.played, &steps, &self.moments);
        let first = self.first_look(account, &found);
        let opens = first.is_none() && !std::mem::replace(&mut self.has_opened, true);
        if opens && !self.has_navigated {
            self.go_to(found.first().map_or(self.at, |moment| moment.at));
        }
        let is_elsewhere = self.read_for != Some(self.shown());
        if is_elsewhere {
            self.rounds = ROUNDS_UNASKED;
        }
        // The last reading stays while a verdict waits for the next best move, and while the longer
        // pass runs behind a moment, so that the figures on screen do not flicker.
        let mend = account.to_rate(&self.shown(), 0).filter(|_| self.reading.here.is_some());
        let later = first.is_none().then(|| self.later_look(account, &found)).flatten();
        let is_refining = later.is_some() && self.moment().is_some() && !is_analysing;
        let is_steady = first.is_none() && mend.is_none() && !is_refining;
        if !self.has_opened || opens || is_elsewhere || is_steady || self.has_failed {
            self.take_reading(account, found);
        }

        let on_screen = self.wanted_on_screen(account);
        self.is_checking = first.is_some() || later.is_some();
        self.is_thinking = on_screen.is_some();
        self.can_think_longer = !self.is_thinking && self.has_more_to_think(account);
        let goes_on = |asking: &Request| {
            is_brief(asking)
                || on_screen.as_ref().is_none_or(|wanted| wanted == asking)
                    && asking.millis().is_some()
        };
        let under_way = self.asking.clone().filter(goes_on);
        let wanted = first.or(on_screen).or(mend).or(later);
        let next = wanted.map(|wanted| under_way.unwrap_or(wanted));
        self.asking = next.filter(|_| !self.has_failed);
    }

    fn take_reading(&mut self, account: &Account, moments: Vec<Moment>) {
        let was_a_moment = self.moment().is_some();
        self.reading = Reading::of(account, &self.played.game, &self.shown());
        self.moments = if self.has_opened { moments } else { Vec::new() };
        self.has_lost_its_moment = (self.has_lost_its_moment || was_a_moment)
            && self.moment().is_none()
            && !self.trial.is_on();
        self.read_for = Some(self.shown());
    }
}
