//! What the engine has said about the position on the board.

use super::message::Purpose;
use crate::app::jobs::{Job, Progress, Reply};
use crate::engine::{self, Judgement, Verdict};
use crate::formats::worker::{Report, Request};
use crate::rules::{Cell, Game};
use crate::series::Overlay;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    pub hint: Progress<engine::Advice>,
    pub outcomes: Progress<Vec<(Cell, Verdict)>>,
}

impl Advice {
    /// A hint that has been given stands, so asking again cannot change it.
    pub fn ask_for_hint(&mut self) {
        if self.hint.result().is_none() {
            self.hint = Progress::Asked;
        }
    }

    /// Outcomes are asked for by the overlay. Turning it off and on tries again after a failure.
    pub fn follow(&mut self, overlay: Overlay) {
        if overlay != Overlay::Outcomes {
            self.outcomes = Progress::Unasked;
        } else if self.outcomes == Progress::Unasked {
            self.outcomes = Progress::Asked;
        }
    }

    pub const fn is_wanted(&self) -> bool {
        matches!(self.hint, Progress::Asked) || self.outcomes.result().is_some()
    }

    /// Answers the question for a hint, if that is open, without the engine.
    pub fn repeat(&mut self, hint: &engine::Advice) {
        if self.hint == Progress::Asked {
            self.hint = Progress::Done(hint.clone());
        }
    }

    /// Where a review found a mistake in this position, its word stands. It looked
    /// harder, and the worker that knew why may have been stopped since.
    pub fn defer_to(&mut self, judgement: &Judgement) {
        let Judgement { played, better: Some(better), .. } = judgement else { return };
        self.repeat(better);
        if let Progress::Done(outcomes) = &mut self.outcomes {
            outcomes.retain(|&(cell, _)| cell != played.cell && cell != better.cell);
            outcomes.extend([played, better].map(|advice| (advice.cell, advice.verdict)));
        }
    }

    /// One at a time, as one worker gives all advice. Outcomes come first, since they include the hint.
    pub fn job(&self, game: &Game) -> Option<(Purpose, Job)> {
        if self.outcomes == Progress::Asked {
            Some((Purpose::Outcomes, Job::Ask(Request::Outcomes, game.clone())))
        } else if self.hint == Progress::Asked {
            Some((Purpose::Hint, Job::Ask(Request::Hint, game.clone())))
        } else {
            None
        }
    }

    pub fn handle_hint(&mut self, reply: Reply) {
        self.hint = match reply {
            Reply::Engine(Report::Hint(hint)) => Progress::Done(hint),
            _ => Progress::Failed,
        };
    }

    pub fn handle_outcomes(&mut self, reply: Reply) {
        self.outcomes = match reply {
            Reply::Engine(Report::Outcomes(all)) => Progress::Done(all),
            _ => Progress::Failed,
        };
    }

    pub fn has_failed(&self) -> bool {
        self.hint == Progress::Failed || self.outcomes == Progress::Failed
    }
}
