//! What the engine has said about the position in the player's own game.

use super::jobs::{Job, Reply};
use super::progress::Progress;
use super::review::Review;
use crate::engine::{Advice, Judgement, Verdict};
use crate::formats::worker::{Report, Request};
use crate::rules::{Cell, Game};
use crate::series::{Overlay, Series};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    pub hint: Progress<Advice>,
    pub outcomes: Progress<Vec<(Cell, Verdict)>>,
}

impl Analysis {
    /// A hint that has been given stands, so asking again cannot change it.
    pub fn ask_for_hint(&mut self) {
        if self.hint.result().is_none() {
            self.hint = Progress::Asked;
        }
    }

    /// Outcomes are asked for by the overlay. Turning it off and on tries again after a failure.
    pub fn follow(&mut self, overlay: Overlay) {
        match (overlay, &self.outcomes) {
            (Overlay::Outcomes, Progress::Unasked) => self.outcomes = Progress::Asked,
            (Overlay::Outcomes, _) => {}
            _ => self.outcomes = Progress::Unasked,
        }
    }

    /// Where a review found a mistake in this position, its word stands. It looked
    /// harder, and the worker that knew why may have been stopped since.
    pub fn defer_to(&mut self, review: &Review, game: &Game) {
        let Some(Judgement { played, better: Some(better), .. }) = review.of_move_in(game) else {
            return;
        };
        if self.hint == Progress::Asked {
            self.hint = Progress::Done(better.clone());
        }
        if let Progress::Done(outcomes) = &mut self.outcomes {
            outcomes.retain(|&(cell, _)| cell != played.cell && cell != better.cell);
            outcomes.extend([played, better].map(|advice| (advice.cell, advice.verdict)));
        }
    }

    /// One at a time, as one worker gives all advice. Outcomes come first, since they include the hint.
    pub fn job(&self, series: &Series) -> Option<Job> {
        let outcomes = (self.outcomes == Progress::Asked).then_some(Request::Outcomes);
        let request = outcomes.or((self.hint == Progress::Asked).then_some(Request::Hint))?;
        Some(Job::Ask(request, series.game().clone()))
    }

    pub fn hear(&mut self, request: Request, reply: Reply) {
        match (request, reply) {
            (_, Reply::Engine(Report::Hint(hint))) => self.hint = Progress::Done(hint),
            (_, Reply::Engine(Report::Outcomes(all))) => self.outcomes = Progress::Done(all),
            (Request::Hint, _) => self.hint = Progress::Failed,
            _ => self.outcomes = Progress::Failed,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.hint == Progress::Failed || self.outcomes == Progress::Failed
    }
}
