//! What the rest of the sidebar shows: the cards, a review's findings, and the link's help.

use super::model::{Mode, Model};
use super::progress::Progress;
use crate::rules::{ByMark, Mark};
use crate::series::{Player, Tally};
use crate::wording::{advice, notices, play};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardView {
    pub name: String,
    /// The name as it was typed: empty, if `name` is the default.
    pub given_name: String,
    pub player: Player,
    pub score: u32,
    pub is_to_move: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReviewView {
    /// Which game it is of.
    pub title: &'static str,
    pub progress: String,
    /// Each mistake in words, with the index of its move.
    pub findings: Vec<(usize, String)>,
}

impl Model {
    /// Who plays the game on the board.
    fn players(&self) -> ByMark<Player> {
        match &self.mode {
            Mode::Playing => self.series.players(),
            Mode::Reviewing(review) => review.players,
        }
    }

    pub fn tally(&self) -> Tally {
        self.series.history.current.scores().of(self.players())
    }

    pub fn card_view(&self, mark: Mark) -> CardView {
        let (game, given_name) = (self.game(), self.series.name(mark));
        CardView {
            name: play::called(given_name, self.players(), mark),
            given_name: given_name.into(),
            player: self.players()[mark],
            score: self.tally().wins[mark],
            is_to_move: game.outcome().is_none() && game.turn() == mark,
        }
    }

    /// The board and the rule in force.
    pub fn rule(&self) -> String {
        let shape = self.game().shape();
        format!("{} · {}", play::size(shape), play::rule(shape))
    }

    pub fn review_view(&self) -> ReviewView {
        let Mode::Reviewing(review) = &self.mode else { return ReviewView::default() };
        let (game, mistakes) = (&review.game, &review.mistakes);
        let finding = |&(index, mistake): &_| (index, advice::mistake(game, index, mistake));
        ReviewView {
            title: if review.is_of_previous { advice::PREVIOUS_GAME } else { advice::THIS_GAME },
            progress: advice::review_progress(
                game.shape(),
                review.judged,
                game.moves().len(),
                mistakes.len(),
            ),
            findings: mistakes.iter().map(finding).collect(),
        }
    }

    /// The line under a link.
    pub const fn link_help(&self) -> &'static str {
        match self.copy {
            Progress::Done(()) => notices::COPIED,
            Progress::Failed => notices::COPY_BY_HAND,
            Progress::Unasked | Progress::Asked => notices::SEND_LINK,
        }
    }
}
