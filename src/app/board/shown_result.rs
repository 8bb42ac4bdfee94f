//! The result on the board, and what it means to the people at this screen.

use crate::rules::{Mark, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownResult {
    pub outcome: Outcome,
    /// Whether a person at this screen won the game by playing it.
    pub is_a_persons_win: bool,
    /// Whether a person at this screen lost. Between two people both flags are set.
    pub is_a_persons_loss: bool,
}

impl ShownResult {
    /// `is_a_person` says whether someone at this screen played a side.
    pub fn new(outcome: Outcome, is_a_person: impl Fn(Mark) -> bool) -> Self {
        let is_a_persons_win = matches!(outcome, Outcome::Won(mark) if is_a_person(mark));
        let is_a_persons_loss = matches!(outcome, Outcome::Won(mark) if is_a_person(mark.other()));
        Self { outcome, is_a_persons_win, is_a_persons_loss }
    }
}
