//! A review as a line of text, so that a reload reopens it as it was.

use super::source::Source;
use super::state::{Message, Review};
use crate::app::storage::game_line;
use crate::formats::moves;
use crate::series::GameRecord;

pub struct Bookmark {
    pub played: GameRecord,
    pub source: Source,
    /// The messages that bring a new review back to the same position.
    pub steps: Vec<Message>,
}

impl Bookmark {
    pub fn write(review: &Review) -> String {
        let at = if review.has_navigated { review.at.to_string() } else { "-".into() };
        // The answer to a move of `Find a better move` is left out, as the account gives it again.
        let (finds, tried) = match &review.exercise {
            Some(exercise) => ("?", &exercise.played()[..exercise.played().len().min(1)]),
            None => ("", review.trial.moves()),
        };
        let tried = moves::write(review.played.game.shape(), tried);
        format!("{} {at}:{finds}{tried} {}", review.source.name(), game_line::write(&review.played))
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.splitn(3, ' ');
        let (source, (at, tried)) = (Source::named(words.next()?)?, words.next()?.split_once(':')?);
        let played = game_line::read(words.next()?)?;
        let finds = tried.starts_with('?').then_some(Message::FindBetter);
        let tried = moves::cells(played.game.shape(), tried.trim_start_matches('?')).ok()?;
        let steps = at.parse().into_iter().map(Message::GoTo).chain(finds);
        let steps = steps.chain(tried.into_iter().map(Message::Tried)).collect();
        Some(Self { played, source, steps })
    }
}
