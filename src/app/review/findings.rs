//! What the engine has found in one game so far.

use crate::app::jobs::Job;
use crate::engine::Judgement;
use crate::formats::worker::Request;
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    pub game: Game,
    /// The last move's first, as each proof helps with the move before.
    judgements: Vec<Judgement>,
}

impl Findings {
    pub const fn new(game: Game) -> Self {
        Self { game, judgements: Vec::new() }
    }

    pub const fn judged(&self) -> usize {
        self.judgements.len()
    }

    /// The index of the mistake that nothing after it made up for.
    pub fn deciding_move(&self) -> Option<usize> {
        let from_the_end = self.judgements.iter().position(|judged| judged.better.is_some())?;
        Some(self.game.moves().len() - 1 - from_the_end)
    }

    /// What is known of the move with this index.
    pub fn of_move(&self, index: usize) -> Option<&Judgement> {
        self.judgements.get(self.game.moves().len().checked_sub(index + 1)?)
    }

    /// The same for the move that was played next, if the game came through this position.
    pub fn of_move_in(&self, position: &Game) -> Option<&Judgement> {
        let came_through = self.game.begins_with(position);
        self.of_move(position.moves().len()).filter(|_| came_through)
    }

    /// The judging of the latest move that is still unjudged.
    pub fn job(&self) -> Option<Job> {
        let unjudged = self.game.moves().len() - self.judged();
        let request = Request::Judge { is_decided: self.deciding_move().is_some() };
        (unjudged > 0).then(|| Job::Ask(request, self.game.rewound_to(unjudged)))
    }

    pub fn add(&mut self, judgement: Judgement) {
        self.judgements.push(judgement);
    }
}
