//! What the engine has found in one game so far.

use crate::app::jobs::Job;
use crate::engine::{Judgement, PROVED_LEAD};
use crate::formats::worker::Question;
use crate::rules::{Game, Mark};

/// Time per move until the game's last mistake is found, after that, and for judging a move again.
const BEFORE_A_MISTAKE_MILLIS: u16 = 150;
const AFTER_A_MISTAKE_MILLIS: u16 = 70;
const SECOND_LOOK_MILLIS: u16 = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    pub game: Game,
    /// The judgements in reverse order, last move first: each proof helps with the move before.
    pub judgements: Vec<Judgement>,
    /// Moves before this index have had any second look that they need.
    pub settled: usize,
}

impl Findings {
    pub const fn new(game: Game) -> Self {
        Self { game, judgements: Vec::new(), settled: 0 }
    }

    /// Rises as the analysis goes on.
    pub const fn progress(&self) -> (usize, usize) {
        (self.judgements.len(), self.settled)
    }

    /// The index of the last mistake, once that is known.
    pub fn last_mistake(&self) -> Option<usize> {
        let from_the_end = self.judgements.iter().position(|judged| judged.better.is_some())?;
        Some(self.game.moves().len() - 1 - from_the_end)
    }

    /// What is known of the move with this index.
    pub fn of_move(&self, index: usize) -> Option<&Judgement> {
        self.judgements.get(self.game.moves().len().checked_sub(index + 1)?)
    }

    /// The side that had a proved win before this move and not after, though no mistake was found.
    pub fn lost_proof_at(&self, index: usize) -> Option<Mark> {
        let (before, judged) = (self.of_move(index.checked_sub(1)?)?, self.of_move(index)?);
        let has_ended = before.lead.abs() == PROVED_LEAD && judged.lead != before.lead;
        let side = if before.lead > 0 { Mark::X } else { Mark::O };
        (has_ended && judged.better.is_none()).then_some(side)
    }

    pub fn job(&self) -> Option<Job> {
        let index = self.next_to_judge()?;
        let millis = match self.last_mistake() {
            _ if self.of_move(index).is_some() => SECOND_LOOK_MILLIS,
            Some(_) => AFTER_A_MISTAKE_MILLIS,
            None => BEFORE_A_MISTAKE_MILLIS,
        };
        Some(Job::Ask(Question::Judge(millis), self.game.rewound_to(index + 1)))
    }

    /// Takes the answer to [`Self::job`].
    pub fn add(&mut self, judgement: Judgement) {
        let Some(index) = self.next_to_judge() else { return };
        match self.judgements.get_mut(self.game.moves().len() - 1 - index) {
            Some(first_look) => (*first_look, self.settled) = (judgement, index + 1),
            None => self.judgements.push(judgement),
        }
    }

    /// The index of the latest unjudged move. After those, any move at which a proof disappears is
    /// judged again: the proof of the earlier position was found only later, and may now help.
    fn next_to_judge(&self) -> Option<usize> {
        let (length, opening) = (self.game.moves().len(), self.game.set_up().len());
        let unjudged = (opening..length - self.judgements.len()).next_back();
        unjudged
            .or_else(|| (self.settled..length).find(|&index| self.lost_proof_at(index).is_some()))
    }
}
