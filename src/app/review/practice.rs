//! `Find a better move`: an exercise whose judge is the account.

use super::state::{ABOUT_AS_GOOD, Message, Review, TRIED_MOVE_MILLIS};
use crate::app::account::{Account, Request};
use crate::app::board::Pieces;
use crate::app::exercise::{Exercise, Refutation, Stage};
use crate::app::screen::{Headline, Status, Tone};
use crate::engine::Verdict;
use crate::language::{say, text};

impl Review {
    /// The look that the move which has been tried still needs.
    pub(super) fn to_judge(&self, account: &Account, exercise: &Exercise) -> Option<Request> {
        let start = self.played.game.rewound_to(self.at);
        let tried = exercise.last_own_move().filter(|_| exercise.stage() == Stage::Checking)?;
        account
            .to_rate_move(&start, tried, TRIED_MOVE_MILLIS)
            .or_else(|| account.to_rate(&start, 0))
    }

    /// Accepts the move that has been tried, or answers it, once the account can tell which.
    pub(super) fn judge(&mut self, account: &Account) -> Option<()> {
        let exercise =
            self.exercise.as_ref().filter(|exercise| exercise.stage() == Stage::Checking)?;
        if self.to_judge(account, exercise).is_some() {
            return None;
        }
        let best = account.verdict(&self.played.game.rewound_to(self.at))?;
        let tried = Verdict::before(account.verdict(&exercise.game)?);
        let reply = account.node(&exercise.game).and_then(|node| node.best());
        let exercise = self.exercise.as_mut()?;
        if tried.sign() >= 0 && tried.chances() + ABOUT_AS_GOOD >= best.chances() {
            exercise.accept();
        } else {
            reply.inspect(|reply| exercise.play(reply.cell));
            exercise.refutation = Some(Refutation::Worse);
        }
        Some(())
    }

    pub(super) fn practice_status(&self, exercise: &Exercise, pieces: Pieces) -> Status<Message> {
        let other = self.name(exercise.solver().other(), pieces).isolated();
        // The reading is for the side to move.
        let is_solvers_turn = exercise.game.turn() == exercise.solver();
        let own = self
            .reading
            .here
            .map(|here| if is_solvers_turn { here } else { Verdict::before(here) });
        let outlook = match own {
            Some(Verdict::Win(_)) => text("practice.wins").into(),
            Some(Verdict::Draw) => text("practice.draws").into(),
            Some(Verdict::Loss(_)) => say("review.win", &[("name", &other)]),
            Some(Verdict::Estimate(chances)) => say("review.your-chances", &[("number", &chances)]),
            None => String::new(),
        };
        let (tone, title, help) = match exercise.stage() {
            Stage::Solving | Stage::InDoubt => (
                Tone::Plain,
                "button.find-better",
                say("puzzle.side", &[("mark", &pieces[exercise.solver()])]),
            ),
            Stage::Checking => (Tone::Thinking, "puzzle.defending", String::new()),
            Stage::Refuted if is_solvers_turn => {
                (Tone::Plain, "puzzle.wrong", format!("{} {outlook}", text("practice.answered")))
            }
            Stage::Refuted => (Tone::Plain, "puzzle.wrong", outlook),
            Stage::Solved => (Tone::Plain, "puzzle.solved", outlook),
        };
        let mut status = Status { tone, help, ..Status::new(Headline::plain(text(title))) };
        if exercise.stage() == Stage::Refuted {
            status.urge("button.try-again", Message::TryAgain);
            if self.allows(Message::ShowMe) {
                status.offer("button.show-why", Message::ShowMe);
            }
        }
        status
    }
}
