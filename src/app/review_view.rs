//! What a review's panel shows: its progress, its findings and its graph.

use super::graph::Graph;
use super::model::{Mode, Model};
use super::review::Subject;
use crate::language::text;
use crate::wording::advice;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReviewView {
    /// Which game it is of.
    pub title: &'static str,
    pub progress: String,
    /// Each mistake in words, with the index of its move. The deciding one comes first, then the one before.
    pub findings: Vec<(usize, String)>,
}

impl Model {
    pub fn review_graph(&self) -> Graph {
        let Mode::Reviewing(review) = &self.mode else { return Graph::default() };
        Graph::of(review)
    }

    pub fn review_view(&self) -> ReviewView {
        let Mode::Reviewing(review) = &self.mode else { return ReviewView::default() };
        let (game, total) = (&review.game, review.game.moves().len());
        let finding =
            |index| Some((index, advice::mistake(game, index, review.of_move(index)?.mistake()?)));
        let findings: Vec<_> = (0..total).rev().filter_map(finding).collect();
        ReviewView {
            title: match review.subject {
                Subject::Own { is_previous: true, .. } => text("review.previous"),
                Subject::Own { .. } => text("review.this"),
                Subject::Match(_) => text("review.match"),
            },
            progress: advice::review_progress(game.shape(), review.judged(), total, findings.len()),
            findings,
        }
    }
}
