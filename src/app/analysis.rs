//! What the engine has said about the position in the player's own game.

use super::jobs::{Job, Reply};
use super::progress::Progress;
use crate::engine::{Hint, Verdict};
use crate::formats::messages::{Answer, Question, Request};
use crate::rules::Cell;
use crate::series::{Overlay, Series};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    pub hint: Progress<Hint>,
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

    pub fn jobs(&self, series: &Series) -> impl Iterator<Item = Job> {
        let hint = (self.hint == Progress::Asked).then_some(Question::Hint);
        let outcomes = (self.outcomes == Progress::Asked).then_some(Question::Outcomes);
        hint.into_iter()
            .chain(outcomes)
            .map(|question| Job::Ask(Request::Advice(question), series.game().clone()))
    }

    pub fn hear(&mut self, question: Question, reply: Reply) {
        match (question, reply) {
            (_, Reply::Engine(Answer::Hint(hint))) => self.hint = Progress::Done(hint),
            (_, Reply::Engine(Answer::Outcomes(all))) => self.outcomes = Progress::Done(all),
            (Question::Hint, _) => self.hint = Progress::Failed,
            _ => self.outcomes = Progress::Failed,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.hint == Progress::Failed || self.outcomes == Progress::Failed
    }
}
