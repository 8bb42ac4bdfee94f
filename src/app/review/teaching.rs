//! What a review's moments can teach: a lesson to take, and puzzles to come back to.

use super::moments::{FAR_BEHIND, Moment, MomentKind, missed_win, unanswered};
use super::state::Review;
use crate::app::board::Pieces;
use crate::app::exercise::{Aim, Idea};
use crate::engine::{SHORT_WIN, Verdict};
use crate::rules::{Cell, Game};
use crate::series::Origin;

/// A position in which a mistake was made, with its clear answer.
pub struct Finding {
    pub game: Game,
    pub aim: Aim,
    pub answer: Cell,
    pub idea: Idea,
    pub opponent: String,
}

impl Review {
    /// The mistakes that a person at this screen made, and that have a clear answer.
    pub fn findings(&self, pieces: Pieces) -> Vec<Finding> {
        let own = self.moments.iter().filter(|_| self.played.origin != Origin::Elsewhere);
        own.filter_map(|&moment| self.finding(moment, pieces)).collect()
    }

    /// An answer is clear if it wins soon, or keeps fair chances where the move played soon loses.
    fn finding(&self, Moment { at, kind, step }: Moment, pieces: Pieces) -> Option<Finding> {
        let (game, answer) =
            (self.played.game.rewound_to(at), step.best.filter(|_| kind != MomentKind::Good)?);
        let (aim, idea) = match (missed_win(step), step.played) {
            (Some(moves), _) => (Aim::Win(moves), Idea::of_a_win(&game, moves, &[answer])),
            (None, Verdict::Loss(1..=SHORT_WIN)) if step.before.chances() >= FAR_BEHIND => {
                (Aim::Defend(vec![answer]), Idea::of_a_defence(&game, answer))
            }
            _ => return None,
        };
        let opponent = self.name(game.turn().other(), pieces).isolated();
        Some(Finding { game, aim, answer, idea, opponent })
    }

    /// The lesson on the slip that is on screen.
    pub(super) fn lesson(&self) -> Option<Idea> {
        let Moment { at, step, .. } =
            self.moment().filter(|moment| moment.kind != MomentKind::Good)?;
        let (game, answer) = (self.played.game.rewound_to(at), step.best?);
        let idea = match missed_win(step) {
            _ if step.played == Verdict::Loss(0) => Idea::Forbidden,
            Some(moves) => Idea::of_a_win(&game, moves, &[answer]),
            None => unanswered(&self.played.game, at, step)
                .map(|_| Idea::of_a_defence(&game, answer))?,
        };
        match idea {
            Idea::Threats => None,
            // Which end to block comes after blocking at all.
            Idea::Blocking => Some(Idea::OpenThree),
            idea => Some(idea),
        }
    }
}
