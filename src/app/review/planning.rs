//! Which look a review takes next: a short pass over the game, whatever the screen needs, and then
//! a longer pass.

use super::moments::{Moment, MomentKind};
use super::reading::BEST_MOVES;
use super::state::{Review, TRIED_MOVE_MILLIS};
use crate::app::account::{Account, Request, Wish};
use crate::app::exercise::Stage;
use crate::formats::worker::Question;

/// The time for the whole of the short pass, and the least and the most for one position.
const SHORT_PASS_MILLIS: u32 = 750;
const SHORT_LOOKS: (u32, u32) = (6, 50);
/// The first moment is checked with looks of this length, until the review has taken this long.
const FIRST_CHECK_MILLIS: u16 = 80;
const FIRST_MOMENT_MILLIS: u32 = 1_050;
const LONG_PASS_MILLIS: u16 = 120;
/// The moments are then checked with looks of this length, in up to this many of the game's positions.
const LAST_CHECK_MILLIS: u16 = 600;
const MAX_LAST_CHECKS: usize = 12;
/// Each round of looks at the best moves. `Think longer` unlocks those after the first few.
const ROUNDS_MILLIS: [u16; 5] = [20, 100, 400, 1_200, 3_600];

impl Review {
    /// The next look towards the first moment.
    pub(super) fn first_look(&self, account: &Account, moments: &[Moment]) -> Option<Request> {
        let unrated = account.unrated(&self.played.game, 0);
        let Some(&index) = unrated.last() else {
            let check = self.check(account, *moments.first()?, FIRST_CHECK_MILLIS)?;
            return Some(check)
                .filter(|_| !self.has_opened && self.spent_millis < FIRST_MOMENT_MILLIS);
        };
        // From the last move back, as each proof helps with the move before.
        let share = SHORT_PASS_MILLIS.saturating_sub(self.spent_millis) / unrated.len() as u32;
        let millis = share.clamp(SHORT_LOOKS.0, SHORT_LOOKS.1) as u16;
        account.to_rate(&self.played.game.rewound_to(self.start() + index), millis)
    }

    /// The next look that makes the moments surer.
    pub(super) fn later_look(&self, account: &Account, moments: &[Moment]) -> Option<Request> {
        let game = &self.played.game;
        if let Some(&index) = account.unrated(game, LONG_PASS_MILLIS).last() {
            return account.to_rate(&game.rewound_to(self.start() + index), LONG_PASS_MILLIS);
        }
        let checked =
            account.along(game).into_iter().filter(|node| node.millis() >= LAST_CHECK_MILLIS);
        let has_room = checked.count() < MAX_LAST_CHECKS;
        let mut moments = moments.iter().filter(|_| has_room);
        moments.find_map(|&moment| self.check(account, moment, LAST_CHECK_MILLIS))
    }

    /// Looks at a mistake's position, at its better move, and at the move that was played.
    fn check(
        &self,
        account: &Account,
        Moment { at, kind, .. }: Moment,
        millis: u16,
    ) -> Option<Request> {
        let game = Some(&self.played.game).filter(|_| kind != MomentKind::Good)?;
        let played = || account.to_rate(&game.rewound_to(at + 1), millis);
        let check_of_the_best = || account.to_check(&game.rewound_to(at), Wish::best_move(millis));
        check_of_the_best()
            .or_else(played)
            .or_else(|| account.to_rate(&game.rewound_to(at), millis))
    }

    /// What the screen is waiting for.
    pub(super) fn wanted_on_screen(&self, account: &Account) -> Option<Request> {
        let shown = self.shown();
        if let Some(request) = self.wants_to_show.then(|| account.to_play_out(&shown)).flatten() {
            return Some(request);
        }
        if let Some(exercise) = &self.exercise {
            let after_the_reply = account
                .to_rate(&shown, FIRST_CHECK_MILLIS)
                .filter(|_| exercise.stage() == Stage::Refuted);
            return self.to_judge(account, exercise).or(after_the_reply);
        }
        if !self.is_analysing {
            return account.to_rate(&shown, TRIED_MOVE_MILLIS).filter(|_| self.trial.is_on());
        }
        let wish = |&millis| Wish { moves: BEST_MOVES, millis };
        ROUNDS_MILLIS[..self.rounds]
            .iter()
            .find_map(|millis| account.to_choose(&shown, wish(millis)))
    }

    /// Whether another round of looks could change the best moves.
    pub(super) fn has_more_to_think(&self, account: &Account) -> bool {
        let wish = |&millis| Wish { moves: BEST_MOVES, millis };
        ROUNDS_MILLIS[self.rounds..]
            .iter()
            .any(|millis| account.to_choose(&self.shown(), wish(millis)).is_some())
    }
}

/// Whether a look ends so soon that waiting for it is quicker than replacing the worker.
pub const fn is_brief(request: &Request) -> bool {
    matches!(request.question, Question::Look(..=LONG_PASS_MILLIS, _))
}
