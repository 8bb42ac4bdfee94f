//! The hint and the outcomes for the position on the board.

use super::message::Purpose;
use crate::app::jobs::{Job, JobStatus, Reply};
use crate::engine::{Advice, Judgement, Verdict};
use crate::formats::worker::{Answer, Question};
use crate::rules::{Cell, Game};
use crate::series::Overlay;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AdviceState {
    pub hint: JobStatus<Advice>,
    pub outcomes: JobStatus<Vec<(Cell, Verdict)>>,
}

impl AdviceState {
    /// Asks for a hint. A hint that has been given stays, so asking again cannot change it.
    pub fn ask_for_hint(&mut self) {
        if self.hint.result().is_none() {
            self.hint = JobStatus::Asked;
        }
    }

    /// Asks for outcomes while their overlay is on. Turning it off and on retries after a failure.
    pub fn set_overlay(&mut self, overlay: Overlay) {
        if overlay != Overlay::Outcomes {
            self.outcomes = JobStatus::Unasked;
        } else if self.outcomes == JobStatus::Unasked {
            self.outcomes = JobStatus::Asked;
        }
    }

    pub const fn is_wanted(&self) -> bool {
        matches!(self.hint, JobStatus::Asked) || self.outcomes.result().is_some()
    }

    /// Answers a pending request for a hint with one that is already known, without the engine.
    pub fn reuse_hint(&mut self, hint: &Advice) {
        if self.hint == JobStatus::Asked {
            self.hint = JobStatus::Done(hint.clone());
        }
    }

    /// Overrides the hint and outcomes with a mistake that a review found in this position. The
    /// review searched longer, and the worker that held its proofs may have been stopped since.
    pub fn defer_to(&mut self, judgement: &Judgement) {
        let Judgement { played, better: Some(better), .. } = judgement else { return };
        self.reuse_hint(better);
        if let JobStatus::Done(outcomes) = &mut self.outcomes {
            outcomes.retain(|&(cell, _)| cell != played.cell && cell != better.cell);
            outcomes.extend([played, better].map(|advice| (advice.cell, advice.verdict)));
        }
    }

    /// The next question for the engine. Outcomes go first, because finding them also finds the
    /// hint.
    pub fn job(&self, game: &Game, is_persons_turn: bool) -> Option<(Purpose, Job)> {
        if self.outcomes == JobStatus::Asked {
            Some((Purpose::Outcomes, Job::Ask(Question::Outcomes, game.clone())))
        } else if self.hint == JobStatus::Asked && is_persons_turn {
            Some((Purpose::Hint, Job::Ask(Question::Hint, game.clone())))
        } else {
            None
        }
    }

    pub fn handle_hint(&mut self, reply: Reply) {
        self.hint = match reply {
            Reply::Engine(Answer::Hint(hint)) => JobStatus::Done(hint),
            _ => JobStatus::Failed,
        };
    }

    pub fn handle_outcomes(&mut self, reply: Reply) {
        self.outcomes = match reply {
            Reply::Engine(Answer::Outcomes(all)) => JobStatus::Done(all),
            _ => JobStatus::Failed,
        };
    }

    pub fn has_failed(&self) -> bool {
        self.hint == JobStatus::Failed || self.outcomes == JobStatus::Failed
    }
}
