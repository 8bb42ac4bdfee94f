//! Who plays the game on the board, and their scores.

use super::creature::Creature;
use super::headline::Name;
use crate::app::board::Piece;
use crate::engine::{Level, Rank};
use crate::language::text;
use crate::rules::{ByMark, Mark};
use crate::series::{GameRecord, Origin, Player, Tally};

/// The face of every computer that is not one of Auto's creatures.
const ROBOT: &str = "🤖";

/// Both sides and their scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    pub sides: ByMark<Side>,
    pub tally: Tally,
}

/// One side's player. Holds message keys rather than words, so it suits any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    pub name: Name,
    /// The name as it was typed: empty, if `name` is the default.
    pub given_name: String,
    /// A computer's face.
    pub face: Option<&'static str>,
    /// The message key of a word under the name, such as "Computer".
    pub role: Option<&'static str>,
    /// Auto's rank, if Auto plays the side.
    pub rank: Option<usize>,
}

/// What one player's card shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub side: Side,
    pub piece: Piece,
    pub score: u32,
    pub is_to_move: bool,
}

impl Side {
    fn person(given_name: &str, usual: Name) -> Self {
        let name = Name::given(given_name).unwrap_or(usual);
        Self { name, given_name: given_name.into(), face: None, role: None, rank: None }
    }

    /// The sides of a game at this screen, in which Auto has this `rank`.
    pub fn seated(players: ByMark<Player>, names: &ByMark<String>, rank: Rank) -> ByMark<Self> {
        ByMark::from_fn(|mark| {
            let is_one_of_a_kind = players[mark] != players[mark.other()];
            let (face, key) = match players[mark] {
                Player::Human if is_one_of_a_kind => return Self::person(&names[mark], Name::You),
                Player::Human => return Self::person(&names[mark], Name::Player(mark)),
                Player::Auto => (Creature::of(rank).face, Creature::of(rank).name_key),
                level @ Player::Computer(_) => (ROBOT, player_key(level)),
            };
            let usual = if is_one_of_a_kind { Name::Usual(key) } else { Name::Twin(key, mark) };
            let named = Self::person(&names[mark], usual);
            Self { face: Some(face), role: Some("name.computer"), ..named }
        })
    }

    /// The sides of a match, in which this device has the side `own`.
    pub fn of_a_match(own: Mark, names: &ByMark<String>) -> ByMark<Self> {
        let usual = |mark| if mark == own { Name::You } else { Name::Usual("name.friend") };
        ByMark::from_fn(|mark| Self::person(&names[mark], usual(mark)))
    }

    /// The sides as they were at a game's last move.
    pub fn of(record: &GameRecord) -> ByMark<Self> {
        match record.origin {
            Origin::Match(_, own) => Self::of_a_match(own, &record.names),
            _ => Self::seated(record.players, &record.names, record.rank),
        }
    }

    /// The players' names for a file, which someone else may read: there "You" would be false.
    pub fn names_for_a_record(record: &GameRecord) -> ByMark<String> {
        let sides = Self::of(record);
        ByMark::from_fn(|mark| match &sides[mark].name {
            Name::You => text("level.human").into(),
            Name::Player(_) => String::new(),
            name => name.to_string(),
        })
    }
}

pub const fn player_key(player: Player) -> &'static str {
    match player {
        Player::Auto => "level.auto",
        Player::Human => "level.human",
        Player::Computer(Level::Easy) => "level.easy",
        Player::Computer(Level::Medium) => "level.medium",
        Player::Computer(Level::Hard) => "level.hard",
        Player::Computer(Level::Expert) => "level.expert",
        Player::Computer(Level::Classic) => "level.classic",
    }
}
