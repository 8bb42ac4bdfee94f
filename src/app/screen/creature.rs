//! The creature that stands for each of Auto's ranks.

use std::fmt;

use crate::engine::Rank;
use crate::language::text;

/// Each rank's face and the message key of its name, from the weakest.
const CREATURES: [(&str, &str); Rank::HIGHEST.number()] = [
    ("🐣", "creature.chick"),
    ("🐭", "creature.mouse"),
    ("🐰", "creature.rabbit"),
    ("🐸", "creature.frog"),
    ("🐱", "creature.cat"),
    ("🐶", "creature.puppy"),
    ("🐧", "creature.penguin"),
    ("🐼", "creature.panda"),
    ("🦊", "creature.fox"),
    ("🐺", "creature.wolf"),
    ("🐻", "creature.bear"),
    ("🦉", "creature.owl"),
    ("🐯", "creature.tiger"),
    ("🦁", "creature.lion"),
    ("🐲", "creature.dragon"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Creature {
    pub face: &'static str,
    pub name_key: &'static str,
}

impl Creature {
    pub const fn of(rank: Rank) -> Self {
        let (face, name_key) = CREATURES[rank.number() - 1];
        Self { face, name_key }
    }
}

/// Writes the face and the name, which stay together on one line.
impl fmt::Display for Creature {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}\u{a0}{}", self.face, text(self.name_key))
    }
}
