//! What a review says of a record that has just been opened.

use super::source::Source;
use super::state::Review;
use crate::app::board::wording::{rule_name, size};
use crate::formats::records::Remark;
use crate::language::{say, text};
use crate::rules::Rule;

const LEFT_OUT: [(Remark, &str); 4] = [
    (Remark::MoreGames, "opened.more-games"),
    (Remark::Variations, "opened.variations"),
    (Remark::Comments, "opened.comments"),
    (Remark::UnreadableNames, "opened.names"),
];

impl Review {
    /// Whether the game was played under a rule that the engine knows.
    pub fn has_advice(&self) -> bool {
        self.played.game.shape().rule() != Rule::Unknown
    }

    /// Whether the record names no rule, so that the player may choose one.
    pub const fn has_an_assumed_rule(&self) -> bool {
        matches!(self.source, Source::Record(remarks) if remarks.has(Remark::RuleAssumed))
    }

    /// The rule's name, unless that goes without saying.
    pub(super) fn rule_to_mention(&self) -> Option<String> {
        match (self.played.game.shape().rule(), &self.played.stated.rule) {
            (Rule::Freestyle, _) if !self.has_an_assumed_rule() => None,
            (Rule::Unknown, name) if !name.is_empty() => Some(name.clone()),
            (rule, _) => Some(rule_name(rule).into()),
        }
    }

    /// The board that a record has opened on, and what was left out of it.
    pub(super) fn opening_words(&self) -> Option<String> {
        let Source::Record(remarks) = self.source else { return None };
        let mut sentences = vec![say("opened.board", &[("size", &size(self.played.game.shape()))])];
        let left_out = LEFT_OUT.iter().filter(|(remark, _)| remarks.has(*remark));
        let list = left_out.map(|(_, key)| text(key)).collect::<Vec<_>>().join(", ");
        sentences.extend((!list.is_empty()).then(|| say("opened.left-out", &[("list", &list)])));
        sentences.extend(self.has_an_assumed_rule().then(|| text("opened.no-rule").into()));
        sentences.extend((!self.has_advice()).then(|| text("opened.no-advice").into()));
        Some(sentences.join(" "))
    }
}
