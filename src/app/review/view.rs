//! What a review shows: its board, its progress and its findings.

use super::state::{Message, Review, Source};
use super::wording;
use crate::app::board::{Ending, Scene};
use crate::app::screen::{Headline, Players, Screen, SharedLink, Status};
use crate::engine::Judgement;
use crate::language::text;
use crate::rules::Game;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReviewView {
    /// Which game it is of.
    pub title: &'static str,
    pub progress: String,
    /// Each mistake in words, with the index of its move. The deciding one comes first, then the one before.
    pub findings: Vec<(usize, String)>,
}

impl Screen for Review {
    fn game(&self) -> Game {
        self.shown()
    }

    fn scene(&self) -> Scene {
        let mut scene = Scene::numbered(self.shown(), &self.findings.game.moves()[..self.at]);
        if let Some(Judgement { played, better: Some(better), .. }) = self.findings.of_move(self.at)
        {
            (scene.blamed, scene.suggested) = (Some(played.cell), Some(better.cell));
        }
        scene
    }

    fn players(&self) -> Players {
        self.players.clone()
    }

    fn ending(&self) -> Option<Ending> {
        Some(Ending::new(self.shown().outcome()?, |_| false))
    }

    fn is_persons_turn(&self) -> bool {
        false
    }

    fn lacks_advice(&self) -> bool {
        self.has_failed
    }

    fn link(&self) -> Option<SharedLink> {
        None
    }
}

impl Review {
    pub fn status(&self) -> Status<Message> {
        let game = &self.findings.game;
        let is_deciding = self.findings.deciding_move() == Some(self.at);
        let words = if is_deciding && game.outcome().is_some() {
            wording::deciding_move(game, self.at)
        } else {
            wording::review_step(&self.shown(), self.length())
        };
        Status::new(Headline::plain(words))
    }

    pub fn view(&self) -> ReviewView {
        let (game, judged, total) = (&self.findings.game, self.findings.judged(), self.length());
        let finding = |index| {
            Some((index, wording::mistake(game, index, self.findings.of_move(index)?.mistake()?)))
        };
        let findings: Vec<_> = (0..total).rev().filter_map(finding).collect();
        ReviewView {
            title: text(match self.source {
                Source::ThisGame => "review.this",
                Source::PreviousGame => "review.previous",
                Source::Match => "review.match",
                Source::MyGames => "review.kept",
            }),
            progress: wording::review_progress(game.shape(), judged, total, findings.len()),
            findings,
        }
    }
}
