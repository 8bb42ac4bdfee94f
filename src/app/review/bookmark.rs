//! What it takes to open a review again as it is.

use super::source::Source;
use super::state::{Message, Review};
use crate::app::screen::PlayedGame;
use crate::formats::moves;

pub struct Bookmark {
    pub played: PlayedGame,
    pub source: Source,
    /// What the player had done in it.
    pub steps: Vec<Message>,
}

impl Bookmark {
    pub fn write(review: &Review) -> String {
        let at = if review.stays_put { review.at.to_string() } else { "-".into() };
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
