//! A review as a line of text, so that a reload reopens it as it was.

use super::source::Source;
use super::state::{Message, Review};
use crate::app::screen::PlayedGame;
use crate::formats::moves;

pub struct Bookmark {
    pub played: PlayedGame,
    pub source: Source,
    /// The messages that bring a new review back to the same position.
    pub steps: Vec<Message>,
}

impl Bookmark {
    pub fn write(review: &Review) -> String {
        let at = if review.has_navigated { review.at.to_string() } else { "-".into() };
        let tried = moves::write(review.played.shape, review.trial.moves());
        format!("{} {at}:{tried} {}", review.source.name(), review.played.write())
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut words = text.splitn(3, ' ');
        let (source, (at, tried)) = (Source::named(words.next()?)?, words.next()?.split_once(':')?);
        let played = PlayedGame::read(words.next()?)?;
        let tried = moves::cells(played.shape, tried).into_iter().map(Message::Tried);
        let steps = at.parse().into_iter().map(Message::GoTo).chain(tried).collect();
        Some(Self { played, source, steps })
    }
}
